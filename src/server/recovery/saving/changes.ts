import { sql, type Transaction } from "kysely";
import { pinContent } from "../../../content/pinned.ts";
import type { RunResult } from "../../../schema/index.ts";
import type { Content } from "../../../sim/definitions/content.ts";
import { appendReplayChunks, batchesOf, insertResult, type ReplayChunk, type Tables } from "../../store/index.ts";

/** Rows of a journal are a few kilobytes each, and a statement has to finish in time. */
const ROWS_A_STATEMENT = 200;

export type RoomRow = Omit<Tables["rooms"], "lease" | "successor" | "handover">;

/** What one room has for the store. It is written whole or not at all, and writing it again changes nothing. */
export interface Changes {
  roomId: string;
  /** Only the latest counts. */
  row?: RoomRow | undefined;
  /** That which the row names. */
  content?: Content | undefined;
  journal: Tables["journal"][];
  chunks: ReplayChunk[];
  /** Of the journal and the chunks. */
  bytes: number;
  results: RunResult[];
  /** The row goes, or passes to its successor or else to whoever finds it. */
  ending?: "closed" | "moved" | undefined;
}

export function noChanges(roomId: string): Changes {
  return { roomId, journal: [], chunks: [], bytes: 0, results: [] };
}

export function isEmpty({ row, bytes, results, ending }: Changes): boolean {
  return !row && bytes === 0 && results.length === 0 && !ending;
}

export function merged(earlier: Changes, later: Changes): Changes {
  return {
    ...(later.row ? later : earlier),
    journal: earlier.journal.concat(later.journal),
    chunks: earlier.chunks.concat(later.chunks),
    bytes: earlier.bytes + later.bytes,
    results: earlier.results.concat(later.results),
    ending: later.ending ?? earlier.ending,
  };
}

/** A few statements, however many rooms there are. Returns the results that another under the same id got in before. */
export async function writeChanges(trx: Transaction<Tables>, lease: string, all: Changes[]): Promise<RunResult[]> {
  const results = all.flatMap((changes) => changes.results);
  const runsOver = new Set(results.map(({ id }) => id));
  const journal = all.flatMap((changes) => changes.journal).filter(({ run_id }) => !runsOver.has(run_id));
  const rows = all.flatMap(({ row, ending }) => (row && ending !== "closed" ? { ...row, lease } : []));
  const idsOf = (how: Changes["ending"]): string[][] => [
    ...batchesOf(all.flatMap(({ roomId, ending }) => (ending === how ? roomId : []))),
  ];

  for (const batch of batchesOf(journal, ROWS_A_STATEMENT))
    await trx
      .insertInto("journal")
      .values(batch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  await appendReplayChunks(
    trx,
    all.flatMap(({ chunks }) => chunks),
  );
  for (const batch of batchesOf(rows, ROWS_A_STATEMENT)) await upsertRooms(trx, batch);
  for (const ids of idsOf("closed"))
    await trx.deleteFrom("rooms").where("id", "in", ids).where("lease", "=", lease).execute();
  for (const ids of idsOf("moved"))
    await trx
      .updateTable("rooms")
      .set({ lease: sql`successor`, successor: null, handover: null, generation: sql`generation + 1` })
      .where("id", "in", ids)
      .where("lease", "=", lease)
      .execute();
  return storeResults(trx, results);
}

/** Call it last in a transaction, since results are numbered under a lock that all processes share. */
export async function storeResults(trx: Transaction<Tables>, results: readonly RunResult[]): Promise<RunResult[]> {
  for (const batch of batchesOf(results.map(({ id }) => id)))
    await trx.deleteFrom("journal").where("run_id", "in", batch).execute();
  const late: RunResult[] = [];
  for (const result of results) if (!(await insertResult(trx, result))) late.push(result);
  return late;
}

export async function writeContent(trx: Transaction<Tables>, content: Content): Promise<void> {
  await trx
    .insertInto("contents")
    .values({ hash: content.hash, json: pinContent(content) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function forgetUnusedContents(trx: Transaction<Tables>): Promise<void> {
  await trx.deleteFrom("contents").where("hash", "not in", trx.selectFrom("rooms").select("content_hash")).execute();
}

async function upsertRooms(trx: Transaction<Tables>, rows: (RoomRow & { lease: string })[]): Promise<void> {
  const columns = ["strikes", "run_id", "content_hash", "saved", "checkpoint"];
  const update = Object.fromEntries(columns.map((column) => [column, sql.ref(`excluded.${column}`)]));
  await trx
    .insertInto("rooms")
    .values(rows)
    .onConflict((conflict) => conflict.column("id").doUpdateSet(update).whereRef("rooms.lease", "=", "excluded.lease"))
    .execute();
}
