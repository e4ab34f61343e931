import type { Logger } from "pino";
import { placeKey } from "../../run/trace/text.ts";
import type { Simulation } from "../../sim/simulation.ts";
import type { RoomObserver } from "../service.ts";

/** Logs each place at which one run's scripts are cut, once, and counts every cut. */
export class CutLog {
  readonly #log: Logger;
  readonly #observer: RoomObserver;
  readonly #places = new Set<string>();
  #total = 0;

  constructor(log: Logger, observer: RoomObserver) {
    this.#log = log;
    this.#observer = observer;
  }

  /** After each tick. */
  look({ world }: Simulation): void {
    if (world.script.cuts.size === 0) return;
    let total = 0;
    for (const { origin, reason, firstTick: tick, count } of world.script.cuts.values()) {
      total += count;
      if (this.#places.has(placeKey(origin))) continue;
      this.#places.add(placeKey(origin));
      this.#log.warn({ ...origin, reason, tick }, "script cut");
    }
    this.#observer.scriptsCut?.(total - this.#total);
    this.#total = total;
  }

  end(): void {
    if (this.#total > 0) this.#log.warn({ cuts: this.#total, places: this.#places.size }, "run ended with script cuts");
  }
}
