import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { parseDocument } from "../../../src/content/files/documents/parse-document.ts";

const parse = (text: string | Uint8Array, file = "boss.yaml") => parseDocument(file, Buffer.from(text));

function dataOf(text: string | Uint8Array, file?: string): unknown {
  const { document, problems } = parse(text, file);
  expect(problems).toEqual([]);
  return document?.data;
}

const DATA = { name: "Reine Écarlate 👑", phases: [{ at: 1.5, say: "one\ntwo\n" }] };
const TEXTS = {
  "boss.yaml":
    "# The queen\nname: Reine Écarlate 👑\nphases:\n  - at: 1.5 # seconds\n    say: |\n      one\n      two\n",
  "boss.JSON": JSON.stringify(DATA, null, "\t"),
};
const utf16 = (text: string) => Buffer.from(text, "utf16le");

describe.each(Object.entries(TEXTS))("%s as people save it", (file, text) => {
  it.each<[string, string | Uint8Array]>([
    ["UTF-8", text],
    ["a BOM", `\uFEFF${text}`],
    ["two BOMs", `\uFEFF\uFEFF${text}`],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["CR", text.replaceAll("\n", "\r")],
    ["UTF-16 LE", utf16(text)],
    ["UTF-16 BE", utf16(text).swap16()],
    ["UTF-16 LE with a BOM", utf16(`\uFEFF${text}`)],
    ["UTF-16 BE with a BOM", utf16(`\uFEFF${text}`).swap16()],
    ["decomposed accents", text.normalize("NFD")],
  ])("gives the same data and lines with %s", (_, saved) => {
    expect(dataOf(saved, file)).toEqual(DATA);
    expect(parse(saved, file).document?.locate?.(["phases"])?.line).toBe(3);
  });
});

describe("YAML", () => {
  it.each(["", " \n\n", "\t\n", "# soon\n", "---\n# soon\n", "\uFEFF"])("finds nothing in %j", (text) => {
    expect(parse(text)).toEqual({ problems: [] });
  });

  it.each<[string, unknown]>([
    ["---\na: 1\n---\n", { a: 1 }],
    ["a: b\uFFFD", { a: "b\uFFFD" }],
    ["a: 1,5", { a: "1,5" }],
    ["a: [1, 5, 0.5,2]", { a: [1, 5, 0.5, 2] }],
    ["a: [0, 0.5, 0xff, '007', !!str 010]", { a: [0, 0.5, 255, "007", "010"] }],
    ["%YAML 1.1\n---\non: no\nat: 1:30", { on: "no", at: "1:30" }],
    ['a: "#ff8800"\nb: # later\nc: #fade\n  d: 1', { a: "#ff8800", b: null, c: { d: 1 } }],
    ["a: “Run,” she said\nb: ’Tis time\nc: Fuyez\u00a0!", { a: "“Run,” she said", b: "’Tis time", c: "Fuyez\u00a0!" }],
    ["a: |\n  \u3000“b”\n  - c\n  \td", { a: "\u3000“b”\n- c\n\td\n" }],
    ["a:\t1\t# tabs between\n\t\nb: 2", { a: 1, b: 2 }],
    ["e\u0301: 1\n'1': 2\nconstructor: 3", { é: 1, 1: 2, constructor: 3 }],
    ["a: [b: 1]", { a: [{ b: 1 }] }],
    ["$schema: s\nx-base: &b 1\na: { x-kept: *b }", { a: { "x-kept": 1 } }],
  ])("reads %j", (text, data) => {
    expect(dataOf(text)).toEqual(data);
  });

  it("lets a map's own keys win over merged ones, and earlier anchors over later", () => {
    const text = "x-a: &a { p: 1, q: 1, r: 1 }\nx-b: &b { q: 2, s: 2 }\nboss: { p: 0, <<: [*a, *b], r: 0 }";
    expect(dataOf(text)).toEqual({ boss: { p: 0, q: 1, r: 0, s: 2 } });
  });

  it("gives each use of an anchor its own copy, however often it is used", () => {
    const { all } = dataOf(`x-a: &a { hp: 1 }\nall:\n${"  - *a\n".repeat(500)}`) as { all: object[] };
    expect(new Set(all).size).toBe(500);
  });
});

describe("JSON", () => {
  it("takes comments and trailing commas, but leaves strings alone", () => {
    const text = '// it\'s "new"\n\t{"a":[1,5,],/* one\ntwo */"b":"x//y \\" /* #z */", # more\n}';
    expect(dataOf(text, "a.json")).toEqual({ a: [1, 5], b: 'x//y " /* #z */' });
  });

  it("finds nothing in a file of comments", () => {
    expect(parse("// soon\n/* really */", "a.json")).toEqual({ problems: [] });
  });
});

describe("locate", () => {
  const text = "x-base: &base\n  hp: 1\nboss:\n  <<: *base\n  steps:\n    - wait\n    - cast: fan\n  twin: *base\n";

  it.each<[string, PropertyKey[], number, number]>([
    ["the root", [], 1, 1],
    ["a key", ["boss", "steps"], 5, 3],
    ["a list item", ["boss", "steps", 1], 7, 7],
    ["the parent of a missing field", ["boss", "steps", 9, "cast"], 5, 3],
    ["a scalar asked for a field", ["boss", "steps", 0, "cast"], 6, 7],
    ["a merged key at its anchor", ["boss", "hp"], 2, 3],
    ["an aliased key at its anchor", ["boss", "twin", "hp"], 2, 3],
    ["a field that an alias lacks where it is used", ["boss", "twin", "speed"], 8, 3],
  ])("finds %s", (_, path, line, column) => {
    expect(parse(text).document?.locate?.(path)).toEqual({ line, column });
  });
});

describe("any input", () => {
  const file = fc.constantFrom("a.yaml", "a.json");

  it("never throws on arbitrary bytes", () => {
    const property = fc.property(file, fc.uint8Array(), (name, bytes) => void parseDocument(name, bytes));
    fc.assert(property, { numRuns: 1000 });
  });

  it("gives a document or placed problems for any jumble of syntax", () => {
    const signs = [..."[]{},:-?#|>'\"!\n\t \u00a0“%1a"];
    const piece = fc.constantFrom(...signs, ": ", "- ", "\n  ", "&a ", "*a ", "<<: ", "---\n", "...\n", "!!set ", "/*");
    const property = fc.property(file, fc.array(piece, { maxLength: 24, size: "max" }), (name, pieces) => {
      const { document, problems } = parse(pieces.join(""), name);
      if (document) expect(problems).toEqual([]);
      for (const problem of problems) expect(problem.line).toBeGreaterThan(0);
    });
    fc.assert(property, { numRuns: 3000 });
  });

  it("reads back whatever a program wrote", () => {
    const leaf = fc.oneof(fc.string(), fc.integer(), fc.boolean(), fc.constant(null));
    const value = fc.record({ a: leaf, b: fc.array(fc.record({ c: leaf, d: fc.array(leaf) })) });
    const property = fc.property(value, fc.constantFrom("", "  ", "\t"), (data, indent) => {
      expect(dataOf(JSON.stringify(data, null, indent), "a.json")).toEqual(data);
      expect(dataOf(stringify(data))).toEqual(data);
    });
    fc.assert(property);
  });
});
