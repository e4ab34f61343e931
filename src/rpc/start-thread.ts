import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";

/** Runs a module of this package in a thread of its own. `name` has no extension, and lies beside `importerUrl`. */
export function startThread(name: string, importerUrl: string, workerData: unknown): Worker {
  const extension = path.extname(importerUrl);
  const file = fileURLToPath(new URL(name + extension, importerUrl));
  const options = { workerData, execArgv: [] };
  if (extension === ".js") return new Worker(file, options);
  // Run from source, a thread does not inherit the loader that reads TypeScript.
  const [loader, entry] = [createRequire(importerUrl).resolve("tsx/cjs"), file].map((each) => JSON.stringify(each));
  return new Worker(`require(${loader}); require(${entry});`, { ...options, eval: true });
}
