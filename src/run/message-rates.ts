import type { Message } from "../sim/definitions/messages.ts";

/** How often each sender has sent each message, by the run's own clock. */
export class MessageRates {
  /** From then on, the sender has the whole burst again. */
  readonly #fullTicks = new Map<string, number>();

  /** Counts one and returns 0, or returns how many ticks it is until one can be sent. */
  take(sender: string, { id, cooldownTicks, burst }: Message, tick: number): number {
    const key = `${id} ${sender}`;
    const fullTick = Math.max(tick, this.#fullTicks.get(key) ?? 0);
    const waitTicks = fullTick - (burst - 1) * cooldownTicks - tick;
    if (waitTicks > 0) return waitTicks;
    this.#fullTicks.set(key, fullTick + cooldownTicks);
    return 0;
  }
}
