import type { InputHandle } from "@colyseus/sdk";
import { ButtonQueue, type Controls, TICKS_PER_SECOND } from "../motion/index.ts";
import type { ShipInput } from "../schema/index.ts";
import { toControls, writeInput } from "../schema/input.ts";

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer pause, such as a hidden tab, the missed ticks are dropped: sending them all would only queue up. */
const MAX_CATCH_UP_TICKS = 5;
/** A second's worth. Beyond it the link has stalled, and more inputs would be stale by the time they arrived. */
const MAX_IN_FLIGHT = 30;
/**
 * The server holds a ship until its slowest input is just in time, and so one a little slower would hold it again. Once
 * that has settled, these inputs come a little faster, which leaves all later ones some time in hand.
 */
const GAINING_INPUTS = { from: 45, count: 15 };
/** A longer link jitters more, so the time in hand goes by how many inputs are in flight. */
const IN_HAND_MS = { perInput: 2, most: 16 };

type Handle = Pick<InputHandle<ShipInput>, "data" | "send" | "pendingCount">;

/** Turns frames at any rate into 30 inputs a second, and remembers those that the server has not taken yet. */
export class InputPump {
  readonly #handle: Handle;
  #sent: Controls[] = [];
  /** A tap that falls between two ticks still counts. */
  readonly #buttons = new ButtonQueue();
  #nextTickMs: number | undefined;
  /** Since the start, or the last pause. */
  #ticks = 0;

  constructor(handle: Handle) {
    this.#handle = handle;
  }

  /** Oldest first. */
  get pending(): readonly Controls[] {
    return this.#sent.slice(Math.max(0, this.#sent.length - this.#handle.pendingCount));
  }

  /** Sends what is due. Returns how far the present has got, from 0 to 1, towards the tick of the last input sent. */
  pump(nowMs: number, wanted: Partial<Controls>): number {
    const controls = toControls(wanted);
    this.#buttons.add(controls);
    if (this.#nextTickMs === undefined || Math.abs(nowMs - this.#nextTickMs) > MAX_CATCH_UP_TICKS * TICK_MS) {
      this.#nextTickMs = nowMs;
      this.#ticks = 0;
    }
    for (; this.#nextTickMs <= nowMs; this.#nextTickMs += TICK_MS - this.#gainMs(this.#ticks++)) {
      if (this.#handle.pendingCount >= MAX_IN_FLIGHT) continue;
      const input = this.#buttons.take(controls);
      writeInput(this.#handle.data, input);
      if (this.#handle.send() > 0) this.#sent = [...this.#sent.slice(1 - MAX_IN_FLIGHT), input];
    }
    return this.#handle.pendingCount >= MAX_IN_FLIGHT ? 1 : 1 - (this.#nextTickMs - nowMs) / TICK_MS;
  }

  #gainMs(tick: number): number {
    const { from, count } = GAINING_INPUTS;
    if (tick < from || tick >= from + count) return 0;
    return Math.min(IN_HAND_MS.most, this.#handle.pendingCount * IN_HAND_MS.perInput) / count;
  }
}
