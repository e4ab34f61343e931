import { expect, test } from "vitest";
import { parseDocument } from "../../../src/content/files/documents/parse-document.ts";

const parse = (text: string) => parseDocument("boss.yaml", Buffer.from(text));

test.each([
  ["announce: Round #3", "Round #3"],
  ["announce: round #3 begins!", "round #3 begins!"],
  ["announce: Round  #3", "Round  #3"],
  ["announce: Round # 3", "Round # 3"],
  ["announce: Round #3 # the last", "Round #3"],
  ["announce: Round #3\r\nwait: 1\r\n", "Round #3"],
  ["announce: Here comes\n  round #3", "Here comes round #3"],
  ['announce: Say "no" to #3', 'Say "no" to #3'],
  ["name: Sector #B", "Sector #B"],
  ["name: #1 fan", "#1 fan"],
  ["meta:\n  blurb: the pride of #general", "the pride of #general"],
  ["meta:\n  tags:\n    - batch #7", "batch #7"],
  ["taunt: Prisoner #24601", "Prisoner #24601"],
  ["taunt: you are my #1", "you are my #1"],
  ["x-title: &title Round #3\nname: *title", "Round #3"],
  ["a: {\n  name: Unit #9\n  }", "Unit #9"],
  ["a: [\n  Unit #9\n  ]", "Unit #9"],
])("%j loads with a warning that offers %j", (text, whole) => {
  const { document, problems } = parse(text);
  expect(problems).toEqual([]);
  expect(document?.warnings).toMatchObject([{ message: expect.stringContaining(`quotes: ${JSON.stringify(whole)}.`) }]);
});

test("the warning points at the text, and the data is what YAML makes of it", () => {
  expect(parse("steps:\n  - announce: Round #3\n").document).toMatchObject({
    data: { steps: [{ announce: "Round" }] },
    warnings: [{ file: "boss.yaml", line: 2, column: 15, field: "steps[0].announce" }],
  });
});

test.each([
  "health: 100 # tough",
  "health: 100 #2 hits",
  "loop: true #always",
  "cast: slam # the big one",
  "cast: slam #the big one",
  "cast: slam #2",
  "if: stacks > 2 #enough",
  "if: hp - 1 #enough",
  "announce: Run for it # 2 seconds before the blast",
  "announce: Run for it #TODO reword",
  "name: Cinder     #aligned with the others",
  "name: Cinder ## heading",
  "name: Cinder #",
  "name: Cinder\n#2 is next",
  "name: C#2",
  'name: "Round #3"',
  'name: "Round" #3',
  "text: |\n  Round #3\n",
  "meta: #art\n  shape: moon #round",
  "phases: #3 of them\n  one: {}",
  "a: [\n  one, #1\n  two #2, the last\n  ]",
  "a: { name: Cinder } #1",
])("%j is left alone", (text) => {
  expect(parse(text)).toMatchObject({ problems: [], document: { warnings: [] } });
});

test.each([
  "a: 1\nb: { name: Unit #9 }\nc: 1",
  "a: 1\nb: { name: Unit #9 }",
  "a: 1\nb: [{ name: Unit #9, health: 5 }]\nc: 1",
  "a: 1\nb: [Unit #9, Unit #10]\nc: 1",
  "a: {\n  name: Unit #9,\n  health: 5\n  }",
])("%j cannot be parsed, and its one problem is the cut", (text) => {
  expect(parse(text).problems).toMatchObject([{ line: 2, message: expect.stringContaining('quotes: "Unit #9".') }]);
});

test("a comment in brackets is not blamed for a syntax error elsewhere", () => {
  const list = "a: [\n  one #1, the only\n  ]\n";
  for (const text of [`b: @c\n${list}`, `${list}b: @c\n`]) {
    expect(parse(text).problems).toMatchObject([{ message: expect.stringContaining("Not valid YAML") }]);
  }
});
