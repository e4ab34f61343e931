import type { ReplayMark } from "../../replay/writer.ts";
import type { JournalEntry } from "../../run/journal.ts";
import type { RunProgress, SavedRun } from "../../run/saved-run.ts";
import type { RoomPhase } from "../../schema/index.ts";
import type { Content } from "../../sim/definitions/content.ts";
import type { Simulation } from "../../sim/simulation.ts";
import type { SavedParty } from "../party/party.ts";
import type { Announcement } from "../runs/reporter.ts";
import type { RoomRecord } from "./room-record.ts";

/** Goes up when a release could not restore what the one before it saved, or the other way round. */
export const SAVE_VERSION = 1;

/** All that a room needs to go on in another process, besides its content and its run's journal. It is JSON. */
export interface SavedRoom {
  version: number;
  rulesVersion: number;
  party: SavedParty;
  /** The state's `phase` and `run`. */
  phase: RoomPhase;
  runsStarted: number;
  /** The id of its next result. */
  nextId: string;
  /** Of the latest run, if that is over. */
  announcement: Announcement | undefined;
  /** Of the run that is being played, if one is. */
  run: SavedRun | undefined;
  progress: RunProgress | undefined;
}

/** What a room is created with when it is restored. */
export interface Restoration {
  saved: SavedRoom;
  content: Content;
  record: RoomRecord;
  /** Aborts if this process is to make no more rooms. */
  signal: AbortSignal;
  run: RestoredRun | undefined;
}

export interface RestoredRun {
  /** It is at the tick at which the replay ends, if there is one to go on with. */
  simulation: Simulation;
  replay: ReplayMark | undefined;
  /** The rest of the journal. */
  entries: JournalEntry[];
  /** How long it waits for a player to come back. */
  resumeSeconds: number;
}
