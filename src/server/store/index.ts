import type { Logger } from "pino";
import { checkDatabaseUrl } from "../settings/database-url.ts";
import { SettingsError } from "../settings-error.ts";
import { sqliteEngine } from "./sqlite.ts";
import { SqlStore, type Store } from "./store.ts";

export { checkDatabaseUrl } from "../settings/database-url.ts";
export { StoreError } from "./engine.ts";
export { startPruning } from "./pruning.ts";
export { appendReplayChunks, cutReplay, type ReplayChunk, readReplay, replaySize } from "./queries/replays.ts";
export { insertResult } from "./queries/results.ts";
export type { Store, Transactions } from "./store.ts";
export { batchesOf, type Tables } from "./tables.ts";

/** A data folder, for this process alone, or the URL of a PostgreSQL database. */
export type StorePlace = { data: string } | { database: string };

/** Brings the database up to this release's version. */
export async function openStore(place: StorePlace, log: Logger): Promise<Store> {
  if ("data" in place) return SqlStore.open(sqliteEngine(place.data), log);
  const problem = checkDatabaseUrl(place.database);
  if (problem) throw new SettingsError(`The database's address ${problem}`);
  const { postgresEngine } = await import("./postgres.ts");
  return SqlStore.open(postgresEngine(place.database), log);
}
