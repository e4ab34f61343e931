import type { Controls } from "../motion/index.ts";
import { type ShipInput, toControls } from "../schema/index.ts";

/** What Colyseus has buffered of one client's inputs. */
export interface InputBuffer {
  readonly size: number;
  next(): ShipInput | undefined;
}

/** About a second. Beyond it Colyseus drops the oldest. */
export const INPUT_BUFFER_SIZE = 32;
/** One spare input rides out jitter. More, for this long, is only lag. */
const SPARE_INPUTS = 1;
const PATIENCE_TICKS = 15;

/** Takes one input a tick, however many a client sends. */
export class InputQueue {
  #backedUpTicks = 0;

  take(buffer: InputBuffer): Controls | undefined {
    const input = buffer.next();
    this.#backedUpTicks = buffer.size > SPARE_INPUTS ? this.#backedUpTicks + 1 : 0;
    if (!input) return undefined;
    const controls = toControls(input);
    if (this.#backedUpTicks < PATIENCE_TICKS) return controls;
    this.#backedUpTicks = 0;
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
    };
  }
  return merged;
}
