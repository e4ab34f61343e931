import { existsSync } from "node:fs";
import path from "node:path";
import type { FSWatcher } from "chokidar";
import { isSkipped, mayBeNamed, roleOf } from "./file-names.ts";
import { MAX_NESTING } from "./limits.ts";

const QUIET_MS = 100;

/** Reading the pack reports these; they do not stop the rest of it from being watched. */
const PACK_ERRORS = new Set(["ENOENT", "ENOTDIR", "ELOOP", "EACCES", "EPERM"]);

/** Calls `onChange` once after each burst of changes to the packs' content, code, maps or assets. Resolves when it is watching. */
export async function watchPack(folders: string[], onChange: () => void): Promise<{ close(): Promise<void> }> {
  if (folders.length === 0) return { close: async () => {} };
  const roots = folders.map((folder) => path.resolve(folder));
  let closed = false;
  let timer: NodeJS.Timeout | undefined;
  let watcher = openWatcher(roots, awaitQuiet);

  function awaitQuiet(): void {
    clearTimeout(timer);
    if (!closed) timer = setTimeout(reopenAndReport, QUIET_MS);
  }

  // chokidar loses a folder that is replaced in one go, as git does. Reporting after reopening leaves no gap.
  async function reopenAndReport(): Promise<void> {
    watcher = watcher.then((stale) => stale.close()).then(() => openWatcher(roots, awaitQuiet));
    await watcher;
    if (!closed) onChange();
  }

  await watcher;
  return {
    async close(): Promise<void> {
      closed = true;
      clearTimeout(timer);
      await (await watcher).close();
    },
  };
}

async function openWatcher(roots: string[], onEvent: () => void): Promise<FSWatcher> {
  const { watch } = await import("chokidar");
  const watcher = watch([...new Set(roots.map(nearestExisting))], {
    ignoreInitial: true,
    depth: MAX_NESTING + 1,
    // Its own handling of atomic saves only delays events that the quiet period joins anyway.
    atomic: false,
    ignored: (file, stats) => !matters(roots, file, stats?.isFile() ?? false),
  });
  for (const event of ["add", "change", "unlink", "unlinkDir"] as const) watcher.on(event, onEvent);
  watcher.on("error", (error) => {
    const { code = "", message } = error as NodeJS.ErrnoException;
    if (!PACK_ERRORS.has(code)) process.emitWarning(`Some saves will not reload the pack: ${message}`);
  });
  await new Promise<void>((resolve) => watcher.once("ready", resolve));
  return watcher;
}

/** Only a folder above it sees a deleted pack come back. */
function nearestExisting(folder: string): string {
  const parent = path.dirname(folder);
  return existsSync(folder) || parent === folder ? folder : nearestExisting(parent);
}

/** Logs and databases inside a pack's folder must not restart the fight. */
function matters(roots: string[], file: string, isFile: boolean): boolean {
  return roots.some((root) => {
    const names = path.relative(root, file).split(path.sep);
    // The pack's own folder, or one above it.
    if (names.every((name) => name === "" || name === "..")) return true;
    return !isSkipped(names) && !(isFile && roleOf(names) === "other" && !mayBeNamed(file));
  });
}
