import { type Kysely, sql, type Transaction } from "kysely";
import { NOW_MS } from "../clock.ts";
import { batchesOf, greater, type Tables } from "../tables.ts";

export interface ReplayChunk {
  runId: string;
  /** The offset of its first byte in the file. */
  position: number;
  bytes: Uint8Array;
}

/** Two statements, whatever the number of runs. Writing a chunk again changes nothing. */
export async function appendReplayChunks(trx: Transaction<Tables>, chunks: readonly ReplayChunk[]): Promise<void> {
  const sizes = new Map<string, number>();
  const rows = new Map<string, Tables["replay_chunks"]>();
  for (const { runId, position, bytes } of chunks) {
    if (bytes.length === 0) continue;
    sizes.set(runId, Math.max(sizes.get(runId) ?? 0, position + bytes.length));
    rows.set(`${position} ${runId}`, { run_id: runId, position, bytes });
  }
  for (const batch of batchesOf([...sizes])) {
    await trx
      .insertInto("replays")
      .values(batch.map(([run_id, size]) => ({ run_id, size, written_ms: NOW_MS })))
      .onConflict((conflict) =>
        conflict
          .column("run_id")
          .doUpdateSet({ size: greater(sql`replays.size`, sql`excluded.size`), written_ms: sql`excluded.written_ms` }),
      )
      .execute();
  }
  for (const batch of batchesOf([...rows.values()])) {
    await trx
      .insertInto("replay_chunks")
      .values(batch)
      .onConflict((conflict) => conflict.columns(["run_id", "position"]).doUpdateSet({ bytes: sql`excluded.bytes` }))
      .execute();
  }
}

/** In bytes. 0 if there is no such replay. */
export async function replaySize(db: Kysely<Tables>, runId: string): Promise<number> {
  return (await db.selectFrom("replays").select("size").where("run_id", "=", runId).executeTakeFirst())?.size ?? 0;
}

/** Keeps the first `bytes` of a replay. What a chunk has past that is hidden by the size, or by later chunks. */
export async function truncateReplay(trx: Transaction<Tables>, runId: string, bytes: number): Promise<void> {
  await trx.updateTable("replays").set({ size: bytes }).where("run_id", "=", runId).where("size", ">", bytes).execute();
  await trx.deleteFrom("replay_chunks").where("run_id", "=", runId).where("position", ">=", bytes).execute();
}

/** The bytes from `start` up to `end`, or to the end of the replay. Nothing if there is no such replay. */
export async function readReplay(
  db: Kysely<Tables>,
  runId: string,
  start = 0,
  end = Number.MAX_SAFE_INTEGER,
): Promise<Buffer | undefined> {
  const size = await replaySize(db, runId);
  if (size === 0) return undefined;
  const ofRun = db.selectFrom("replay_chunks").where("run_id", "=", runId);
  const first = ofRun.select(sql<number>`coalesce(max(position), 0)`.as("position")).where("position", "<=", start);
  const chunks = await ofRun
    .select(["position", "bytes"])
    .where("position", ">=", first)
    .where("position", "<", end)
    .orderBy("position")
    .execute();
  const range = Buffer.alloc(Math.max(0, Math.min(size, end) - start));
  for (const { position, bytes } of chunks)
    Buffer.from(bytes).copy(
      range,
      Math.max(0, position - start),
      Math.min(bytes.length, Math.max(0, start - position)),
    );
  return range;
}
