import { describe, expect, it } from "vitest";
import { parseDocument } from "../../../src/content/files/documents/parse-document.ts";
import { MAX_FILE_BYTES, MAX_NESTING, MAX_PROBLEMS_PER_FILE } from "../../../src/content/files/limits.ts";

type Case = [name: string, text: string | Uint8Array, line: number | undefined, message: RegExp];

const parse = (text: string | Uint8Array, file = "boss.yaml") => parseDocument(file, Buffer.from(text));

function expectOneProblem(file: string, [, text, line, message]: Case): void {
  const { document, problems } = parse(text, file);
  expect(problems.map((problem) => [problem.file, problem.line, problem.message])).toEqual([
    [file, line, expect.stringMatching(message)],
  ]);
  expect(document).toBeUndefined();
}

describe("a YAML file", () => {
  it.each<Case>([
    ["Windows-1252", Buffer.from("a: 1\r\nb: Écarlate\r\n", "latin1"), 2, /Save it as UTF-8/],
    ["UTF-32", Uint8Array.of(0xff, 0xfe, 0, 0, 97, 0, 0, 0), 1, /U\+0000.*save the file as UTF-8/],
    ["cut-off UTF-16", Uint8Array.of(0xff, 0xfe, 97, 0, 58), 1, /Save it as UTF-8/],
    ["half of a surrogate pair", Buffer.from("a: \ud83d", "utf16le"), 1, /Save it as UTF-8/],
    ["a stray NUL", "name: queen\nhp: 1\0\n", 2, /U\+0000/],
    ["a tab indent", "boss:\n\thp: 1\n", 2, /tab/],
    ["a tab after spaces", "boss:\n  a: 1\n  \thp: 1\n", 3, /tab/],
    ["a tab before a list item", "all:\n\t- a\n", 2, /tab/],
    ["a tab before a value", "a:\n\tb\n", 2, /tab/],
    ["a repeated key", "a: 1\nhp: 1\nhp: 2", 3, /"hp" is repeated.*line 2/],
    ["a key repeated in another normal form", "é: 1\ne\u0301: 2", 2, /repeated/],
    ["two merge keys", "a: &a { b: 1 }\nc:\n  <<: *a\n  <<: *a", 4, /\[\*one, \*other\]/],
    ["a merge of a number", "a:\n  <<: 1", 2, /only maps/],
    ["two documents", "a: 1\n---\nb: 2", 2, /Another document/],
    ["an unknown tag", "a: !include b.yaml", 1, /tag !include/],
    ["a YAML 1.1 tag", "a: !!binary aGk=", 1, /tag !!binary/],
    ["a tag that does not fit", "a: !!int many", 1, /tag !!int/],
    ["text after an exclamation mark", "a: ! Run", 1, /quote text/],
    ["a non-breaking indent", "boss:\n\u00a0\u00a0hp: 1", 2, /non-breaking.*U\+00A0/],
    ["a partly non-breaking indent", "boss:\n  a: 1\n  \u00a0hp: 1", 3, /non-breaking/],
    ["a non-breaking space after a colon", "a: 1\nhp:\u00a01", 2, /non-breaking/],
    ["an invisible space after a value", "a: fan\u200b", 1, /U\+200B/],
    ["curly quotes", "a: “Queen”", 1, /curly/],
    ["curly single quotes", "a: [‘Queen’]", 1, /curly/],
    ["curly quotes around a colon", "a: “Run: now”", 1, /curly/],
    ["a curly closing quote", 'a: "Queen”\nb: 1', 1, /curly/],
    ["a git conflict", "a: 1\n<<<<<<< HEAD\nb: 1\n=======\nb: 2\n>>>>>>> main\n", 2, /git conflict/],
    ["a pasted code fence", "```yaml\na: 1\n", 1, /Markdown code fence/],
    ["__proto__", "a:\n  __proto__: { b: 1 }", 2, /__proto__/],
    ["a number as a key", "1: a", 1, /key 1 is not read as text/],
    ["a list as a key", "? [a, b]\n: c", 1, /not read as text/],
    ["a leading zero", "a: 010", 1, /010 has a leading zero/],
    ["an octal number", "a: 0o17", 1, /octal/],
    ["a number that would be rounded", "a: 12345678901234567891", 1, /too many digits/],
    ["an unquoted colour", "a: 1\ncolour: #ff8800\nb: 1", 2, /"#ff8800"/],
    ["an unquoted colour in a list", "a:\n  - #F80 # orange\n", 2, /"#F80"/],
    ["an unquoted colour in braces", "a: { colour: #ff8800 }\nb: 1", 1, /"#ff8800"/],
    ["a decimal comma in braces", "a: { x: 1,5 }", 1, /decimal comma.*1\.5/],
    ["a decimal comma in brackets", "a: [-1,5]", 1, /decimal comma.*-1\.5/],
    ["a comma in unquoted text", "a: { say: Run, fools }", 1, /fools.*quotes/],
    ["no space after a colon", "a: {x:1}", 1, /space after the colon/],
    ["an over-indented item", "a:\n  - one\n    - two", 3, /Line it up/],
    ["an unknown alias", "a: *base", 1, /no anchor &base/],
    ["a recursive alias", "a: &a\n  b: *a", 2, /recursive/],
    ["a recursive merge", "a: &a\n  <<: *a", 2, /recursive/],
    ["a colon in unquoted text", "a: Run: now", 1, /Not valid YAML.*quote/],
  ])("with %s names the cause", (...testCase) => expectOneProblem("boss.yaml", testCase));

  it("has all its problems listed in order, with their fields", () => {
    expect(parse("boss:\n  at: [1, 007]\n  say: “hi”\n  at: 2").problems).toMatchObject([
      { line: 2, column: 11, field: "boss.at[1]" },
      { line: 3, column: 8 },
      { line: 4, column: 3, field: "boss.at" },
    ]);
  });
});

describe("a JSON file", () => {
  it.each<Case>([
    ["a repeated key", '{\n"a": 1,\n"a": 2}', 3, /repeated.*line 2/],
    ["a decimal comma", '{"a": 1,5}', 1, /decimal comma/],
    ["a missing comma", '{"a": [1 2]}', 1, /commas between/],
    ["a missing value", '{"a": }', 1, /missing/],
    ["unquoted text", '{"a": None}', 1, /not a JSON value/],
    ["curly quotes", "{“a”: 1}", 1, /curly/],
    ["a missing bracket", '{"a": 1', 1, /Not valid JSON/],
    ["an unclosed comment", '{"a": 1} /* soon', 1, /Not valid JSON/],
    ["an escaped __proto__", '{"\\u005f_proto__": 1}', 1, /__proto__/],
  ])("with %s names the cause", (...testCase) => expectOneProblem("boss.json", testCase));
});

describe("limits", () => {
  const brackets = (levels: number, inner = "1") => "[".repeat(levels) + inner + "]".repeat(levels);
  const indents = (levels: number) => `${Array.from({ length: levels }, (_, i) => `${" ".repeat(i)}a:`).join("\n")} 1`;
  const bomb = (wrap: (aliases: string) => string) =>
    Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} ${wrap(`*a${i}, `.repeat(9))}`).join("\n");

  it("allows what is just within them", () => {
    for (const text of [brackets(MAX_NESTING), indents(MAX_NESTING), "a: 1 #".padEnd(MAX_FILE_BYTES, "x")]) {
      expect(parse(text).document).toBeDefined();
    }
  });

  it.each([
    ["an oversized file", "#".repeat(MAX_FILE_BYTES + 1), /limit of 1 MB/],
    ["one bracket too many", brackets(MAX_NESTING + 1, ""), /limit of 32/],
    ["one indent too many", indents(MAX_NESTING + 1), /limit of 32/],
    ["a megabyte of brackets", "[".repeat(MAX_FILE_BYTES), /limit of 32/],
    ["a megabyte of dashes", "- ".repeat(MAX_FILE_BYTES / 2), /limit of 32/],
    ["depth reached by an alias", `a: &a ${brackets(20)}\nb: ${brackets(20, "*a")}`, /limit of 32/],
    ["an alias bomb", `a0: &a0 lol\n${bomb((aliases) => `[${aliases}]`)}`, /aliases.*limit of 1 MB/],
    ["a bomb of empty values", `a0: &a0\n${bomb((aliases) => `[${aliases}]`)}`, /aliases.*limit of 1 MB/],
    ["a merge bomb", `a0: &a0 { b: 1 }\n${bomb((aliases) => `{ <<: [${aliases}] }`)}`, /aliases.*limit of 1 MB/],
  ])("refuses %s", (_, text, message) => {
    expect(parse(text)).toEqual({ problems: [expect.objectContaining({ message: expect.stringMatching(message) })] });
  });

  it("does not stall on a pile of accents", () => {
    expect(parse(`a${"\u0301\u0323".repeat(250_000)}`).document).toBeDefined();
  });

  it("counts the problems that it does not list", () => {
    const { problems } = parse("- 01\n".repeat(250));
    expect(problems).toHaveLength(MAX_PROBLEMS_PER_FILE + 1);
    expect(problems.at(-1)?.message).toMatch(/100 of 250/);
  });
});
