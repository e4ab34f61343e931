import type { Controls } from "../../motion/index.ts";
import type { ShipInput } from "../../schema/index.ts";
import { toControls } from "../../schema/input.ts";

/** What Colyseus has buffered of one client's inputs. */
export interface InputBuffer {
  readonly size: number;
  next(): ShipInput | undefined;
}

/** About a second. Beyond it Colyseus drops the oldest. */
export const INPUT_BUFFER_SIZE = 32;
/** A spare input rides out jitter, but more that are never needed are only lag. Dropping them corrects the ship. */
const SPARE_INPUTS = 1;
/** Just under half a second. */
const PATIENCE_PATCHES = 7;

/** Takes one input a tick, however many a client sends. */
export class InputQueue {
  #patchesOver = 0;

  /** A patch's ticks are stepped together, so only what is left after its last one is spare. */
  take(buffer: InputBuffer, isLastTick: boolean): Controls | undefined {
    const input = buffer.next();
    const controls = input && toControls(input);
    if (isLastTick) this.#patchesOver = buffer.size > SPARE_INPUTS ? this.#patchesOver + 1 : 0;
    if (!controls || this.#patchesOver < PATIENCE_PATCHES) return controls;
    this.#patchesOver = 0;
    return skipToNewest(controls, buffer);
  }
}

/** The newest steering and aim, with every button that was pressed on the way there. */
function skipToNewest(oldest: Controls, buffer: InputBuffer): Controls {
  let merged = oldest;
  for (let input = buffer.next(); input; input = buffer.next()) {
    const newer = toControls(input);
    merged = {
      ...newer,
      fire: merged.fire || newer.fire,
      dash: merged.dash || newer.dash,
      ability1: merged.ability1 || newer.ability1,
      ability2: merged.ability2 || newer.ability2,
      ...(merged.use && { use: true }),
    };
  }
  return merged;
}
