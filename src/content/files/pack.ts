import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { quote } from "../suggest.ts";
import { unreadable } from "./unreadable.ts";

export interface PackFile {
  /** Its path in the pack, with forward slashes and composed accents. */
  id: string;
  /** As the user would type it. */
  file: string;
}

export type Lookup =
  ({ kind: "found" | "other case" } & PackFile) | { kind: "missing" } | { kind: "outside"; by: "path" | "link" };

/** Also a drive letter, a URL and one of Tiled's own resources. */
const ABSOLUTE = /^(?:\/|:|[a-z][a-z\d+.-]*:)/i;

/** Finds files in a pack's folder by the same rules on every system, and never outside it. */
export class Pack {
  readonly folder: string;
  readonly #listings = new Map<string, string[]>();

  constructor(folder: string) {
    this.folder = folder;
  }

  /** `from` is a folder in the pack, with forward slashes. */
  find(from: string, written: string): Lookup {
    const relative = written.replaceAll("\\", "/");
    const id = path.posix.join(from, relative).normalize("NFC");
    if (ABSOLUTE.test(relative) || id === ".." || id.startsWith("../")) return { kind: "outside", by: "path" };

    const names: string[] = [];
    for (const wanted of id.split("/")) {
      const listed = this.#list(path.join(this.folder, ...names));
      const name =
        listed.find((name) => name.normalize("NFC") === wanted) ??
        listed.find((name) => name.normalize("NFC").toLowerCase() === wanted.toLowerCase());
      if (name === undefined) return { kind: "missing" };
      names.push(name);
    }
    const found = { id: names.join("/").normalize("NFC"), file: path.join(this.folder, ...names) };
    if (this.#leadsOutside(found.file)) return { kind: "outside", by: "link" };
    return { kind: found.id === id ? "found" : "other case", ...found };
  }

  #list(folder: string): string[] {
    let names = this.#listings.get(folder);
    try {
      names ??= readdirSync(folder).sort();
    } catch {
      // Listing the pack's content has reported a folder that cannot be read.
      names = [];
    }
    this.#listings.set(folder, names);
    return names;
  }

  #leadsOutside(file: string): boolean {
    try {
      return !path.join(realpathSync(file), path.sep).startsWith(path.join(realpathSync(this.folder), path.sep));
    } catch {
      // Reading a broken link says what is wrong with it.
      return false;
    }
  }
}

export function describeOutside(by: "path" | "link"): string {
  return by === "link" ? "leaves the pack by a symbolic link" : "leaves the pack, so a server would not have it";
}

export function describeOtherCase(id: string): string {
  return `differs in upper and lower case from the file ${quote(id)}. Spell them alike, since case counts on Linux.`;
}

/** A file's bytes, or why they were not read. */
export function readBytes(file: string, maxBytes: number, tooLarge: string): Buffer | string {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) return "This is not a regular file. Check the path.";
    return stats.size > maxBytes ? tooLarge : readFileSync(file);
  } catch (error) {
    return unreadable(file, error).message;
  }
}
