import { describe, expect, test } from "vitest";
import { type ContentError, loadContent } from "../../../src/content/index.ts";
import { BASE } from "../packs.ts";
import { type Files, tempPack } from "./temp-pack.ts";

/** What each problem's message tells its reader to write, in order. */
async function offersFor(files: Files) {
  const problems = await loadContent({ folders: [tempPack({ "all.yaml": BASE, ...files })], builtIn: false }).then(
    () => [],
    (error: ContentError) => error.problems,
  );
  return problems.map(({ message }) => Array.from(message.matchAll(/write ([-\d][\d., ]*\d)/g), ([, offer]) => offer));
}

describe.each<[string, (number: string) => Files]>([
  ["block style", (number) => ({ "e.yaml": `enemies:\n  e:\n    health: ${number}\n` })],
  [
    "a scaled figure",
    (number) => ({ "e.yaml": `enemies:\n  e:\n    health:\n      base: ${number}\n      perPlayer: 1\n` }),
  ],
  ["quotes", (number) => ({ "e.yaml": `enemies: { e: { health: "${number}" } }` })],
  ["flow style", (number) => ({ "e.yaml": `enemies: { e: { health: ${number}, radius: 9 } }` })],
  ["JSON", (number) => ({ "e.json": `{ "enemies": { "e": { "health": ${number}, "radius": 9 } } }` })],
])("in %s", (_style, filesWith) => {
  test.each([
    ["1,800", ["1800", "1.8"]],
    ["-1,800", ["-1800", "-1.8"]],
    ["12,500", ["12500", "12.5"]],
    ["1,250,000", ["1250000"]],
    ["1,25,000", ["125000"]],
    ["1,800.5", ["1800.5"]],
    ["1, 800", ["1800", "1.8"]],
    ["0,500", ["0.5"]],
    ["1,5", ["1.5"]],
    ["1234,567", ["1234.567"]],
    ["1.800,5", ["1800.5"]],
    ["1,2,3", []],
  ])("%s is one problem, which offers %j", async (number, offers) => {
    expect(await offersFor(filesWith(number))).toEqual([offers]);
  });
});

test.each([
  ["[1,800]", ["1800", "1.8", "1, 800"]],
  ["[100,200]", ["100, 200", "100200", "100.2"]],
  ["[1,2,3]", ["1, 2, 3"]],
  ["[{ x: 100,200 }]", ["100200", "100.2"]],
])("%s may be separate values only directly in a list", async (list, offers) => {
  expect(await offersFor({ "e.yaml": `x-list: ${list}` })).toEqual([offers]);
});

test("a unit does not hide the comma", async () => {
  expect(await offersFor({ "e.yaml": "statuses:\n  slow:\n    duration: 1,5 s" })).toEqual([["1.5"]]);
});
