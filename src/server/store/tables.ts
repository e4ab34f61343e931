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
    /** Asked for while it was being sent: should that attempt fail, the next follows at once. */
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
  /** One row, on the wall clock. No result will get a cursor with an earlier time, whatever that does. */
  cursor_floor: { floor_ms: number };
  idempotency_keys: { key: string; value: string; expires_ms: number };
  leases: { token: string; process_id: string; expires_ms: number; is_draining: number };
  rooms: {
    id: string;
    lease: string | null;
    successor: string | null;
    handover: string | null;
    generation: number;
    strikes: number;
    run_id: string | null;
    content_hash: string;
    /** Null if the room cannot be restored. */
    saved: string | null;
    checkpoint: string | null;
  };
  journal: { run_id: string; last_tick: number; batch: string; level_start: string | null };
  contents: { hash: string; json: string };
  /** Those that have come from a data folder. One that has closed since must not come again. */
  copied_rooms: { id: string };
  replays: { run_id: string; size: number; written_ms: number };
  replay_chunks: { run_id: string; position: number; bytes: Uint8Array };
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
