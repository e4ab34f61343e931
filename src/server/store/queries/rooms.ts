import { type Kysely, sql, type Transaction } from "kysely";
import type { RunResult } from "../../../schema/index.ts";
import { NOW_MS } from "../clock.ts";
import { batchesOf, type Tables } from "../tables.ts";
import { deleteJournals } from "./journal.ts";
import { findResult, insertResult } from "./results.ts";

// How a room passes from one process to another. Its `lease` is null while it is an orphan, and its `handover` goes
//
//     null → offered → taken → ready → null, under the successor's lease        taken → refused
//
// Every write here is idempotent. An argument called `lease` is the token of the calling process's lease.

type Db = Kysely<Tables>;
type Trx = Transaction<Tables>;
export type RoomRow = Tables["rooms"];

/** The columns that a room's owner writes. The others say who that is. */
export type RoomFields = Omit<RoomRow, "lease" | "successor" | "handover">;

/** Rows are a few kilobytes each, and a statement has to finish in time. */
const ROWS_PER_STATEMENT = 200;

/** An orphan, or a room that its owner has offered. */
export interface AvailableRoom extends Pick<RoomRow, "id" | "lease" | "run_id" | "generation" | "strikes"> {
  /** 1 or 0. */
  is_saved: number;
}

/** Lobbies come first since they cost nothing to restore, then orphaned runs, whose players are waiting. */
export async function listAvailableRooms(db: Db): Promise<AvailableRoom[]> {
  const rows = await db
    .selectFrom("rooms")
    .select(["id", "lease", "run_id", "generation", "strikes"])
    .select((row) => row.case().when("saved", "is", null).then(row.lit(0)).else(row.lit(1)).end().as("is_saved"))
    .where((row) => row.or([row("lease", "is", null), row("handover", "=", "offered")]))
    .execute();
  const rank = ({ run_id, lease }: AvailableRoom): number => (run_id === null ? 0 : lease === null ? 1 : 2);
  return rows.sort((a, b) => rank(a) - rank(b) || a.strikes - b.strikes);
}

export function readRoom(db: Db, id: string): Promise<RoomRow | undefined> {
  return db.selectFrom("rooms").selectAll().where("id", "=", id).executeTakeFirst();
}

export function readOwners(db: Db, id: string): Promise<Pick<RoomRow, "lease" | "successor"> | undefined> {
  return db.selectFrom("rooms").select(["lease", "successor"]).where("id", "=", id).executeTakeFirst();
}

export async function isAnyRestorable(db: Db, ids: string[]): Promise<boolean> {
  const rows = await db
    .selectFrom("rooms")
    .select("id")
    .where("id", "in", ids)
    .where("saved", "is not", null)
    .execute();
  return rows.length > 0;
}

/** Leaves alone a row that is under another lease. */
export async function upsertRooms(trx: Trx, lease: string, rooms: readonly RoomFields[]): Promise<void> {
  const columns = ["strikes", "run_id", "content_hash", "saved", "checkpoint"];
  const update = Object.fromEntries(columns.map((column) => [column, sql.ref(`excluded.${column}`)]));
  for (const batch of batchesOf(rooms, ROWS_PER_STATEMENT))
    await trx
      .insertInto("rooms")
      .values(batch.map((room) => ({ ...room, lease })))
      .onConflict((conflict) =>
        conflict.column("id").doUpdateSet(update).whereRef("rooms.lease", "=", "excluded.lease"),
      )
      .execute();
}

export async function deleteRooms(trx: Trx, lease: string, ids: readonly string[]): Promise<void> {
  for (const batch of batchesOf(ids))
    await trx.deleteFrom("rooms").where("id", "in", batch).where("lease", "=", lease).execute();
}

/** Each passes to its successor, or becomes an orphan if it has none. */
export async function transferRooms(trx: Trx, lease: string, ids: readonly string[]): Promise<void> {
  for (const batch of batchesOf(ids))
    await trx
      .updateTable("rooms")
      .set({ lease: sql`successor`, successor: null, handover: null, generation: sql`generation + 1` })
      .where("id", "in", batch)
      .where("lease", "=", lease)
      .execute();
}

/**
 * Replaces the runs' journals with their results. Returns the duplicates: those whose run had another result already.
 * Call it last in a transaction, since results are numbered under a lock that all processes share.
 */
export async function finishRuns(trx: Trx, results: readonly RunResult[]): Promise<RunResult[]> {
  const runIds = results.map(({ id }) => id);
  await deleteJournals(trx, runIds);
  const duplicates: RunResult[] = [];
  for (const result of results) if (!(await insertResult(trx, result))) duplicates.push(result);
  return duplicates;
}

/** Takes an orphan. It adds a strike in advance, which stays if this process dies while the run catches up. */
export async function claimOrphan(trx: Trx, lease: string, { id, generation, strikes }: RoomRow): Promise<boolean> {
  await trx
    .updateTable("rooms")
    .set({ lease, successor: null, handover: null, generation: generation + 1, strikes: strikes + 1 })
    .where("id", "=", id)
    .where("lease", "is", null)
    .where("generation", "=", generation)
    .execute();
  return (await readOwners(trx, id))?.lease === lease;
}

export async function takeOffer(trx: Trx, lease: string, id: string): Promise<boolean> {
  await trx
    .updateTable("rooms")
    .set({ successor: lease, handover: "taken" })
    .where("id", "=", id)
    .where("handover", "=", "offered")
    .execute();
  return (await readOwners(trx, id))?.successor === lease;
}

/** A successor reports that it has caught up (`ready`), or withdraws: to let another try (`offered`), or for good. */
export async function answerOffer(
  trx: Trx,
  lease: string,
  id: string,
  handover: "ready" | "offered" | "refused",
): Promise<void> {
  await trx
    .updateTable("rooms")
    .set({ handover, successor: handover === "ready" ? lease : null })
    .where("id", "=", id)
    .where("successor", "=", lease)
    .execute();
}

/** Makes an orphan again of a room that this process has taken and will not restore. It resets the strikes. */
export async function releaseOrphan(trx: Trx, lease: string, { id, strikes }: RoomRow): Promise<void> {
  await trx
    .updateTable("rooms")
    .set({ lease: null, strikes })
    .where("id", "=", id)
    .where("lease", "=", lease)
    .execute();
}

/**
 * Deletes a room that is this process's or nobody's, and stores its checkpoint as the result. Returns that, if it was
 * stored. On a retry, `earlier` is what the last attempt returned, which may have been committed.
 */
export async function giveUp(trx: Trx, lease: string, id: string, earlier?: RunResult): Promise<RunResult | undefined> {
  const row = await trx
    .deleteFrom("rooms")
    .where("id", "=", id)
    .where((room) => room.or([room("lease", "is", null), room("lease", "=", lease)]))
    .returning("checkpoint")
    .executeTakeFirst();
  if (!row && earlier)
    return (await findResult(trx, earlier.id))?.json === JSON.stringify(earlier) ? earlier : undefined;
  const result: RunResult | undefined = row?.checkpoint ? JSON.parse(row.checkpoint) : undefined;
  return result && (await finishRuns(trx, [result])).length === 0 ? result : undefined;
}

export function listOwnRooms(db: Db, lease: string): Promise<Pick<RoomRow, "id" | "successor" | "handover">[]> {
  return db.selectFrom("rooms").select(["id", "successor", "handover"]).where("lease", "=", lease).execute();
}

export async function offerRooms(trx: Trx, lease: string, ids: string[]): Promise<void> {
  await trx
    .updateTable("rooms")
    .set({ handover: "offered" })
    .where("id", "in", ids)
    .where("lease", "=", lease)
    .where("successor", "is", null)
    .execute();
}

/** Whether another process is running, and is not draining itself. */
export async function hasActivePeer(db: Db, lease: string): Promise<boolean> {
  const peer = await db
    .selectFrom("leases")
    .select("token")
    .where("token", "!=", lease)
    .where("is_draining", "=", 0)
    .where("expires_ms", ">", NOW_MS)
    .limit(1)
    .executeTakeFirst();
  return peer !== undefined;
}
