import { existsSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";

/**
 * How a project in `projectFolder` can depend on the copy of Bossroom in `packageFolder`: by the path or URL that it
 * came from, and never by version, since the name `bossroom` on a public registry is not this package.
 * Gives nothing if npm kept no record, as for a global install.
 */
export function packageSource(packageFolder: string, projectFolder: string): string | undefined {
  const modules = path.dirname(packageFolder);
  if (path.basename(modules) !== "node_modules") return fileSource(packageFolder, projectFolder);

  // An installed copy cannot be named itself: npm would link to it and try to build it, and it has no sources.
  const record = path.join(modules, ".package-lock.json");
  if (!existsSync(record)) return undefined;
  const { packages } = JSON.parse(readFileSync(record, "utf8")) as { packages?: Record<string, { resolved?: string }> };
  const source = packages?.[`node_modules/${path.basename(packageFolder)}`]?.resolved;
  if (!source?.startsWith("file:")) return source;
  return fileSource(path.resolve(modules, "..", source.slice("file:".length)), projectFolder);
}

/** Relative, so that it holds on a teammate's machine if both are in one repository. */
function fileSource(target: string, projectFolder: string): string {
  return `file:${path.relative(realPathToBe(path.resolve(projectFolder)), target).replaceAll(path.sep, "/")}`;
}

function realPathToBe(file: string): string {
  const parent = path.dirname(file);
  if (existsSync(file)) return realpathSync(file);
  return parent === file ? file : path.join(realPathToBe(parent), path.basename(file));
}
