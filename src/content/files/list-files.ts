import type { Stats } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import path from "node:path";
import type { Problem } from "../problem.ts";
import { MAX_MAP_FILE_BYTES } from "../tiled/limits.ts";
import { isMechanicsFolder, isSkipped, roleOf } from "./file-names.ts";
import {
  FILE_TOO_LARGE,
  FOLDER_TOO_DEEP,
  MAX_FILE_BYTES,
  MAX_NESTING,
  MAX_PACK_FILES,
  TOO_MANY_FILES,
} from "./limits.ts";
import { unreadable } from "./unreadable.ts";

export interface Listing {
  /** Regular files within the size limit, as the user would type them. */
  content: string[];
  /** Absolute paths. */
  modules: string[];
  problems: Problem[];
}

interface Walk extends Listing {
  folder: string;
  realFolder: string;
  /** Real paths, so that what several links lead to is read once. */
  seen: Set<string>;
  fileCount: number;
}

const NOT_A_FOLDER = "This is a file, and a pack is a folder. Give the folder that holds it.";
const NOT_A_FILE = "This is a pipe, socket or device, not a regular file. Replace it, or move it out of the pack.";
const MIS_SAVED =
  "This looks like a content file saved under the wrong name. " +
  "Save it as plain text ending in .yaml, .yml or .json, or move it out of the pack.";

/** Finds a pack's files, in the same order on every machine, without opening any. */
export async function listPackFiles(folder: string): Promise<Listing> {
  const refuse = (problem: Problem): Listing => ({ content: [], modules: [], problems: [problem] });
  try {
    if (!(await stat(folder)).isDirectory()) return refuse({ file: folder, message: NOT_A_FOLDER });
    const realFolder = await realpath(folder);
    const walk: Walk = { folder, realFolder, seen: new Set(), fileCount: 0, content: [], modules: [], problems: [] };
    await visitChildren([], walk);
    return walk.fileCount > MAX_PACK_FILES ? refuse({ file: folder, message: TOO_MANY_FILES }) : walk;
  } catch (error) {
    return refuse(unreadable(folder, error));
  }
}

async function visitChildren(parent: string[], walk: Walk): Promise<void> {
  for (const name of (await readdir(path.join(walk.folder, ...parent))).sort(compareNames)) {
    if (walk.fileCount > MAX_PACK_FILES) return;
    const names = [...parent, name];
    if (isSkipped(names)) continue;
    const file = path.join(walk.folder, ...names);
    try {
      const stats = await stat(file);
      await (stats.isDirectory() ? visitFolder(file, names, walk) : visitFile(file, names, stats, walk));
    } catch (error) {
      // A broken link with no extension may have been a whole folder of content.
      if (roleOf(names) !== "other" || path.extname(name) === "" || !isBrokenLink(error)) {
        walk.problems.push(unreadable(file, error));
      }
    }
  }
}

async function visitFolder(file: string, names: string[], walk: Walk): Promise<void> {
  const real = await realpath(file);
  const holdsThePack = path.join(walk.realFolder, path.sep).startsWith(path.join(real, path.sep));
  // `mechanics` may link to a folder that was walked under a name that gave its code no meaning.
  if (holdsThePack || (walk.seen.has(real) && !isMechanicsFolder(names))) return;
  walk.seen.add(real);
  if (names.length > MAX_NESTING) walk.problems.push({ file, message: FOLDER_TOO_DEEP });
  else await visitChildren(names, walk);
}

async function visitFile(file: string, names: string[], stats: Stats, walk: Walk): Promise<void> {
  const role = roleOf(names);
  if (role === "other" || role === "code") return;
  const real = await realpath(file);
  if (walk.seen.has(real)) return;
  walk.seen.add(real);
  walk.fileCount++;

  if (role === "mis-saved") walk.problems.push({ file, message: MIS_SAVED });
  else if (!stats.isFile()) walk.problems.push({ file, message: NOT_A_FILE });
  else if (role === "module") walk.modules.push(path.resolve(file));
  else if (stats.size > maxBytesOf(file)) walk.problems.push({ file, message: FILE_TOO_LARGE });
  else walk.content.push(file);
}

/** Only reading a `.json` file tells whether it is a map, which may be larger than content. */
function maxBytesOf(file: string): number {
  return /\.json$/i.test(file) ? MAX_MAP_FILE_BYTES : MAX_FILE_BYTES;
}

function isBrokenLink(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException;
  return code === "ENOENT" || code === "ELOOP";
}

/** By code unit of the composed form: macOS decomposes accents, and collation varies with the locale. */
function compareNames(a: string, b: string): number {
  const [left, right] = [a.normalize("NFC"), b.normalize("NFC")];
  if (left === right) return a < b ? -1 : 1;
  return left < right ? -1 : 1;
}
