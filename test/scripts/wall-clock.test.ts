import { expect, it } from "vitest";
import { findWallClockReads } from "../../scripts/wall-clock.ts";

it.each([
  "Date.now() - startMs",
  "globalThis.Date.now()",
  'Date["now"]()',
  "const { now } = Date",
  "const clock = { now: Date.now }",
  "+new Date",
  "new Date().getTime()",
  "new window.Date()",
  "new Date(Date.now() + 1).toISOString()",
  "performance.timeOrigin + performance.now()",
])("%s is refused, with its line", (code) => {
  expect(findWallClockReads("src/rooms/a.ts", `\n${code};`)).toEqual([
    expect.stringContaining("src/rooms/a.ts:2 reads the wall clock"),
  ]);
});

it.each([
  "performance.now() - startMs",
  "new Date().toISOString()",
  "new Date(storedMs)",
  "Date.parse(since)",
  "const isDate = (at: Date) => at instanceof Date",
  '"Date.now()" // Date.now()',
])("%s is allowed", (code) => {
  expect(findWallClockReads("src/rooms/a.ts", code)).toEqual([]);
});
