import { fileURLToPath } from "node:url";

/** The folder of one of this suite's content packs. */
export function packFolder(name: string) {
  return fileURLToPath(new URL(`../packs/${name}`, import.meta.url));
}
