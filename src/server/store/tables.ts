import { type Generated, type RawBuilder, sql } from "kysely";

/** The tables as the last migration leaves them. Unless it says otherwise, a column that ends in `_ms` is a time on the steady clock. */
export interface Tables {
  results: {
    id: string;
    cursor: string;
    stored_at: string;
    json: string;
    attempts: Generated<number>;
    delivered_at: string | null;
    last_error: string | null;
    /** When it is next sent. While it is claimed, when the claim runs out. */
    due_ms: Generated<number>;
    /** Set while a process is sending it. */
    claim: string | null;
    /** 1 if a delivery was requested while one was in flight. Should that one fail, the next follows at once. */
    is_urgent: Generated<number>;
    /** From the webhook's `Retry-After`. A start or a shutdown does not cut it short. */
    not_before_ms: Generated<number>;
  };
  /** One row. Until then, no process sends anything to the webhook. */
  webhook_pause: { until_ms: number };
  /** One row: the steady clock and the wall clock, when the first was last advanced. */
  steady_clock: { steady_ms: number; wall_ms: number };
  /** What a result can be filtered by. */
  result_tags: { tag: string; cursor: string };
  /** One row, on the wall clock. No result will get a cursor with an earlier time, even if that clock goes back. */
  cursor_floor: { floor_ms: number };
  idempotency_keys: { key: string; value: string; expires_ms: number };
  leases: { token: string; process_id: string; expires_ms: number; is_draining: number };
  rooms: {
    id: string;
    /** Its owner's token. Null while it is an orphan. */
    lease: string | null;
    /** The token of the process that is catching up to take it over. */
    successor: string | null;
    /** The state of its handover: see `queries/rooms.ts`. */
    handover: string | null;
    /** How many times it has been restored. */
    generation: number;
    /** How many processes have died restoring its run. One is added beforehand, and cleared on success. */
    strikes: number;
    run_id: string | null;
    content_hash: string;
    /** Null if the room cannot be restored. */
    saved: string | null;
    /** The result to store if it is never restored. */
    checkpoint: string | null;
  };
  journal: { run_id: string; last_tick: number; batch: string; level_start: string | null };
  contents: { hash: string; json: string };
  /** Rooms that were copied from a data folder, so that one that has closed since is not copied again. */
  copied_rooms: { id: string };
  replays: { run_id: string; size: number; written_ms: number };
  replay_chunks: { run_id: string; position: number; bytes: Uint8Array };
  /** Written and emptied, to see whether the database takes writes. */
  probe: { filler: Uint8Array };
}

/** SQLite and PostgreSQL have different names for this function. */
export function greater(a: RawBuilder<number>, b: RawBuilder<number>): RawBuilder<number> {
  return sql`case when ${a} > ${b} then ${a} else ${b} end`;
}

/** Both databases limit the parameters of one statement. */
export function* batchesOf<Row>(rows: readonly Row[], size = 1000): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += size) yield rows.slice(start, start + size);
}
