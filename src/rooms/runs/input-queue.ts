import { ButtonQueue, type Controls } from "../../motion/index.ts";

/** One client's inputs that have come and have not been taken. */
export interface InputBuffer {
  readonly size: number;
  next(): Controls | undefined;
}

/** About a second. Beyond it the oldest are dropped. */
export const INPUT_BUFFER_SIZE = 32;
/** A spare input rides out jitter, but more that are never needed are only lag. Dropping them corrects the ship. */
const SPARE_INPUTS = 1;
/** Just under half a second. */
const PATIENCE_PATCHES = 7;

/** Takes one input a tick, however many a client sends. */
export class InputQueue {
  readonly #buttons = new ButtonQueue();
  #patchesOver = 0;
  /** Ticks since the last input. Before the first, and between runs, they are too many to be taken for a short stall. */
  #emptyTicks = INPUT_BUFFER_SIZE;
  /** Whether there has been a short stall since inputs were last dropped. */
  #hasStalled = false;

  /** A patch's ticks are stepped together, so only what is left after its last one is spare. */
  take(buffer: InputBuffer, isLastTick: boolean): Controls | undefined {
    let newest = this.#read(buffer);
    if (isLastTick) this.#patchesOver = buffer.size > SPARE_INPUTS ? this.#patchesOver + 1 : 0;
    this.#hasStalled ||= this.#emptyTicks > 1 && this.#emptyTicks < INPUT_BUFFER_SIZE && newest !== undefined;
    this.#emptyTicks = newest ? 0 : this.#emptyTicks + 1;
    if (!newest) return undefined;
    if (this.#patchesOver >= PATIENCE_PATCHES) {
      // A client that has only crept ahead keeps its spare input, or its next slow one would be late.
      const kept = !this.#hasStalled && buffer.size === SPARE_INPUTS + 1 ? SPARE_INPUTS : 0;
      this.#patchesOver = 0;
      this.#hasStalled = false;
      while (buffer.size > kept) newest = this.#read(buffer) ?? newest;
    }
    return this.#buttons.take(newest);
  }

  #read(buffer: InputBuffer): Controls | undefined {
    const controls = buffer.next();
    if (controls) this.#buttons.add(controls);
    return controls;
  }
}
