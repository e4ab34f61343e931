import type { BotSkill } from "../schema/index.ts";
import type { Loadout } from "../sim/ships/loadout.ts";
import type { SimulationOptions } from "../sim/world.ts";
import { Run, type RunOptions } from "./run.ts";

export interface BotSeat {
  /** By default, the content's ships in turn. */
  ship?: string | undefined;
  loadout?: Loadout | undefined;
  /** An `idle` ship presses nothing. */
  skill: BotSkill | "idle";
}

/** A run with a bot in each of these seats, to be advanced as fast as it will go. */
export function startBotRun(simulation: SimulationOptions, seats: readonly BotSeat[], options?: RunOptions): Run {
  const ships = [...simulation.content.ships.keys()];
  const run = new Run(simulation, options);
  for (const [index, { ship = ships[index % ships.length] as string, loadout, skill }] of seats.entries()) {
    const name = `Bot ${index + 1}`;
    run.join(index + 1, { id: name, name, ship, loadout, skill: skill === "idle" ? undefined : skill });
  }
  return run;
}
