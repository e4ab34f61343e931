import type { Kysely, Transaction } from "kysely";
import type { JournalEntry } from "../../../run/journal.ts";
import { batchesOf, type Tables } from "../tables.ts";

/** Rows are a few kilobytes each, and a statement has to finish in time. */
const ROWS_PER_STATEMENT = 200;

/** Writing a row again changes nothing. */
export async function appendJournal(trx: Transaction<Tables>, rows: readonly Tables["journal"][]): Promise<void> {
  for (const batch of batchesOf(rows, ROWS_PER_STATEMENT))
    await trx
      .insertInto("journal")
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

export async function deleteJournals(trx: Transaction<Tables>, runIds: readonly string[]): Promise<void> {
  for (const batch of batchesOf(runIds)) await trx.deleteFrom("journal").where("run_id", "in", batch).execute();
}

/** Of the last level that began by this tick. The first has none. */
export async function readLevelStart(db: Kysely<Tables>, runId: string, tick: number): Promise<string | undefined> {
  const row = await db
    .selectFrom("journal")
    .select("level_start")
    .where("run_id", "=", runId)
    .where("last_tick", "<=", tick)
    .where("level_start", "is not", null)
    .orderBy("last_tick", "desc")
    .limit(1)
    .executeTakeFirst();
  return row?.level_start ?? undefined;
}

export function readJournal(
  db: Kysely<Tables>,
  runId: string,
  afterTick: number,
  limit: number,
): Promise<JournalEntry[]> {
  return db
    .selectFrom("journal")
    .select(["last_tick as lastTick", "batch", "level_start as levelStart"])
    .where("run_id", "=", runId)
    .where("last_tick", ">", afterTick)
    .orderBy("last_tick")
    .limit(limit)
    .execute();
}
