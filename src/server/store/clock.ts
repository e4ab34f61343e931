import { type RawBuilder, sql, type Transaction } from "kysely";
import type { Tables } from "./tables.ts";

/** How often the steady clock is advanced. */
export const ADVANCE_EVERY_MS = 400;
/** How far it follows the wall clock between two advances, and so the most that a jump can move it by. */
const MAX_GAP_MS = 1000;

/** The database's wall clock, for dates. The view hides each database's own SQL for it. */
export const WALL_MS: RawBuilder<number> = sql`(select now_ms from clock)`;

/** The store's steady clock, for all that expires or falls due. It is shared by all processes, and never jumps. */
export const NOW_MS: RawBuilder<number> = sql`(select ${advancedBy(sql.lit(0), sql.lit(MAX_GAP_MS))} from steady_clock, clock)`;

type Work<T> = (trx: Transaction<Tables>) => Promise<T>;

/**
 * Advances the steady clock by the wall-clock time since any process last did, clamped to ignore jumps. A data folder
 * may go without writes for long, so there the bounds come from this process's monotonic clock.
 */
export class SteadyClock {
  readonly #isShared: boolean;
  #advancedAtMs: number | undefined;

  constructor(isShared: boolean) {
    this.#isShared = isShared;
  }

  get isDue(): boolean {
    return this.#advancedAtMs === undefined || performance.now() - this.#advancedAtMs >= ADVANCE_EVERY_MS;
  }

  /** Does the work in a transaction that first advances the clock. */
  async advanceBefore<T>(transact: (work: Work<T>) => Promise<T>, work: Work<T>): Promise<T> {
    let atMs = 0;
    const outcome = await transact(async (trx) => {
      atMs = performance.now();
      const steadyMs = advancedBy(...this.#boundsAt(atMs));
      await sql`update steady_clock set steady_ms = ${steadyMs}, wall_ms = now_ms from clock`.execute(trx);
      return work(trx);
    });
    this.#advancedAtMs = atMs;
    return outcome;
  }

  #boundsAt(atMs: number): [leastMs: number, mostMs: number] {
    // Only the wall clock knows for how long no process has been running.
    if (this.#advancedAtMs === undefined) return [0, Number.MAX_SAFE_INTEGER];
    // Catching up after a stall would cut short the leases that were renewed during it.
    if (this.#isShared) return [0, MAX_GAP_MS];
    const elapsedMs = Math.round(atMs - this.#advancedAtMs);
    return [Math.max(0, elapsedMs - MAX_GAP_MS), Math.max(MAX_GAP_MS, elapsedMs)];
  }
}

function advancedBy(least: number | RawBuilder<number>, most: number | RawBuilder<number>): RawBuilder<number> {
  const passed = sql`now_ms - wall_ms`;
  return sql`steady_ms + case when ${passed} < ${least} then ${least} when ${passed} > ${most} then ${most} else ${passed} end`;
}
