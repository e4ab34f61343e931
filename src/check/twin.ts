import { Simulation } from "../sim/simulation.ts";
import type { Command } from "../sim/step.ts";
import type { SimulationOptions } from "../sim/world.ts";
import type { HookWatch } from "./hook-watch.ts";
import type { Finding } from "./trial.ts";

export interface PlayedTick {
  commands: readonly Command[];
  hash: string;
}

/**
 * A second simulation that is given the first one's commands, and must go the same way. It follows a stretch behind, in
 * turns with the first as a server's rooms are, which also shows up a variable that each fight resets as it starts.
 */
export class Twin {
  readonly simulation: Simulation;
  readonly #hooks: HookWatch;

  constructor(options: SimulationOptions, hooks: HookWatch) {
    this.simulation = new Simulation(options);
    this.#hooks = hooks;
  }

  catchUp(ticks: readonly PlayedTick[]): Finding | undefined {
    for (const { commands, hash } of ticks) {
      this.#hooks.ran.clear();
      this.simulation.step(commands);
      if (this.simulation.hash() === hash) continue;
      const suspects = [...this.#hooks.ran].join(", ");
      const message = [
        "The same commands, played again, gave another fight.",
        ...(suspects ? [`On that tick ran: ${suspects}.`] : []),
        "A hook must not use Math.random, a clock or a variable of its module: use fight.random(), fight.tick and state.",
      ].join(" ");
      return { kind: "nondeterministic", tick: this.simulation.tick, message };
    }
    return undefined;
  }
}
