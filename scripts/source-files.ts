import { readdirSync } from "node:fs";

/** At any depth, with forward slashes on every system. */
export function sourceFilesIn(folder: string, extension: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(extension))
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`);
}
