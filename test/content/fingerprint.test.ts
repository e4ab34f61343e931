import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { runInThisContext } from "node:vm";
import { describe, expect, it } from "vitest";
import { findContent } from "../../src/cli/commands/replay-verify.ts";
import { mechanicsOf } from "../../src/content/compile.ts";
import { findMechanics } from "../../src/content/from-data.ts";
import { type Content, loadContent } from "../../src/content/index.ts";
import { openReplay } from "../../src/replay/format/index.ts";
import { defineAffix } from "../../src/sim/index.ts";
import { bodyWith } from "./assets/packs.ts";
import { tempPack, writeFiles } from "./files/temp-pack.ts";
import { compileYaml } from "./packs.ts";

/** Each file adds a digit to what the hook gives, which is where `1` stands. */
const STUDIO = {
  "pack/mechanics/sum.ts": `import { defineAffix } from "bossroom/sim";
    import { EOL } from "node:os";
    import type { Shape } from "../../types.ts";
    import table from "../../table.json";
    import { near } from "../lib/near.js";
    import linked from "@studio/linked";
    import installed from "installed";
    const OWN = 1;
    const computed = require(["..", "lib", "computed.cjs"].join("/"));
    export default defineAffix({
      id: "sum", name: "Sum", priority: 0,
      state: () => [OWN, table.n, near(), linked, installed, computed.n, require("../../late.json").n].join(""),
    });`,
  "table.json": '{\n"n": 1\n}',
  "late.json": '{ "n": 1 }',
  "pack/lib/near.ts":
    'import far from "./far.cjs";\nimport "../mechanics/sum.ts";\nexport const near = () => "1" + far.n;',
  "pack/lib/far.cjs": 'exports.n = "1" + require("../../deep.json").n;',
  "deep.json": '{ "n": 1 }',
  "pack/lib/computed.cjs": "exports.n = 1;",
  "linked/index.ts": "export default 1;",
};
const REST = {
  "pack/all.yaml": bodyWith({})["all.yaml"] as string,
  "pack/mechanics/other.ts": `import { defineAffix } from "bossroom/sim";
    export default defineAffix({ id: "other", name: "Other", priority: 0 });`,
  "types.ts": "export type Shape = 1;",
  "linked/package.json": '{ "name": "@studio/linked", "exports": "./index.ts" }',
  "node_modules/installed/index.js": 'module.exports = require("inner");',
  "node_modules/inner/index.js": "module.exports = 1;",
};

function studio(change: (text: string, name: string) => string = (text) => text): string {
  const files = Object.entries({ ...STUDIO, ...REST }).map(([name, text]) => [name, change(text, name)]);
  const folder = tempPack(Object.fromEntries(files));
  mkdirSync(path.join(folder, "node_modules/@studio"));
  symlinkSync(path.join(folder, "linked"), path.join(folder, "node_modules/@studio/linked"), "junction");
  return folder;
}

const load = (folder: string) => loadContent({ folders: [path.join(folder, "pack")], builtIn: false });
const fingerprint = ({ source }: Content, id: string) => source.mechanics.find((each) => each.id === id)?.fingerprint;
const digitsOf = (content: Content) =>
  mechanicsOf(content)
    .find(({ mechanic }) => mechanic.id === "sum")
    ?.mechanic.state?.();

describe("the hash of a pack's mechanics", () => {
  it("changes with each file that they use, which a reload takes up while the older content keeps its code", async () => {
    const folder = studio();
    let before = await load(folder);
    expect(digitsOf(before)).toBe("111111111");
    for (const [name, text] of Object.entries(STUDIO)) {
      const digits = digitsOf(before);
      writeFiles(folder, { [name]: text.replace("1", "2") });
      const after = await load(folder);
      expect(after.hash, name).not.toBe(before.hash);
      expect(fingerprint(after, "sum"), name).not.toBe(fingerprint(before, "sum"));
      // What a hook requires is read when it runs.
      if (name !== "late.json") expect(digitsOf(before), name).toBe(digits);
      expect(digitsOf(after), name).not.toBe(digits);
      before = after;
    }
    expect(digitsOf(before)).toBe("222222122");
  });

  it("follows the code in use of an installed package, which Node reads once", async () => {
    const folder = studio();
    const before = await load(folder);
    writeFiles(folder, { "node_modules/inner/index.js": "module.exports = 2;" });
    const again = await load(folder);
    expect([again.hash, digitsOf(again)]).toEqual([before.hash, "111111111"]);
    const upgraded = await load(studio((text, name) => (name.includes("inner") ? text.replace("1", "2") : text)));
    expect(digitsOf(upgraded)).toBe("111111211");
    expect(upgraded.hash).not.toBe(before.hash);
  });

  it("leaves out types, and another mechanic's files", async () => {
    const before = await load(studio());
    const changed = (file: string) => load(studio((text, name) => (name === file ? text.replace("1", "2") : text)));
    expect((await changed("types.ts")).hash).toBe(before.hash);
    expect(fingerprint(await changed("pack/lib/near.ts"), "other")).toBe(fingerprint(before, "other"));
  });

  // Processes compare these to take over each other's runs, so a change stops handovers across a deploy.
  it("is the same in any folder, and with a BOM and CRLF", async () => {
    const onWindows = (text: string, name: string) =>
      name.endsWith("package.json") ? text : `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    for (const folder of [studio(), studio(onWindows)])
      expect(fingerprint(await load(folder), "sum")).toBe("2cab88d0beb86a08");
  });
});

it("a mechanic that is given as an object is known by its fields and its hooks' text, with any line ends", () => {
  const hashOf = (hook: string, version?: number) =>
    compileYaml(
      [],
      [defineAffix({ id: "a", name: "A", priority: 0, ...(version && { version }), onSpawn: runInThisContext(hook) })],
    ).hash;
  const hash = hashOf("() => {\nhelp();\n}");
  expect(hashOf("() => {\r\nhelp();\r\n}")).toBe(hash);
  expect(hashOf("() => {\nhinder();\n}")).not.toBe(hash);
  expect(hashOf("() => {\nhelp();\n}", 2)).not.toBe(hash);
});

it("the mechanics of a replay of release 1 are still recognised, and its pack is found for a trace", async () => {
  const folder = "test/fixtures/format-1";
  const [name = ""] = readdirSync(`${folder}/data/replays`);
  const replay = await openReplay(readFileSync(`${folder}/data/replays/${name}`));
  const loaded = mechanicsOf(await loadContent({ folders: [`${folder}/pack`], builtIn: false }));
  const found = findMechanics(replay.content, loaded);
  expect(found.length).toBeGreaterThan(0);
  expect(found.filter(({ hasSameCode }) => !hasSameCode)).toEqual([]);
  expect((await findContent(replay, [`${folder}/pack`]))?.hash).toBe(replay.header.contentHash);
});
