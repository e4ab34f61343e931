import { type Controls, TICKS_PER_SECOND } from "../../../src/client/index.ts";

const LINGER_TICKS = 3 * TICKS_PER_SECOND;

/** A first look at the controls. It goes by the fight's clock, so it waits for as long as a start is held. */
export class Lesson {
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
