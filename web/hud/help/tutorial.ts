import { type Controls, TICKS_PER_SECOND } from "../../../src/client/index.ts";

const LINGER_TICKS = 3 * TICKS_PER_SECOND;

/** Decides when a new player has learnt the controls. It counts ticks, so it waits through the intro. */
export class Tutorial {
  #hasMoved = false;
  #hasFired = false;
  #learntTick: number | undefined;

  /** It is over a little after the player has both moved and fired. */
  isOver({ moveX, moveY, fire }: Controls, tick: number): boolean {
    this.#hasMoved ||= moveX !== 0 || moveY !== 0;
    this.#hasFired ||= fire;
    if (!this.#hasMoved || !this.#hasFired) return false;
    // The tick starts again with each run.
    this.#learntTick = Math.min(tick, this.#learntTick ?? tick);
    return tick >= this.#learntTick + LINGER_TICKS;
  }
}
