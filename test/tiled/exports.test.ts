import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { tempPack, writeFiles } from "../content/files/temp-pack.ts";
import { naming, problemsIn, readPack, substance } from "../content/tiled/maps.ts";
import { LAYER_FORMATS, PLAIN, richPack } from "../content/tiled/rich-map.ts";
import { run } from "./tiled.ts";

async function readAs(folder: string, name: string): Promise<unknown> {
  writeFiles(folder, { "boss.yaml": naming(name) });
  return substance(await readPack(folder));
}

describe.each([
  ["tmx", "out.tmx"],
  ["json", "out.json"],
])("a map that Tiled exports as %s", (format, name) => {
  const exported = (folder: string, ...options: string[]): string => {
    run("tiled", folder, ...options, "--export-map", format, "maps/rich.tmx", `maps/${name}`);
    return readFileSync(path.join(folder, "maps", name), "utf8");
  };

  it.each(LAYER_FORMATS.flatMap((layers) => [false, true].map((infinite) => ({ layers, infinite }))))(
    "is the same with %j",
    async (form) => {
      const folder = tempPack(richPack({ ...PLAIN, ...form }));
      const text = exported(folder);
      if (form.layers !== "xml" && form.layers !== "csv") expect(text).toContain(`"${form.layers}"`);
      const plain = tempPack(richPack({ ...PLAIN, infinite: form.infinite }));
      expect(await readAs(folder, name)).toEqual(await readAs(plain, "rich.tmx"));
    },
  );

  const options = ["--embed-tilesets", "--detach-templates", "--resolve-types-and-properties", "--minimize"];
  it.each([...options, options.join(" ")])("is the same with %s", async (chosen) => {
    const folder = tempPack(richPack(PLAIN));
    exported(folder, ...chosen.split(" "));
    expect(await readAs(folder, name)).toEqual(await readAs(folder, "rich.tmx"));
  });
});

describe("what else Tiled exports", () => {
  it.each([
    ["tsx", "json"],
    ["json", "tsx"],
  ] as const)("is the same for tilesets from %s to %s", async (from, to) => {
    const folder = tempPack({ ...richPack({ ...PLAIN, tilesets: from }), ...richPack({ ...PLAIN, tilesets: to }) });
    const expected = await readAs(folder, "rich.tmx");
    // From a relative path, Tiled 1.8 writes the paths of a JSON tileset's images wrongly.
    for (const set of ["stone", "props"].map((name) => path.join(folder, "kit", name))) {
      run("tiled", folder, "--export-tileset", to, `${set}.${from}`, `${set}.${to}`);
    }
    expect(await readAs(folder, "rich.tmx")).toEqual(expected);
  });

  it("is refused by name for Lua", async () => {
    const folder = tempPack({ ...richPack(PLAIN), "boss.yaml": naming("out.lua") });
    run("tiled", folder, "--export-map", "lua", "maps/rich.tmx", "maps/out.lua");
    expect(await problemsIn(folder)).toEqual([expect.stringContaining("A Lua export")]);
  });
});
