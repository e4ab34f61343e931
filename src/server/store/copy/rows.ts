import { sql, type Transaction } from "kysely";
import { NOW_MS, WALL_MS } from "../clock.ts";
import { cursorAt, timeMsOf } from "../cursor.ts";
import { listResults, type ResultRow, tagResults } from "../queries/results.ts";
import type { Store } from "../store.ts";
import { batchesOf, type Tables } from "../tables.ts";

export interface CopyCounts {
  copied: number;
  /** Those that the target had already. */
  skipped: number;
}

/** Servers may be using the target, and must not wait long for it. */
const ROWS_AT_ONCE = 200;
const CHUNK_BYTES = 256 * 1024;

export async function copyResults(source: Store, target: Store): Promise<CopyCounts> {
  const counts = { copied: 0, skipped: 0 };
  for (let after = ""; ; ) {
    const rows = await source.read((db) => listResults(db, after, ROWS_AT_ONCE, {}));
    const last = rows.at(-1);
    if (!last) return counts;
    after = last.cursor;
    const copied = await target.write((trx) => addResults(trx, rows));
    counts.copied += copied;
    counts.skipped += rows.length - copied;
  }
}

/**
 * Results keep their cursors if those come after all that the target has. Otherwise a reader may be past them, so they
 * get new ones, in the same order.
 */
async function addResults(trx: Transaction<Tables>, rows: ResultRow[]): Promise<number> {
  const { floor_ms: floorMs, nowMs } = await trx
    .selectFrom("cursor_floor")
    .select(["floor_ms", WALL_MS.as("nowMs")])
    .forUpdate()
    .executeTakeFirstOrThrow();
  const ids = rows.map(({ id }) => id);
  const known = new Set(
    (await trx.selectFrom("results").select("id").where("id", "in", ids).execute()).map(({ id }) => id),
  );
  const fresh = rows.filter(({ id }) => !known.has(id));
  if (fresh.length === 0) return 0;
  const timesMs = fresh.map(({ cursor }) => timeMsOf(cursor));
  const isInOrder = Math.min(...timesMs) >= floorMs;
  const lastMs = isInOrder ? Math.max(...timesMs) : Math.max(floorMs, nowMs, Math.max(...timesMs) + 1);
  const added = fresh.map((row) => ({
    ...row,
    ...{ due_ms: 0, claim: null, is_urgent: 0, not_before_ms: 0 },
    cursor: isInOrder ? row.cursor : cursorAt(lastMs, row.cursor.slice(0, 128)),
  }));
  await trx.insertInto("results").values(added).execute();
  await tagResults(trx, added);
  await trx
    .updateTable("cursor_floor")
    .set({ floor_ms: lastMs + 1 })
    .execute();
  return added.length;
}

/** A replay that the target has already is left alone, since its run may have gone on there. */
export function copyReplay(target: Store, run_id: string, file: Uint8Array, ageMs: number): Promise<boolean> {
  return target.write(async (trx) => {
    const { numInsertedOrUpdatedRows } = await trx
      .insertInto("replays")
      .values({ run_id, size: file.length, written_ms: sql`${NOW_MS} - ${Math.round(ageMs)}` })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    if (!numInsertedOrUpdatedRows) return false;
    for (let position = 0; position < file.length; position += CHUNK_BYTES) {
      const bytes = file.subarray(position, position + CHUNK_BYTES);
      await trx.insertInto("replay_chunks").values({ run_id, position, bytes }).execute();
    }
    return true;
  });
}

export async function copyKeys(source: Store, target: Store): Promise<CopyCounts> {
  const rows = await source.read((db) =>
    db
      .selectFrom("idempotency_keys")
      .select(["key", "value", sql<number>`expires_ms - ${NOW_MS}`.as("leftMs")])
      .where("expires_ms", ">", NOW_MS)
      .execute(),
  );
  let copied = 0;
  for (const batch of batchesOf(rows, ROWS_AT_ONCE)) {
    const { numInsertedOrUpdatedRows } = await target.write((trx) =>
      trx
        .insertInto("idempotency_keys")
        // Each store has a steady clock of its own.
        .values(batch.map(({ leftMs, ...entry }) => ({ ...entry, expires_ms: sql<number>`${NOW_MS} + ${leftMs}` })))
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirst(),
    );
    copied += Number(numInsertedOrUpdatedRows);
  }
  return { copied, skipped: rows.length - copied };
}

export async function copyRooms(source: Store, target: Store): Promise<CopyCounts> {
  const counts = { copied: 0, skipped: 0 };
  for (const room of await source.read((db) => db.selectFrom("rooms").selectAll().execute())) {
    const { contents, journal } = await source.read(async (db) => ({
      contents: await db.selectFrom("contents").selectAll().where("hash", "=", room.content_hash).execute(),
      journal: await db
        .selectFrom("journal")
        .selectAll()
        .where("run_id", "=", room.run_id ?? "")
        .execute(),
    }));
    const isCopied = await target.write(async (trx) => {
      const { numInsertedOrUpdatedRows } = await trx
        .insertInto("copied_rooms")
        .values({ id: room.id })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirst();
      if (!numInsertedOrUpdatedRows) return false;
      for (const content of contents)
        await trx
          .insertInto("contents")
          .values(content)
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      for (const batch of batchesOf(journal, ROWS_AT_ONCE)) await trx.insertInto("journal").values(batch).execute();
      await trx
        .insertInto("rooms")
        .values({ ...room, lease: null, successor: null, handover: null })
        .execute();
      return true;
    });
    counts[isCopied ? "copied" : "skipped"]++;
  }
  return counts;
}
