import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { scratchFolder } from "../support/process.ts";
import { type Package, WORKING_COPY } from "./packages.ts";

/**
 * Copies files of a release into a project that has upgraded Bossroom and nothing else, and gives its folder. Where
 * they were, `bossroom` would mean the release itself.
 */
export function copyToStudio(release: Package, names: string[]) {
  const outer = scratchFolder();
  const studio = path.join(outer, "studio");
  mkdirSync(path.join(studio, "node_modules"), { recursive: true });
  symlinkSync(WORKING_COPY.folder, path.join(studio, "node_modules/bossroom"));
  symlinkSync(path.join(release.folder, "node_modules"), path.join(outer, "node_modules"));
  writeFileSync(path.join(studio, "package.json"), JSON.stringify({ private: true, type: "module" }));
  for (const name of names) cpSync(path.join(release.folder, name), path.join(studio, name), { recursive: true });
  return studio;
}
