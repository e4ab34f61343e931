import type { ReplayMark, ReplayWriter } from "../../replay/writer.ts";
import type { JournalEntry } from "../../run/journal.ts";
import type { RunResult } from "../../schema/index.ts";
import type { Content } from "../../sim/definitions/content.ts";

/** One room's place in the store. It takes all at once, and writes it later, in order. */
export interface RoomRecord {
  /** How many times the room has been restored. */
  readonly generation: number;
  /** False if no run would be restored anyway. */
  readonly wantsJournal: boolean;
  /** From now on, the room is asked for its changes. */
  open(room: RecordedRoom): void;
  /** Stores its changes now. It resolves once they are stored, or soon if they cannot be. */
  flush(): Promise<void>;
  createReplay(runId: string, from?: ReplayMark): ReplayWriter | undefined;
  /** The result is stored with the room as it is after it, and not before its replay. It rejects if the first try fails. */
  report(result: RunResult, replaySaved: Promise<void> | undefined): Promise<void>;
  /** Should the process die between these two, the restored run that is about to play is suspected of it. */
  beginTrial(): Promise<void>;
  passTrial(): void;
  /** The room has closed for good, or has stopped here so as to go on elsewhere. */
  end(how: "closed" | "moved"): void;
}

/** A room, as the store sees it. */
export interface RecordedRoom {
  /** `isLast` asks for a snapshot even if only its progress has changed. */
  takeChanges(isLast: boolean): { snapshot: Snapshot | undefined; journal: JournalEntry[] };
  readonly canMove: boolean;
  /** Stops the room here and ends its record. Resolves to false if it turns out that it cannot move after all. */
  move(): Promise<boolean>;
  /** Another process has the room now. */
  evict(): void;
}

export interface Snapshot {
  /** A `SavedRoom` as JSON. Nothing if nobody could come back to it. */
  saved: string | undefined;
  content: Content;
  /** Of the run that is being played. */
  runId: string | undefined;
  /** The result to report if the room is never restored, as JSON. */
  checkpoint: string | undefined;
}
