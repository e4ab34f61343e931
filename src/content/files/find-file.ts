import { readdirSync } from "node:fs";
import path from "node:path";
import { closest } from "fastest-levenshtein";
import { quote } from "../suggest.ts";
import { isSkipped } from "./file-names.ts";
import { describeOtherCase, describeOutside, type Pack, type PackFile } from "./pack.ts";

export interface FoundFile extends PackFile {
  pack: Pack;
}

/** A kind of file that content can name. */
export interface FileKind {
  /** Such as `map`. */
  noun: string;
  /** Where in a pack it is also looked for. */
  folder: string;
  /** Whether a file may be one, for a suggestion. */
  includes(file: string): boolean;
}

/** A content file's own pack, then those beneath it, nearest first. */
export type PackChain = readonly [Pack, ...Pack[]];

/** The file that a content file names, or why there is none. */
export function findFile(kind: FileKind, written: string, contentFile: string, packs: PackChain): FoundFile | string {
  const [own] = packs;
  const beside = path.relative(own.folder, path.dirname(contentFile)).replaceAll(path.sep, "/");
  const usual = packs.flatMap((pack) => ["", kind.folder].map((from) => ({ pack, from })));
  const subject = `The ${kind.noun} ${quote(written)}`;
  for (const [index, { pack, from }] of [{ pack: own, from: beside }, ...usual].entries()) {
    const lookup = pack.find(from, written);
    if (lookup.kind === "found") return { pack, id: lookup.id, file: lookup.file };
    // Going on would find another file here than on a system that ignores case.
    if (lookup.kind === "other case") return `${subject} ${describeOtherCase(lookup.id)}`;
    if (lookup.kind === "outside" && (index === 0 || lookup.by === "link"))
      return `${subject} ${describeOutside(lookup.by)}. Copy it into the pack's ${kind.folder} folder.`;
  }
  const missing = `${subject} is not beside this file, in the pack's folder or in its ${kind.folder} folder.`;
  const byName = new Map(
    packs
      .flatMap((pack) => listFiles(kind, pack.folder, []))
      .reverse()
      .map((id) => [bareName(id), id]),
  );
  if (byName.size === 0) return `${missing} Save it there.`;
  return `${missing} The nearest is "${byName.get(closest(bareName(written), [...byName.keys()]))}".`;
}

function bareName(file: string): string {
  return path.posix.parse(file.replaceAll("\\", "/")).name.slice(0, 100).toLowerCase();
}

/** Only for a suggestion, so links and what cannot be read are passed over. */
function listFiles(kind: FileKind, folder: string, parent: readonly string[]): string[] {
  try {
    const entries = readdirSync(path.join(folder, ...parent), { withFileTypes: true });
    return entries
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) => {
        const names = [...parent, entry.name];
        if (isSkipped(names)) return [];
        if (entry.isDirectory()) return listFiles(kind, folder, names);
        return entry.isFile() && kind.includes(path.join(folder, ...names)) ? [names.join("/").normalize("NFC")] : [];
      });
  } catch {
    return [];
  }
}
