import { setImmediate as nextTurn } from "node:timers/promises";
import { TICKS_PER_SECOND } from "../motion/index.ts";
import { TICKS_PER_PATCH } from "../schema/index.ts";

/** The time from one patch to the next. */
export const PATCH_MS = (1000 * TICKS_PER_PATCH) / TICKS_PER_SECOND;
/** After this much work, sockets get a turn. */
const SLICE_MS = 4;
/** Time lost beyond this is not made up for: fights slow down rather than jump. */
const MAX_BACKLOG_MS = 2 * PATCH_MS;

export interface Scheduled {
  /** One tick. It must not throw. */
  step(): void;
}

/**
 * Steps every room from one timer, on the monotonic clock. A room costs most when its memory has gone cold, so it is
 * given both ticks of a patch at once. Nothing is sent between those two, so nobody waits longer for it.
 */
export class Scheduler {
  readonly #rooms = new Set<Scheduled>();
  #isRunning = false;
  #isInRound = false;

  add(room: Scheduled): void {
    this.#rooms.add(room);
    if (!this.#isRunning) this.#awaitRound(performance.now() + PATCH_MS);
  }

  delete(room: Scheduled): void {
    this.#rooms.delete(room);
  }

  /** Does long work in slices, and only between rounds, so that rooms keep their pace. */
  async inSpareTime(work: Iterator<unknown>, signal: AbortSignal, afterEach?: () => void): Promise<void> {
    for (let endMs = performance.now() + SLICE_MS; !work.next().done; ) {
      afterEach?.();
      if (performance.now() < endMs) continue;
      do await nextTurn(undefined, { signal });
      while (this.#isInRound);
      endMs = performance.now() + SLICE_MS;
    }
  }

  #awaitRound(dueMs: number): void {
    this.#isInRound = false;
    this.#isRunning = this.#rooms.size > 0;
    if (!this.#isRunning) return;
    setTimeout(() => this.#runSlice(this.#rooms.values(), dueMs), Math.max(0, dueMs - performance.now()));
  }

  #runSlice(waiting: Iterator<Scheduled>, dueMs: number): void {
    const endMs = performance.now() + SLICE_MS;
    this.#isInRound = true;
    for (let next = waiting.next(); !next.done; next = waiting.next()) {
      for (let tick = 0; tick < TICKS_PER_PATCH; tick++) next.value.step();
      if (performance.now() >= endMs) return void setImmediate(() => this.#runSlice(waiting, dueMs));
    }
    this.#awaitRound(Math.max(dueMs + PATCH_MS, performance.now() - MAX_BACKLOG_MS));
  }
}
