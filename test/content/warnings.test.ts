import { expect, test } from "vitest";
import { compileContent } from "../../src/content/compile.ts";
import { collectEntries } from "../../src/content/entries.ts";
import { parseDocument } from "../../src/content/files/documents/parse-document.ts";
import { loadContent, readSources } from "../../src/content/load.ts";
import { registerMechanics } from "../../src/content/mechanics.ts";
import { EntryParser } from "../../src/content/parser.ts";
import { formatWarning, type Problem } from "../../src/content/problem.ts";

test("content carries its files' warnings in reading order, and its hash ignores them", async () => {
  const { packs } = await readSources({});
  const at = (file: string, line: number): Problem => ({ file, line, message: "Odd." });
  const pack = [
    { file: "b.yaml", data: {}, warnings: [at("b.yaml", 9), at("b.yaml", 2)] },
    { file: "a.yaml", data: {}, warnings: [at("a.yaml", 5)] },
  ];
  const content = compileContent({ packs: [...packs, pack] });
  expect(content.warnings).toEqual([at("a.yaml", 5), at("b.yaml", 2), at("b.yaml", 9)]);
  expect(content.hash).toBe(compileContent({ packs }).hash);
});

test.each([[[]], [["templates/starter"]], [["examples/raid-pack"]]])(
  "the built-in pack with %j has no warning",
  async (folders) => {
    expect((await loadContent({ folders })).warnings).toEqual([]);
  },
);

test("a warning about an entry has its place, and is no problem", () => {
  const { document } = parseDocument("a.yaml", Buffer.from("statuses:\n  dazed:\n    duration: 2\n"));
  const problems: Problem[] = [];
  const entries = collectEntries([document ? [document] : []], { problems, lostNames: new Set() });
  const parser = new EntryParser(entries, registerMechanics([], problems), problems);
  for (const entry of entries) parser.warn(entry, ["duration"], "Odd.");
  expect(parser.vocabulary.linker.warnings.map(formatWarning)).toEqual([
    "a.yaml:3:5 warning: statuses.dazed.duration: Odd.",
  ]);
  expect(problems).toEqual([]);
});
