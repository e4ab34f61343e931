import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { ModuleCache } from "jiti";
import { formatProblem, type Problem } from "../../problem.ts";
import { withinSeconds } from "../../time-limit.ts";
import { unreadable } from "../unreadable.ts";
import { importProblem } from "./import-problem.ts";
import { Imports } from "./imports.ts";
import type { ModuleRunner } from "./module-runner.ts";

export interface Export {
  /** The first that exports it. */
  file: string;
  value: unknown;
  /** Of the modules that export it, and of all that they import. */
  codeDigest?: string | undefined;
}

/** To compile and run a module with all that it imports. */
const MODULE_SECONDS = 20;

const nativeCache = createRequire(import.meta.url).cache;
/** The studio's files that modules have imported so far. */
const importedBefore = new Set<string>();

/** Runs a studio's modules afresh, and all they import outside `node_modules`, and gives each exported value once. */
export async function loadModules(paths: string[]): Promise<{ exports: Export[]; problems: Problem[] }> {
  if (paths.length === 0) return { exports: [], problems: [] };
  // It brings a compiler and the whole simulation, which a pack without code has no use for.
  const { ModuleRunner } = await import("./module-runner.ts");
  const runner = new ModuleRunner();
  // jiti leaves JSON and CommonJS imports to Node, which would keep them for good. A hook may have required one since.
  for (const file of importedBefore) delete nativeCache[path.normalize(file)];
  const cachedBefore = new Set(Object.keys(nativeCache));
  const exporters = new Map<unknown, string[]>();
  const problems = new Map<string, Problem>();
  const run = (file: string): unknown => withinSeconds(MODULE_SECONDS, () => runner.run(file, realName(file)));
  for (const file of paths) {
    try {
      for (const value of new Set(exportedValues(run(file))))
        exporters.set(value, [...(exporters.get(value) ?? []), file]);
    } catch (error) {
      const problem = importProblem(file, error, Object.keys(runner.cache).filter(isOwn));
      problem.file = paths.find((given) => realName(given) === problem.file) ?? problem.file;
      problems.set(formatProblem(problem), problem);
      forgetUnfinished(runner.cache);
    }
  }
  const leftToNode = Object.keys(nativeCache).filter((file) => !cachedBefore.has(file) && isOwn(file));
  for (const file of leftToNode) delete nativeCache[file];

  const exports: Export[] = Array.from(exporters, ([value, [file = ""]]) => ({ file, value }));
  if (problems.size > 0) return { exports, problems: [...problems.values()] };
  try {
    const digestOf = digester(runner, paths, leftToNode);
    for (const each of exports) each.codeDigest = digestOf(exporters.get(each.value) ?? []);
    return { exports, problems: [] };
  } catch (error) {
    return { exports, problems: [unreadable((error as NodeJS.ErrnoException).path ?? paths[0] ?? "", error)] };
  }
}

function digester(runner: ModuleRunner, paths: string[], leftToNode: string[]): (modules: string[]) => string {
  const imports = new Imports(runner);
  const reached = imports.reachedFrom(paths.map(realName));
  // Such a file was imported by a name that was worked out, and any of the modules may use it.
  const untraced = [...Object.keys(runner.cache).filter(isOwn), ...leftToNode.map(realName)].filter(
    (file) => !reached.has(file),
  );
  for (const file of reached) if (isOwn(file)) importedBefore.add(file);
  return (modules) => imports.digestOf([...modules.map(realName), ...untraced]);
}

/** As jiti names a file: links resolved, forward slashes. */
function realName(file: string): string {
  try {
    return realpathSync(file).replaceAll(path.sep, "/");
  } catch {
    return file;
  }
}

function exportedValues(exports: unknown): unknown[] {
  if (typeof exports !== "object" || exports === null) return [exports];
  const values = Object.values(exports);
  // CommonJS does not say whether `module.exports` is one mechanic or holds several; a mechanic has a text id.
  const holdsSeveral = "__esModule" in exports || values.every((value) => typeof value !== "string");
  return (holdsSeveral ? values : [exports]).flat(Number.POSITIVE_INFINITY);
}

/** So that the next module to import one of them meets the same error, not half of its exports. */
function forgetUnfinished(cache: ModuleCache): void {
  for (const [file, module] of Object.entries(cache)) if (!module.loaded) delete cache[file];
}

function isOwn(file: string): boolean {
  return !/[\\/]node_modules[\\/]/.test(file);
}
