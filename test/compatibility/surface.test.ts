import { expect, it } from "vitest";
import { readPromisedLines, readSurface } from "../../scripts/surface/index.ts";

const promised = new Set(readPromisedLines());
const { lines, undocumented } = await readSurface();

it("nothing that was released has been removed, renamed or moved", () => {
  const advice = "Programs and packs rely on these. Put them back: see docs/compatibility.md.";
  expect(
    [...promised].filter((line) => !lines.has(line)),
    advice,
  ).toEqual([]);
});

it("nothing has become public by accident", () => {
  const advice = "If these are meant to stay for good, run `npm run surface`.";
  expect(
    [...lines].filter((line) => !promised.has(line)),
    advice,
  ).toEqual([]);
});

it("every export has a doc comment", () => {
  expect(undocumented).toEqual([]);
});
