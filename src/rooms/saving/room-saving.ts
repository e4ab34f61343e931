import type { Logger } from "pino";
import { waitAtMost } from "../../deadline.ts";
import { toTicks } from "../../motion/index.ts";
import type { BossRoomState, RoomPhase } from "../../schema/index.ts";
import { RULES_VERSION } from "../../sim/rules-version.ts";
import type { Party } from "../party/party.ts";
import type { RoomRuns } from "../runs/room-runs.ts";
import type { RecordedRoom, RoomRecord } from "./room-record.ts";
import { SAVE_VERSION, type SavedRoom } from "./saved-room.ts";

/** More than a crash loses, so a restored run that has played this long is past whatever ended its last process. */
const PROBATION_TICKS = toTicks(1);
/** What a slow disk has not taken by then, the successor records again. */
const REPLAY_WAIT_MS = 500;

export interface RoomSavingOptions {
  party: Party;
  runs: RoomRuns;
  state: BossRoomState;
  record: RoomRecord;
  log: Logger;
  /** The party has been suspended, and its sockets are to be closed as dropped ones. */
  onSuspend(): void;
}

/** Gives the store what changes in a room, and has the room stand still where players must not get ahead of the store. */
export class RoomSaving implements RecordedRoom {
  readonly #options: RoomSavingOptions;
  /** What the last snapshot held, less its run's progress. */
  #savedText = "";
  #shownRunId: string | undefined;
  /** For a restored run, until it has passed its probation. That has an `endTick` once it plays. */
  #probation: { endTick?: number } | undefined;
  #waits = 0;

  constructor(options: RoomSavingOptions) {
    this.#options = options;
    this.#shownRunId = options.runs.current?.header.id;
    this.#probation = options.runs.current && {};
  }

  /** While it is, the room is neither stepped nor patched. */
  get isWaiting(): boolean {
    return this.#waits > 0;
  }

  get canMove(): boolean {
    const { party, runs } = this.#options;
    // Whoever is on their way in has no secret to follow it with.
    const isSettled = party.reservations.toPlay.length === 0 && party.roster.players.every((one) => one.secretHash);
    return party.canMove && isSettled && runs.status !== "ending" && !this.isWaiting;
  }

  /** Call it before each patch. If it gives a promise, the patch must wait for that. */
  beforePatch(): Promise<void> | undefined {
    const { party, runs, record, log } = this.#options;
    const run = runs.status === "playing" ? runs.current : undefined;
    const tick = run?.simulation.tick ?? 0;
    const isSameRun = run !== undefined && run.header.id === this.#shownRunId;
    if (this.#probation && (!isSameRun || tick >= (this.#probation.endTick ?? Number.POSITIVE_INFINITY))) {
      this.#probation = undefined;
      record.passTrial();
    }
    if (run && !isSameRun) {
      // A run that anyone has seen must get a result, whenever the process dies.
      this.#shownRunId = run.header.id;
      return this.#standStill(record.flush());
    }
    if (!this.#probation || this.#probation.endTick || party.life.hold.state !== "none") return undefined;
    this.#probation.endTick = tick + PROBATION_TICKS;
    return this.#standStill(record.beginTrial()).then(() => log.info({ runId: this.#shownRunId, tick }, "run resumed"));
  }

  takeChanges(isLast: boolean): ReturnType<RecordedRoom["takeChanges"]> {
    const { party, runs } = this.#options;
    const journal = runs.takeJournal();
    const saved = this.#save();
    const text = JSON.stringify(saved) + party.content.hash;
    if (text === this.#savedText && !isLast) return { journal, snapshot: undefined };
    this.#savedText = text;
    const progress = saved.run && runs.current?.progress;
    const snapshot = {
      saved: party.isRestorable ? JSON.stringify({ ...saved, progress } satisfies SavedRoom) : undefined,
      content: party.content,
      runId: saved.run?.header.id,
      checkpoint: JSON.stringify(runs.checkpoint(party)),
    };
    return { journal, snapshot };
  }

  async move(): Promise<boolean> {
    const { runs, record } = this.#options;
    await this.#standStill(waitAtMost(runs.current?.saveReplay(), REPLAY_WAIT_MS));
    if (!this.canMove) return false;
    record.end("moved");
    this.evict();
    return true;
  }

  evict(): void {
    this.#options.party.life.suspend();
    this.#options.onSuspend();
  }

  #save(): Omit<SavedRoom, "progress"> {
    const { party, runs, state } = this.#options;
    return {
      version: SAVE_VERSION,
      rulesVersion: RULES_VERSION,
      party: party.save(),
      phase: state.phase as RoomPhase,
      runsStarted: state.run,
      ...runs.save(),
    };
  }

  async #standStill(work: Promise<void>): Promise<void> {
    this.#waits++;
    await work;
    this.#waits--;
  }
}
