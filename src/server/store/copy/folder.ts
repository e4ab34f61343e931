import { existsSync } from "node:fs";
import { copyFile, mkdtemp, readdir, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { pino } from "pino";
import { REPLAY_EXTENSION } from "../../../replay/format/index.ts";
import { SettingsError } from "../../settings/settings-error.ts";
import { lockFolder } from "../data-file.ts";
import { openStore, type Store } from "../index.ts";
import { type CopyCounts, copyKeys, copyReplay, copyResults, copyRooms } from "./rows.ts";

export type CopyReport = Record<"results" | "replays" | "keys" | "rooms", CopyCounts>;

/** Adds to a database all that a data folder has and it lacks. The folder is only read, and no server may be using it. */
export async function copyFolder(folder: string, target: Store): Promise<CopyReport> {
  if (!existsSync(path.join(folder, "results.db")))
    throw new SettingsError(`${folder} is not a data folder: it has no results.db.`);
  const lock = lockFolder(folder, "Stop it first.");
  try {
    return await withTemporaryCopy(folder, async (source) => ({
      // A result names its replay, and a room is taken as soon as it is there, so each comes after what it needs.
      replays: await copyReplays(path.join(folder, "replays"), target),
      results: await copyResults(source, target),
      keys: await copyKeys(source, target),
      rooms: await copyRooms(source, target),
    }));
  } finally {
    lock.close();
  }
}

/** Opening the folder's own file would migrate it, and the release that wrote it could not open it again. */
async function withTemporaryCopy<T>(folder: string, work: (source: Store) => Promise<T>): Promise<T> {
  const data = await mkdtemp(path.join(tmpdir(), "bossroom-copy-"));
  let source: Store | undefined;
  try {
    for (const name of ["results.db", "results.db-wal"])
      if (existsSync(path.join(folder, name))) await copyFile(path.join(folder, name), path.join(data, name));
    source = await openStore({ data }, pino({ level: "silent" })).catch((error: Error) => {
      throw new SettingsError(error.message.replaceAll(data, folder));
    });
    return await work(source);
  } finally {
    await source?.close();
    await rm(data, { recursive: true, force: true });
  }
}

async function copyReplays(folder: string, target: Store): Promise<CopyCounts> {
  const counts = { copied: 0, skipped: 0 };
  for (const name of existsSync(folder) ? await readdir(folder) : []) {
    const file = path.join(folder, name);
    const stats = name.endsWith(REPLAY_EXTENSION) ? await stat(file) : undefined;
    if (!stats?.isFile() || stats.size === 0) continue;
    const isCopied = await copyReplay(
      target,
      path.basename(name, REPLAY_EXTENSION),
      await readFile(file),
      Math.max(0, Date.now() - stats.mtimeMs),
    );
    counts[isCopied ? "copied" : "skipped"]++;
  }
  return counts;
}
