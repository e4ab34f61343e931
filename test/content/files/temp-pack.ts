import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { scratchFolder } from "../../support/scratch-folder.ts";

export type Files = Record<string, string | Uint8Array>;

/** A folder holding `files`, removed when the test ends. */
export function tempPack(files: Files = {}): string {
  const folder = scratchFolder("bossroom pâck-");
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder: string, files: Files): void {
  for (const [name, contents] of Object.entries(files)) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, contents);
  }
}
