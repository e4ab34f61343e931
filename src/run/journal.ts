import { fromRecorded, toRecorded } from "../replay/commands.ts";
import type { RecordedCommand } from "../replay/format/records.ts";
import type { LevelStart } from "../sim/level-start.ts";
import type { Simulation } from "../sim/simulation.ts";
import type { Command } from "../sim/step.ts";

/** Some ticks of a run, as the store keeps them. */
export interface JournalEntry {
  lastTick: number;
  /** A `Batch`, as JSON. */
  batch: string;
  /** If a level starts with the next tick, its `LevelStart` as JSON. */
  levelStart: string | null;
}

interface Batch {
  /** For each tick. */
  commands: RecordedCommand[][];
  /** Of the world after the last. */
  hash: string;
}

/** Writes down a run's commands, from which it can be simulated again. */
export class Journal {
  readonly #simulation: Simulation;
  readonly #entries: JournalEntry[] = [];
  #commands: RecordedCommand[][] = [];
  #levelStart: LevelStart | undefined;

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
    this.#levelStart = simulation.levelStart;
  }

  /** Call it after each step, with what that was given. */
  add(commands: readonly Command[]): void {
    const { levelStart } = this.#simulation;
    this.#commands.push(commands.map(toRecorded));
    if (levelStart !== this.#levelStart) this.#endEntry(JSON.stringify(levelStart));
    this.#levelStart = levelStart;
  }

  /** All since it was last asked. */
  take(): JournalEntry[] {
    if (this.#commands.length > 0) this.#endEntry(null);
    return this.#entries.splice(0);
  }

  #endEntry(levelStart: string | null): void {
    const batch: Batch = { commands: this.#commands, hash: this.#simulation.hash() };
    this.#entries.push({ lastTick: this.#simulation.tick, batch: JSON.stringify(batch), levelStart });
    this.#commands = [];
  }
}

export interface CatchUpOptions {
  untilTick?: number;
  /** In place of the simulation's own. */
  step?(commands: readonly Command[]): void;
}

/** Steps a simulation through the ticks of these entries that it has not had, one a turn. It throws if it goes another way. */
export function* catchUp(
  simulation: Simulation,
  entries: readonly Pick<JournalEntry, "lastTick" | "batch">[],
  { untilTick = Number.POSITIVE_INFINITY, step = (commands) => simulation.step(commands) }: CatchUpOptions = {},
): Generator<void> {
  for (const { lastTick, batch } of entries) {
    const { commands, hash }: Batch = JSON.parse(batch);
    while (simulation.tick < lastTick) {
      if (simulation.tick >= untilTick) return;
      const given = commands[commands.length - (lastTick - simulation.tick)];
      if (!given) throw new Error(`The journal lacks tick ${simulation.tick + 1}.`);
      step(given.map(fromRecorded));
      yield;
    }
    if (simulation.tick === lastTick && simulation.hash() !== hash)
      throw new Error(`The simulation differs from the journal at tick ${lastTick}.`);
  }
}
