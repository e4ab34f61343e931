import { cpSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { type Content, loadContent } from "../../src/content/index.ts";
import { pinContent, unpinContent } from "../../src/content/pinned.ts";
import { startBotRun } from "../../src/run/bot-run.ts";
import { loadPhysics } from "../../src/sim/index.ts";
import { buildCatalogue } from "../../src/sync/catalogue.ts";
import { bodyWith, load, manifestOf, wav } from "./assets/packs.ts";
import { type Files, tempPack, writeFiles } from "./files/temp-pack.ts";

await loadPhysics();

const NEWER = { "newer.yaml": "enemies: { newcomer: { health: 5 } }" };

function hashesOf(content: Content, boss?: string) {
  const run = startBotRun({ content, seed: "pinned", mode: "boss", boss }, [{ skill: "expert" }, { skill: "expert" }]);
  const hashes = Array.from({ length: 240 }, () => {
    run.advance();
    return run.simulation.hash();
  });
  run.dispose();
  return hashes;
}

function unpinned(content: Content, current: Content): Content {
  expect(current.hash).not.toBe(content.hash);
  const again = unpinContent(pinContent(content), current);
  expect(again?.hash).toBe(content.hash);
  return again as Content;
}

function copyOf(template: string, files: Files = {}): string {
  const folder = tempPack();
  cpSync(template, folder, { recursive: true });
  writeFiles(folder, files);
  return folder;
}

/** Bytes after a PNG's end change its name, and not its picture. */
function redraw(folder: string): void {
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (file.endsWith(".png"))
      writeFiles(folder, { [file]: Buffer.concat([readFileSync(path.join(folder, file)), Buffer.from("new")]) });
  }
}

const affix = (id: string, body = "") => `
  import { defineAffix } from "bossroom/sim";
  export default defineAffix({ id: "${id}", name: "Test", priority: 1, onSpawn() { ${body} } });`;

describe("pinned content", () => {
  it("gives the same fight on a process with a newer pack", async () => {
    const content = await loadContent({ folders: ["templates/starter"] });
    const boss = [...content.bosses.keys()].at(-1);
    const current = await loadContent({ folders: [copyOf("templates/starter", NEWER)] });
    expect(hashesOf(unpinned(content, current), boss)).toEqual(hashesOf(content, boss));
  });

  it("is the current content, if that has the same hash", async () => {
    const current = await load(bodyWith({}));
    expect(unpinContent(pinContent(await load(bodyWith({}))), current)).toBe(current);
  });

  it("needs the same code for each of its mechanics, whatever others there are", async () => {
    const withCode = (files: Files) => load({ ...bodyWith({}), ...files });
    const content = await withCode({ "mechanics/a.ts": affix("a", "void 'in the code';") });
    const json = pinContent(content);
    expect(json).not.toContain("in the code");
    expect(unpinContent(json, await withCode({}))).toBeUndefined();
    expect(unpinContent(json, await withCode({ "mechanics/a.ts": affix("a", "void 2;") }))).toBeUndefined();
    const more = await withCode({ "mechanics/a.ts": affix("a", "void 'in the code';"), "mechanics/b.ts": affix("b") });
    expect(unpinned(content, more).affixes.has("b")).toBe(false);
  });

  it("is undefined for data that does not compile to its hash", async () => {
    const current = await load({ ...bodyWith({}), ...NEWER });
    const json = pinContent(await load(bodyWith({})));
    const changed = ['"health":121', '"helth":120'].map((field) => json.replace('"health":120', field));
    for (const text of ["", "null", "{}", json.slice(0, -9), ...changed])
      expect(unpinContent(text, current), text.slice(0, 40)).toBeUndefined();
  });

  it("reads -0 as the 0 that JSON keeps", async () => {
    const content = await load({ ...bodyWith({}), "zero.yaml": "enemies: { still: { health: 5, speed: -0 } }" });
    expect(JSON.parse(pinContent(content)).source).toEqual(content.source);
  });
});

describe("the assets of pinned content", () => {
  const dungeon = loadContent({ folders: ["templates/dungeon"] });

  it("are the same, with the catalogue, where the files are", async () => {
    const content = await dungeon;
    const again = unpinned(content, await loadContent({ folders: [copyOf("templates/dungeon", NEWER)] }));
    expect(buildCatalogue(again).toJSON()).toEqual(buildCatalogue(content).toJSON());
    expect([...again.assets.keys()]).toEqual([...content.assets.keys()]);
    expect(again.source).toEqual(content.source);
    expect(hashesOf(again)).toEqual(hashesOf(content));
  });

  it("are the newer pack's where its images have changed", async () => {
    const content = await dungeon;
    const folder = copyOf("templates/dungeon", NEWER);
    redraw(folder);
    const current = await loadContent({ folders: [folder] });
    const again = unpinned(content, current);
    const { definitions, sheets } = manifestOf(again);
    const sprites = Object.entries(definitions).flatMap(([key, { sprite }]) =>
      sprite && !key.startsWith("bullet:") ? sprite : [],
    );
    expect(sprites.length).toBeGreaterThan(10);
    for (const { sheet } of sprites) expect(again.assets.has(sheets[sheet]?.[0]?.image ?? "")).toBe(true);
    const artOf = (each: Content) => [...buildCatalogue(each).maps].map(({ art }) => art);
    expect(artOf(again)).toEqual(artOf(current));
    for (const art of artOf(again)) expect(again.assets.has(art ?? "")).toBe(true);
    expect(again.source).toEqual(content.source);
    expect(unpinned(again, current).manifest).toBe(again.manifest);
  });

  it("keep their names, theme and map art where the process has none of the files", async () => {
    const content = await dungeon;
    const again = unpinned(content, await load(bodyWith({})));
    expect(buildCatalogue(again).toJSON()).toEqual(buildCatalogue(content).toJSON());
    expect([...again.assets.keys()]).toEqual([...content.assets.keys()].filter((name) => name.endsWith(".json")));
  });

  it("take a changed sound from the newer pack, and keep one that is unchanged", async () => {
    const pack = (assets: object, files: Files) => load({ ...bodyWith(assets), "b.wav": wav(20), ...files });
    const content = await pack({ sound: "a.wav", dieSound: "b.wav" }, { "a.wav": wav(10) });
    const current = await pack({ sound: "a.wav", dieSound: "a.wav", hurtSound: "b.wav" }, { "a.wav": wav(11) });
    const [old, now, again] = [content, current, unpinned(content, current)].map(
      (each) => manifestOf(each).definitions["enemy:dummy.core"],
    );
    expect(again).toEqual({ ...old, sound: now?.sound });
  });
});
