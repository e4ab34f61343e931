import path from "node:path";
import { describe, expect, it } from "vitest";
import { readSources } from "../../../src/content/load.ts";
import { symlink } from "../../support/windows.ts";
import { tempPack } from "../files/temp-pack.ts";
import { map, naming, problemsIn, readPack, tileset } from "./maps.ts";

function floor(width = 10): string {
  return JSON.stringify(map([], { width, tilesets: [] }));
}

describe("maps that content names", () => {
  it("are found beside the file, in the pack, in its maps folder, then in the packs beneath", async () => {
    const bottom = tempPack({ "x.yaml": "{}", "maps/d.tmj": floor(1), "e.tmj": floor(5) });
    const middle = tempPack({ "x.yaml": "{}", "maps/d.tmj": floor(4), "c.tmj": floor(1) });
    const names = ["a.tmj", "b.tmj", "c.tmj", "d.tmj", "e.tmj", ".\\a.tmj", "../maps/c.tmj", "caf\u00e9.tmj", 7];
    const top = tempPack({
      "runs/r.yaml": JSON.stringify({ runs: { r: { levels: [...names.map((map) => ({ map })), null] } } }),
      ...{ "runs/a.tmj": floor(), "a.tmj": "", "b.tmj": floor(), "maps/b.tmj": "", "maps/c.tmj": floor() },
      "maps/cafe\u0301.tmj": floor(),
      "maps/unused.tmx": "broken",
    });
    const { packs, maps, problems } = await readSources({ folders: [bottom, middle, top], builtIn: false });
    const ids = [
      "runs/a.tmj",
      "b.tmj",
      "maps/c.tmj",
      "maps/d.tmj",
      "e.tmj",
      "runs/a.tmj",
      "maps/c.tmj",
      "maps/caf\u00e9.tmj",
      7,
    ];
    expect(problems).toEqual([]);
    expect(packs[2]?.[0]?.data).toEqual({ runs: { r: { levels: [...ids.map((map) => ({ map })), null] } } });
    expect(maps.map(({ map }) => `${map.id} ${map.halfWidth}`)).toEqual([
      "e.tmj 25",
      "maps/d.tmj 20",
      "runs/a.tmj 50",
      "b.tmj 50",
      "maps/c.tmj 50",
      "maps/caf\u00e9.tmj 50",
    ]);
  });

  it.each([
    ["crpyt.tmx", 'The nearest is "maps/crypt.tmj"'],
    ["tower", 'The nearest is "maps/tower.json"'],
    ["Crypt.tmj", 'differs in upper and lower case from the file "maps/crypt.tmj"'],
    ["../crypt.tmj", "leaves the pack"],
    ["D:\\crypt.tmj", "leaves the pack"],
  ])("are a problem at their line when %s is not found", async (name, advice) => {
    const [problem, ...rest] = await problemsIn(
      tempPack({
        "b.yaml": naming(name),
        "maps/crypt.tmj": floor(),
        "maps/tower.json": Buffer.from(floor(), "utf16le"),
      }),
    );
    expect(problem).toMatch(/^b\.yaml:3:5 boss\.arena\.map: /);
    expect([problem, rest]).toEqual([expect.stringContaining(advice), []]);
  });

  it("may be links within the pack, and not out of it", async () => {
    const outside = tempPack({ "a.tmj": floor(), "b.tsj": JSON.stringify(tileset()) });
    const linked = (target: string, link: string, files = {}): string => {
      const folder = tempPack({ "b.yaml": naming("a.tmj"), ...files });
      symlink(target, path.join(folder, link));
      return folder;
    };
    const user = { "a.tmj": JSON.stringify(map([], { tilesets: [{ firstgid: 1, source: "kit/b.tsj" }] })) };
    expect((await readPack(linked("real.tmj", "a.tmj", { "real.tmj": floor() }))).map.id).toBe("a.tmj");
    for (const folder of [linked(path.join(outside, "a.tmj"), "a.tmj"), linked(outside, "kit", user)]) {
      expect(await problemsIn(folder)).toEqual([expect.stringContaining("leaves the pack by a symbolic link")]);
    }
  });

  it("are refused by name as Lua", async () => {
    expect(await problemsIn(tempPack({ "b.yaml": naming("a.lua"), "a.lua": "return {}" }))).toEqual([
      expect.stringMatching(/^a\.lua A Lua export/),
    ]);
  });
});

describe("Tiled's files in JSON", () => {
  it("are no content, at any size", async () => {
    const folder = tempPack({
      "b.json": '// Mine\n{ "boss": { "meta": { "tilewidth": 16 }, "arena": { "map": "large.json" } } }',
      "large.json": floor() + " ".repeat(2_000_000),
      "unnamed.json": floor(),
      "cut.json": floor().slice(0, -5),
      "set.json": JSON.stringify(tileset()),
      "template.json": '{ "type": "template", "object": {} }',
      "propertytypes.json": "[]",
      "types.json": '[{ "name": "wall", "color": "#ff0000", "properties": [] }]',
    });
    const { packs, maps, problems } = await readSources({ folders: [folder], builtIn: false });
    expect([packs[0]?.map(({ file }) => path.basename(file)), maps.length, problems]).toEqual([["b.json"], 1, []]);
  });

  it.each(["{ oops", '{ "a": 1 }', ""])("give only a map's problem when one is named and holds %j", async (text) => {
    const folder = tempPack({ "b.yaml": naming("a.json"), "a.json": text });
    expect(await problemsIn(folder)).toEqual([expect.stringMatching(/^a\.json.*Tiled/)]);
    expect((await readSources({ folders: [folder], builtIn: false })).packs[0]).toHaveLength(1);
  });

  it("leave other JSON under the limit of a content file", async () => {
    expect(await problemsIn(tempPack({ "a.json": `{}${" ".repeat(2_000_000)}` }))).toEqual([
      expect.stringContaining("limit of 1 MB"),
    ]);
  });
});
