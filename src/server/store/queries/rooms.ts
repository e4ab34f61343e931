import type { Kysely, Transaction } from "kysely";
import type { JournalEntry } from "../../../run/journal.ts";
import type { RunResult } from "../../../schema/index.ts";
import { storeResults } from "../../recovery/saving/changes.ts";
import type { Store, Tables } from "../index.ts";
import { findResult } from "./results.ts";

// How a room passes from one process to another. Its `lease` is null while it is an orphan, and its `handover` goes
//
//     null → offered → taken → ready → null, under the successor's lease        taken → refused
//
// Every write here can be repeated.

type Db = Kysely<Tables>;
type Trx = Transaction<Tables>;
export type Row = Tables["rooms"];

export interface Vacancy extends Pick<Row, "id" | "lease" | "run_id" | "generation" | "strikes"> {
  /** 1 or 0. */
  is_saved: number;
}

/** Orphans and offers. Lobbies come first since they cost nothing, and then runs whose players are waiting. */
export async function listVacancies(db: Db): Promise<Vacancy[]> {
  const rows = await db
    .selectFrom("rooms")
    .select(["id", "lease", "run_id", "generation", "strikes"])
    .select((row) => row.case().when("saved", "is", null).then(row.lit(0)).else(row.lit(1)).end().as("is_saved"))
    .where((row) => row.or([row("lease", "is", null), row("handover", "=", "offered")]))
    .execute();
  const rank = ({ run_id, lease }: Vacancy): number => (run_id === null ? 0 : lease === null ? 1 : 2);
  return rows.sort((a, b) => rank(a) - rank(b) || a.strikes - b.strikes);
}

export function readRoom(db: Db, id: string): Promise<Row | undefined> {
  return db.selectFrom("rooms").selectAll().where("id", "=", id).executeTakeFirst();
}

export function readOwners(db: Db, id: string): Promise<Pick<Row, "lease" | "successor"> | undefined> {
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

export async function readContent(db: Db, hash: string): Promise<string | undefined> {
  return (await db.selectFrom("contents").select("json").where("hash", "=", hash).executeTakeFirst())?.json;
}

/** Of the last level that began by this tick. The first has none. */
export async function readLevelStart(db: Db, runId: string, tick: number): Promise<string | undefined> {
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

export function readJournal(db: Db, runId: string, afterTick: number, limit: number): Promise<JournalEntry[]> {
  return db
    .selectFrom("journal")
    .select(["last_tick as lastTick", "batch", "level_start as levelStart"])
    .where("run_id", "=", runId)
    .where("last_tick", ">", afterTick)
    .orderBy("last_tick")
    .limit(limit)
    .execute();
}

/** Takes an orphan, with a strike against it that stays if this process dies while it catches up. */
export async function claim(trx: Trx, lease: string, { id, generation, strikes }: Row): Promise<boolean> {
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

/** A successor says how it has got on. Unless it is ready, it is a successor no more. */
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

/** Makes an orphan of a room that this process has and will not restore. */
export async function release(trx: Trx, lease: string, { id, strikes }: Row): Promise<void> {
  await trx
    .updateTable("rooms")
    .set({ lease: null, strikes })
    .where("id", "=", id)
    .where("lease", "=", lease)
    .execute();
}

/** Ends a room that is this process's or nobody's. Returns its checkpoint, if this try or the `earlier` made that a result. */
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
  return result && (await storeResults(trx, [result])).length === 0 ? result : undefined;
}

export function listOwn(db: Db, lease: string): Promise<Pick<Row, "id" | "successor" | "handover">[]> {
  return db.selectFrom("rooms").select(["id", "successor", "handover"]).where("lease", "=", lease).execute();
}

export async function offer(trx: Trx, lease: string, ids: string[]): Promise<void> {
  await trx
    .updateTable("rooms")
    .set({ handover: "offered" })
    .where("id", "in", ids)
    .where("lease", "=", lease)
    .where("successor", "is", null)
    .execute();
}

/** Whether another process is running, and is not draining itself. */
export async function hasPeer(db: Db, lease: string, nowMs: Store["nowMs"]): Promise<boolean> {
  const peer = await db
    .selectFrom("leases")
    .select("token")
    .where("token", "!=", lease)
    .where("is_draining", "=", 0)
    .where("expires_ms", ">", nowMs)
    .limit(1)
    .executeTakeFirst();
  return peer !== undefined;
}
