import type { Kysely } from "kysely";
import type { Scheduler } from "../../../rooms/scheduling/scheduler.ts";
import { catchUp, type JournalEntry } from "../../../run/journal.ts";
import type { SavedRun } from "../../../run/saved-run.ts";
import type { Content } from "../../../sim/definitions/content.ts";
import { Simulation } from "../../../sim/simulation.ts";
import type { Tables } from "../../store/index.ts";
import { readJournal, readLevelStart } from "../../store/queries/journal.ts";

/** About a minute of play. */
const PAGE_ENTRIES = 120;
/** Past any tick, and a number that a database can compare. */
export const LATEST_TICK = 2 ** 31 - 1;

export interface ResimulatorOptions {
  scheduler: Pick<Scheduler, "inSpareTime">;
  signal: AbortSignal;
  /** It retries while the store is down, so any error is the run's own fault. */
  read<T>(work: (db: Kysely<Tables>) => Promise<T>): Promise<T>;
}

/** Simulates a run again from its journal, with no room and no sync. */
export class Resimulator {
  readonly #options: ResimulatorOptions;
  #runId = "";
  #simulation: Simulation | undefined;

  constructor(options: ResimulatorOptions) {
    this.#options = options;
  }

  /** To that tick, or to the journal's end. It goes on from where it is if it can, or else from the level's start. */
  async simulateTo({ header, options }: SavedRun, content: Content, untilTick: number): Promise<Simulation> {
    const { scheduler, signal, read } = this.#options;
    if (!this.#simulation || this.#runId !== header.id || this.#simulation.tick > untilTick) {
      this.dispose();
      const start = await read((db) => readLevelStart(db, header.id, untilTick));
      this.#simulation = new Simulation({ ...options, content }, start === undefined ? undefined : JSON.parse(start));
      this.#runId = header.id;
    }
    const simulation = this.#simulation;
    for (let isMore = true; isMore && simulation.tick < untilTick; ) {
      const entries = await this.#readPage(simulation.tick);
      await scheduler.inSpareTime(catchUp(simulation, entries, { untilTick }), signal);
      isMore = entries.length === PAGE_ENTRIES;
    }
    return simulation;
  }

  /** All that the journal has after the simulation's tick. */
  async readRest(): Promise<JournalEntry[]> {
    const rest: JournalEntry[] = [];
    for (let isMore = true; isMore; ) {
      const entries = await this.#readPage(rest.at(-1)?.lastTick ?? this.#simulation?.tick ?? 0);
      rest.push(...entries);
      isMore = entries.length === PAGE_ENTRIES;
    }
    return rest;
  }

  /** Forgets the simulation without disposing of it, since a room owns it now. */
  detach(): void {
    this.#simulation = undefined;
  }

  dispose(): void {
    try {
      this.#simulation?.dispose();
    } catch {
      // Rapier cannot free a world in which it has panicked.
    }
    this.detach();
  }

  #readPage(afterTick: number): Promise<JournalEntry[]> {
    return this.#options.read((db) => readJournal(db, this.#runId, afterTick, PAGE_ENTRIES));
  }
}
