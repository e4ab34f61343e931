import { expect, it } from "vitest";
import { RELEASED_FILE, readLines, readSurface, UNRELEASED_FILE } from "../../scripts/surface/index.ts";

const released = readLines(RELEASED_FILE);
const unreleased = readLines(UNRELEASED_FILE);
const { lines, undocumented } = await readSurface();

it("nothing that was released has been removed, renamed or moved", () => {
  const advice = "Programs and packs rely on these. Put them back: see docs/compatibility.md.";
  expect(
    [...released].filter((line) => !lines.has(line)),
    advice,
  ).toEqual([]);
});

it("nothing has become public by accident", () => {
  const advice = "If these are meant for the next release, run `npm run surface`.";
  expect(
    [...lines].filter((line) => !released.has(line) && !unreleased.has(line)),
    advice,
  ).toEqual([]);
});

it("the unreleased list has no stale line", () => {
  const advice = "These are gone, or already released. Run `npm run surface`.";
  expect(
    [...unreleased].filter((line) => !lines.has(line) || released.has(line)),
    advice,
  ).toEqual([]);
});

it("every export has a doc comment", () => {
  expect(undocumented).toEqual([]);
});
