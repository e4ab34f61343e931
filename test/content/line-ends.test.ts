import { isUtf8 } from "node:buffer";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { loadContent } from "../../src/content/index.ts";
import { buildCatalogue } from "../../src/sync/catalogue.ts";
import { tempPack } from "./files/temp-pack.ts";

/** Every text file with these line ends: YAML, mechanics, maps, tilesets and sprite sheets. */
function savedWith(lineEnd: string, folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names
    .filter((name) => statSync(path.join(folder, name)).isFile())
    .map((name) => {
      const bytes = readFileSync(path.join(folder, name));
      return [name, isUtf8(bytes) ? String(bytes).replace(/\r?\n/g, lineEnd) : bytes];
    });
  return tempPack(Object.fromEntries(files));
}

it.each(["content", "templates/starter", "templates/dungeon", "examples/cookbook", "examples/raid-pack"])(
  "%s, saved with CRLF, has the same hash, catalogue and assets",
  async (folder) => {
    const load = async (lineEnd: string) => {
      const content = await loadContent({ folders: [savedWith(lineEnd, folder)], builtIn: folder !== "content" });
      return { hash: content.hash, catalogue: buildCatalogue(content).toJSON(), assets: [...content.assets.keys()] };
    };
    expect(await load("\r\n")).toEqual(await load("\n"));
  },
);
