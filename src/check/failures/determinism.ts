import { Simulation } from "../../sim/simulation.ts";
import type { Command } from "../../sim/step.ts";
import type { SimulationOptions } from "../../sim/world.ts";
import type { Finding } from "../fight.ts";
import type { HookTracker } from "./hook-tracker.ts";

export interface PlayedTick {
  commands: readonly Command[];
  digest: string;
}

/** Awards change nothing in the world, so its hash leaves them out. They do reach the result. */
export function digestOf(simulation: Simulation): string {
  const { world } = simulation;
  return [simulation.hash(), ...[world, ...world.players.values()].map(({ awards }) => [...awards])].join(" ");
}

/**
 * A second simulation that is given the first one's commands, and must go the same way. It follows a batch behind, in
 * turns with the first as a server's rooms are, which also shows up a variable that each fight resets as it starts.
 */
export class DeterminismCheck {
  readonly simulation: Simulation;
  readonly #hooks: HookTracker;
  /** What a trigger does late in one tick may show only in the next. */
  #ranBefore: string[] = [];

  constructor(options: SimulationOptions, hooks: HookTracker) {
    this.simulation = new Simulation(options);
    this.#hooks = hooks;
  }

  catchUp(ticks: readonly PlayedTick[]): Finding | undefined {
    for (const { commands, digest } of ticks) {
      this.#hooks.ran.clear();
      this.simulation.step(commands);
      const earlier = this.#ranBefore.filter((name) => !this.#hooks.ran.has(name)).join(", ");
      this.#ranBefore = [...this.#hooks.ran];
      if (digestOf(this.simulation) === digest) continue;
      const suspects = this.#ranBefore.join(", ");
      const message = [
        "The same commands, played again, gave another fight.",
        ...(suspects ? [`On that tick ran: ${suspects}.`] : []),
        ...(earlier ? [`On the tick before ran: ${earlier}.`] : []),
        "A hook must not use Math.random, a clock or a variable of its module: use fight.random(), fight.tick and state.",
      ].join(" ");
      return { kind: "nondeterministic", tick: this.simulation.tick, message };
    }
    return undefined;
  }
}
