import { readdirSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { ZodType } from "zod";
import { loadModules } from "../../../src/content/files/modules/load-modules.ts";
import { defineAffix } from "../../../src/sim/index.ts";
import { symlink } from "../../support/windows.ts";
import { tempPack, writeFiles } from "./temp-pack.ts";

const load = (folder: string, ...names: string[]) => loadModules(names.map((name) => path.join(folder, name)));

async function valuesOf(folder: string, ...names: string[]): Promise<unknown[]> {
  const { exports, problems } = await load(folder, ...names);
  expect(problems).toEqual([]);
  return exports.map(({ value }) => value);
}

describe("loadModules", () => {
  it("gives nothing for no modules, or for one that exports nothing", async () => {
    expect(await loadModules([])).toEqual({ exports: [], problems: [] });
    expect(await valuesOf(tempPack({ "a.ts": "// soon" }), "a.ts")).toEqual([]);
  });

  it("gives every export once, with arrays flattened", async () => {
    const folder = tempPack({
      "a.ts": 'export const a: object = { id: "a" };\nexport default [a, [{ id: "b" }]];',
      "all.ts": 'export * from "./a.js";\nexport { default as c } from "./c.mts";',
      "c.mts": 'export default { id: "c" };',
    });
    const { exports } = await load(folder, "a.ts", "all.ts", "c.mts");
    expect(exports.map(({ value }) => (value as { id: string }).id).sort()).toEqual(["a", "b", "c"]);
    expect(exports[0]?.file).toBe(path.join(folder, "a.ts"));
  });

  it("takes CommonJS too", async () => {
    const folder = tempPack({ "a.js": 'module.exports = { id: "a" };', "b.js": 'exports.b = { id: "b" };' });
    expect(await valuesOf(folder, "a.js", "b.js")).toEqual([{ id: "a" }, { id: "b" }]);
  });

  it("lends the running bossroom/sim and zod, and writes nothing into the folder", async () => {
    const folder = tempPack({
      "a.ts": 'import { defineAffix } from "bossroom/sim";\nexport default defineAffix;',
      "b.mjs": 'import { z } from "zod";\nexport default z.number();',
    });
    const [define, schema] = await valuesOf(folder, "a.ts", "b.mjs");
    expect(define).toBe(defineAffix);
    expect(schema).toBeInstanceOf(ZodType);
    expect(readdirSync(folder).sort()).toEqual(["a.ts", "b.mjs"]);
  });

  it.each(["a.ts", "a.mts", "a.js", "a.mjs", "a.TS"])("reads %s and all it imports afresh", async (name) => {
    const folder = path.join(tempPack({ "package.json": '{ "type": "module" }' }), "C# 100%");
    const imports = ["b.ts", "c.mjs", "d.js", "e.cjs", "f.json"].map((file) => `import ${file[0]} from "./${file}";`);
    for (const n of [1, 2]) {
      const esm = `export default ${n};`;
      writeFiles(folder, { "b.ts": esm, "c.mjs": esm, "d.js": esm, "e.cjs": `exports.n = ${n};` });
      writeFiles(folder, { "f.json": `{ "n": ${n} }` });
      writeFiles(folder, { [name]: `${imports.join("\n")}\nexport default [${n}, b, c, d, e.n, f.n].join("");` });
      expect(await valuesOf(folder, name)).toEqual([String(n).repeat(6)]);
    }
  });

  it.each([
    ["a syntax error", "const a = 1;\n\nconst b = ;", 3, /^Syntax error: Unexpected token/],
    ["a throw", 'import "zod";\ntype A = 1;\n\nthrow new Error("no luck");', 4, /no luck/],
    ["a missing import", '// first\nimport { b } from "./gone.ts";\nexport default b;', 2, /gone\.ts.*Check the path/],
    ["a thrown string", 'throw "no luck";', undefined, /no luck/],
    ["a thrown null", "throw null;", undefined, /null/],
    ["a top-level await", "export default await 1;", undefined, /await at the top level/],
  ])("reports %s and goes on to the next module", async (_, source, line, message) => {
    const folder = tempPack({ "a.ts": source, "b.ts": "export default 1;" });
    const { exports, problems } = await load(folder, "a.ts", "b.ts");
    expect(problems).toMatchObject([{ file: path.join(folder, "a.ts"), message: expect.stringMatching(message) }]);
    expect(problems[0]?.line).toBe(line);
    expect(exports).toHaveLength(1);
  });

  it.each(["\nnull.a;", "\nconst = 1;"])("blames a shared import once for %j", async (source) => {
    const folder = tempPack({ "a.ts": 'import "./c.ts";', "b.ts": 'import "./c.ts";', "c.ts": source });
    expect((await load(folder, "a.ts", "b.ts")).problems).toMatchObject([{ file: path.join(folder, "c.ts"), line: 2 }]);
  });

  it("names a linked module as it was given", async () => {
    const folder = tempPack({ "..data/a.ts": "\nnull.a;" });
    symlink("..data/a.ts", path.join(folder, "a.ts"));
    expect((await load(folder, "a.ts")).problems).toMatchObject([{ file: path.join(folder, "a.ts"), line: 2 }]);
  });

  it("reports a module that has gone", async () => {
    expect((await load(tempPack(), "a.ts")).problems).toHaveLength(1);
  });
});
