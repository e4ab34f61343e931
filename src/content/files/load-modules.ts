import { readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { Jiti, ModuleCache } from "jiti";
import * as zod from "zod";
import * as sim from "../../sim/index.ts";
import { formatProblem, type Problem } from "../problem.ts";
import { importProblem } from "./import-problem.ts";

const nativeCache = createRequire(import.meta.url).cache;

/** Runs a studio's modules afresh, and all they import outside `node_modules`, and gives each exported value once. */
export async function loadModules(
  paths: string[],
): Promise<{ exports: { file: string; value: unknown }[]; problems: Problem[] }> {
  if (paths.length === 0) return { exports: [], problems: [] };
  const { createJiti } = await import("jiti");
  const jiti = createJiti(import.meta.url, {
    fsCache: false,
    moduleCache: false,
    tryNative: false,
    // Parameters are zod schemas, so a pack without `node_modules` needs zod as well.
    virtualModules: { "bossroom/sim": sim, zod },
  });

  // Shared by this load alone, so a file that several modules import runs once and its exports keep their identity.
  const cache: ModuleCache = {};
  const cachedBefore = new Set(Object.keys(nativeCache));
  const firstExporters = new Map<unknown, string>();
  const problems = new Map<string, Problem>();
  for (const file of paths) {
    try {
      for (const value of exportedValues(runModule(jiti, file, cache))) {
        if (!firstExporters.has(value)) firstExporters.set(value, file);
      }
    } catch (error) {
      const problem = importProblem(file, error, Object.keys(cache).filter(isOwn));
      problem.file = paths.find((given) => realName(given) === problem.file) ?? problem.file;
      problems.set(formatProblem(problem), problem);
      forgetUnfinished(cache);
    }
  }
  // jiti leaves JSON and CommonJS imports to Node, which would keep them for good.
  for (const file of Object.keys(nativeCache)) if (!cachedBefore.has(file) && isOwn(file)) delete nativeCache[file];

  return {
    exports: Array.from(firstExporters, ([value, file]) => ({ file, value })),
    problems: [...problems.values()],
  };
}

/** Synchronously, because `jiti.import` hands JavaScript modules to Node, which never reads one twice. */
function runModule(jiti: Jiti, file: string, cache: ModuleCache): unknown {
  const filename = realName(file);
  if (!cache[filename]) {
    const ext = path.extname(file).toLowerCase();
    jiti.evalModule(readFileSync(file, "utf8"), { filename, ext, cache, forceTranspile: true });
  }
  return cache[filename]?.exports;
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
