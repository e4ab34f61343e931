import type { Logger } from "pino";
import { checkDatabaseUrl } from "../settings/database-url.ts";
import { SettingsError } from "../settings/settings-error.ts";
import { sqliteDatabase } from "./sqlite.ts";
import { SqlStore, type Store } from "./store.ts";

export { startPruning } from "./pruning.ts";
export { appendReplayChunks, type ReplayChunk, readReplay, replaySize, truncateReplay } from "./queries/replays.ts";
export { insertResult } from "./queries/results.ts";
export type { Store, Transactions } from "./store.ts";
export { StoreError } from "./store-error.ts";
export { batchesOf, type Tables } from "./tables.ts";

/** A data folder, for this process alone, or the URL of a PostgreSQL database. */
export type StoreLocation = { data: string } | { database: string };

/** Migrates the database to this release's version. */
export async function openStore(location: StoreLocation, log: Logger): Promise<Store> {
  if ("data" in location) return SqlStore.open(sqliteDatabase(location.data), log);
  const problem = checkDatabaseUrl(location.database);
  if (problem) throw new SettingsError(`The database's address ${problem}`);
  const { postgresDatabase } = await import("./postgres.ts");
  return SqlStore.open(postgresDatabase(location.database), log);
}
