import { Crew } from "../bots/index.ts";
import { BossRoomState, type BotSkill, TICKS_PER_PATCH } from "../schema/index.ts";
import { Simulation } from "../sim/simulation.ts";
import type { Command } from "../sim/step.ts";
import type { SimulationOptions } from "../sim/world.ts";
import { StateSync } from "../sync/state-sync.ts";

export interface HeadlessSeat {
  /** By default, the content's ships in turn. */
  ship?: string;
  /** An `idle` ship presses nothing. */
  skill: BotSkill | "idle";
}

/** A run played by bots with no room and no sockets, as fast as it will go. Await `loadPhysics()` first. */
export class HeadlessRun {
  readonly simulation: Simulation;
  readonly state = new BossRoomState();
  readonly #sync: StateSync;
  readonly #crew = new Crew();
  #joins: Command[];

  constructor(options: SimulationOptions, party: readonly HeadlessSeat[]) {
    const shipIds = [...options.content.ships.keys()];
    this.simulation = new Simulation(options);
    this.#sync = new StateSync(this.simulation.world, this.state);
    this.#joins = party.map(({ ship, skill }, position) => {
      const seat = position + 1;
      if (skill !== "idle") this.#crew.add(seat, skill, options.seed);
      return {
        type: "join",
        seat,
        player: `bot ${seat}`,
        ship: ship ?? (shipIds[position % shipIds.length] as string),
      };
    });
  }

  step(): void {
    const inputs = Array.from(this.#crew.controls, ([seat, controls]): Command => ({ type: "input", seat, controls }));
    this.simulation.step([...this.#joins, ...inputs]);
    this.#joins = [];
    if (this.simulation.tick % TICKS_PER_PATCH !== 0) return;
    this.#sync.copy();
    this.#crew.look(this.state);
  }

  dispose(): void {
    this.simulation.dispose();
  }
}
