import { readdirSync } from "node:fs";
import path from "node:path";
import { closest } from "fastest-levenshtein";
import { isSkipped } from "../files/file-names.ts";
import { isTiledJson } from "../files/tiled-json.ts";
import { quote } from "../suggest.ts";
import { MAX_MAP_FILE_BYTES } from "./limits.ts";
import { describeOtherCase, describeOutside, type Pack, type PackFile, readBytes } from "./read/pack.ts";

export interface FoundMap extends PackFile {
  pack: Pack;
}

/** The map that a content file names, or why there is none. `packs` are its own, then those beneath, nearest first. */
export function findMap(written: string, contentFile: string, packs: readonly [Pack, ...Pack[]]): FoundMap | string {
  const [own] = packs;
  const beside = path.relative(own.folder, path.dirname(contentFile)).replaceAll(path.sep, "/");
  const tries = [{ pack: own, from: beside }, ...packs.flatMap((pack) => ["", "maps"].map((from) => ({ pack, from })))];
  const subject = `The map ${quote(written)}`;
  for (const [index, { pack, from }] of tries.entries()) {
    const lookup = pack.find(from, written);
    if (lookup.kind === "found") return { pack, id: lookup.id, file: lookup.file };
    // Going on would find another map here than on a system that ignores case.
    if (lookup.kind === "other case") return `${subject} ${describeOtherCase(lookup.id)}`;
    if (lookup.kind === "outside" && (index === 0 || lookup.by === "link")) {
      return `${subject} ${describeOutside(lookup.by)}. Copy it into the pack's maps folder, with its tilesets and images.`;
    }
  }
  const missing = `${subject} is not beside this file, in the pack's folder or in its maps folder.`;
  const byName = new Map(
    packs
      .flatMap((pack) => listMaps(pack.folder, []))
      .reverse()
      .map((id) => [bareName(id), id]),
  );
  if (byName.size === 0) return `${missing} Save it there from Tiled.`;
  return `${missing} The nearest is "${byName.get(closest(bareName(written), [...byName.keys()]))}".`;
}

function bareName(file: string): string {
  return path.posix.parse(file.replaceAll("\\", "/")).name.slice(0, 100).toLowerCase();
}

/** Only for a suggestion, so links and what cannot be read are passed over. */
function listMaps(folder: string, parent: readonly string[]): string[] {
  try {
    const entries = readdirSync(path.join(folder, ...parent), { withFileTypes: true });
    return entries
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) => {
        const names = [...parent, entry.name];
        if (isSkipped(names)) return [];
        if (entry.isDirectory()) return listMaps(folder, names);
        return entry.isFile() && isMap(path.join(folder, ...names)) ? [names.join("/").normalize("NFC")] : [];
      });
  } catch {
    return [];
  }
}

function isMap(file: string): boolean {
  if (!/\.(?:json|xml)$/i.test(file)) return /\.tm[xj]$/i.test(file);
  const bytes = readBytes(file, MAX_MAP_FILE_BYTES, "");
  return (
    typeof bytes !== "string" && (bytes.includes("<map ") || (bytes.includes('"layers"') && isTiledJson(file, bytes)))
  );
}
