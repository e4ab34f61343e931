import type { ResultNotice, RunResult } from "../src/client/index.ts";
import type { LogLine } from "./cluster/server.ts";

/** What one player saw of one run. */
export interface Sighting {
  roomId: string;
  /** The room's count of its runs. A player learns a run's id only with its result. */
  run: number;
  told: ResultNotice[];
  /** Whether it was in play again after they had been told that it was saved. */
  wasPlayedOn: boolean;
  /** Why their session ended before they were told, if it did. */
  closure?: string;
}

export interface ReplayCheck {
  fault?: string;
  /** Its process died after the victory, so it has the whole run but not all the pictures of the pause that follows. */
  endsInPause?: boolean;
}

/** All that players, the backend and an operator saw. Nothing here is read from the database. */
export interface Observations {
  sightings: Sighting[];
  /** For each time that a player came back to a run: the last tick that they had seen, less the first that they saw. */
  ticksLost: number[];
  /** Places that were lost while they had no run, as one may be that was taken just before a crash. */
  lobbiesLost: string[];
  /** The rooms of orders that were answered, and then not there to be joined. */
  ordersLost: string[];
  /** As they came to a backend that kept its cursor all along. */
  paged: RunResult[];
  /** From paging once more from the start, when all was over. */
  listed: RunResult[];
  /** The ids of the runs that rooms still had in play when every player had left. */
  stillInPlay: string[];
  deliveries: { id: string; body: string }[];
  /** By result id. */
  replays: Map<string, ReplayCheck>;
  log: LogLine[];
  /** Anything else that should not have happened, such as a process that ended by itself. */
  errors: string[];
}

export function merge(all: readonly Observations[]): Observations {
  return {
    sightings: all.flatMap(({ sightings }) => sightings),
    ticksLost: all.flatMap(({ ticksLost }) => ticksLost),
    lobbiesLost: all.flatMap(({ lobbiesLost }) => lobbiesLost),
    ordersLost: all.flatMap(({ ordersLost }) => ordersLost),
    paged: all.flatMap(({ paged }) => paged),
    listed: all.flatMap(({ listed }) => listed),
    stillInPlay: all.flatMap(({ stillInPlay }) => stillInPlay),
    deliveries: all.flatMap(({ deliveries }) => deliveries),
    replays: new Map(all.flatMap(({ replays }) => [...replays])),
    log: all.flatMap(({ log }) => log),
    errors: all.flatMap(({ errors }) => errors),
  };
}

export function noObservations(): Observations {
  return merge([]);
}
