import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const FOLDERS = ["src", "loadtest"].map((folder) => path.join(ROOT, folder, path.sep));

/**
 * V8's flags for short tests. By default it would spend a second of each process optimising Rapier, and more on
 * threads that collect garbage. The playthroughs, the chaos, the fuzz and the installs run without them.
 */
export const SHORT_LIVED = ["--liftoff-only", "--single-threaded-gc"];

export function isProduct(file: string) {
  return FOLDERS.some((folder) => path.normalize(file).startsWith(folder));
}

/** Where the JavaScript of one of the product's source files is, once a test run has begun. */
export function compiled(source: string) {
  return path.join(ROOT, "build/tested", path.relative(ROOT, source)).replace(/\.ts$/, ".js");
}

/** The arguments with which Node runs the `bossroom` command. */
export function commandArguments(...args: string[]) {
  return [...SHORT_LIVED, compiled(path.join(ROOT, "src/cli/main.ts")), ...args];
}

/** Strips the product's types, which takes under a second. */
export async function compileProduct() {
  const { transformWithOxc } = await import("vite");
  const options = { typescript: { rewriteImportExtensions: true, onlyRemoveTypeImports: true }, sourcemap: true };
  const sources = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => path.join(folder, name)),
  );
  for (const source of sources.filter((name) => /(?<!\.d)\.ts$/.test(name))) {
    const file = compiled(source);
    const { code, map } = await transformWithOxc(readFileSync(source, "utf8"), source, options);
    writeIfChanged(file, `${code}//# sourceMappingURL=${path.basename(file)}.map\n`);
    writeIfChanged(`${file}.map`, JSON.stringify({ ...map, sources: [source] }));
  }
}

/** Another suite may be reading the file. */
function writeIfChanged(file: string, text: string) {
  if (existsSync(file) && readFileSync(file, "utf8") === text) return;
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
}
