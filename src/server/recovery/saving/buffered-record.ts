import { setTimeout as delay } from "node:timers/promises";
import { waitAtMost } from "../../../deadline.ts";
import { REPLAY_EXTENSION } from "../../../replay/format/index.ts";
import { type ReplayMark, ReplayWriter } from "../../../replay/writer.ts";
import type { RecordedRoom, RoomRecord, Snapshot } from "../../../rooms/saving/room-record.ts";
import type { RunResult } from "../../../schema/index.ts";
import type { RecoveryContext } from "../context.ts";
import type { Lease } from "../lease.ts";
import { type Changes, isEmpty, merged, noChanges } from "./changes.ts";
import type { RoomWriter } from "./room-writer.ts";

/** The longest that players wait for the store before their run starts, and a result for its replay. */
const MAX_WAIT_MS = 3000;
/** The same for a store that has been failing, which may be back by now. */
const FAULT_WAIT_MS = 1000;
const RETRY_MS = 200;

export const ROOM_LOST = "Another process has the room now.";

/** The row of a room that is being restored. */
export interface Claim {
  lease: Lease;
  generation: number;
  strikes: number;
}

/**
 * - `new`: its room is being created or restored, and nothing is written yet.
 * - `open`: its room is here.
 * - `closed`, `moved`: its room has ended or left this process, and the last changes are being written.
 * - `lost`: the lease is gone, so nothing more may be written.
 */
type State = "new" | "open" | "closed" | "moved" | "lost";

/** Buffers one room's changes until the `RoomWriter` has stored them, and so may outlive its room. */
export class BufferedRecord implements RoomRecord {
  readonly roomId: string;
  readonly generation: number;
  /** The lease that its row names, once it may have one. */
  lease: Lease | undefined;
  /** While the room is here. */
  room: RecordedRoom | undefined;
  readonly #context: RecoveryContext;
  readonly #writer: RoomWriter;
  #state: State = "new";
  #pending: Changes;
  #snapshot: Snapshot | undefined;
  /** Results that wait for their replay. Meanwhile the room is not written, or a crash could lose them. */
  #resultsAwaitingReplay = 0;
  /** Replays that go to the store, and are still being recorded. */
  #openReplays = 0;
  #strikes: number;
  #isOnTrial = false;
  #unlockTrials: (() => void) | undefined;
  /** The run whose journal has a gap. */
  #droppedRunId: string | undefined;
  /** Counts the calls of `dropJournal`, each of which ends the replays that are open. */
  #drops = 0;
  /** If so, the room is not restored, since it would tell its players that the result was saved. */
  #hasLostResult = false;

  constructor(context: RecoveryContext, writer: RoomWriter, roomId: string, claim?: Claim) {
    this.#context = context;
    this.#writer = writer;
    this.roomId = roomId;
    this.generation = claim?.generation ?? 0;
    this.lease = claim?.lease;
    this.#strikes = claim?.strikes ?? 0;
    this.#pending = noChanges(roomId);
  }

  get wantsJournal(): boolean {
    return this.#context.resumeSeconds > 0;
  }

  get pending(): Readonly<Changes> {
    return this.#pending;
  }

  get hasChangesToWrite(): boolean {
    return this.#state !== "lost" && this.#resultsAwaitingReplay === 0 && !isEmpty(this.#pending);
  }

  get isDone(): boolean {
    const isMoreToCome = this.room !== undefined || this.#resultsAwaitingReplay + this.#openReplays > 0;
    // A room that never reached the store has no row to delete.
    const left = { ...this.#pending, ending: this.lease && this.#pending.ending };
    return this.#state === "lost" || (!isMoreToCome && isEmpty(left));
  }

  get isClosed(): boolean {
    return this.#state === "closed";
  }

  get canMove(): boolean {
    return this.#isRestorable && this.room?.canMove === true;
  }

  open(room: RecordedRoom): void {
    this.room = room;
    this.#state = "open";
    if (this.lease?.signal.aborted) this.abandon();
    else void this.#write();
  }

  async flush(): Promise<void> {
    let isWaiting = true;
    const keepTrying = async (): Promise<void> => {
      await this.#write();
      while (isWaiting && this.#pending.row) {
        await delay(RETRY_MS);
        await this.#write();
      }
    };
    await waitAtMost(keepTrying(), this.#context.store.fault ? FAULT_WAIT_MS : MAX_WAIT_MS);
    isWaiting = false;
  }

  createReplay(runId: string, from?: ReplayMark): ReplayWriter | undefined {
    const { replays, log } = this.#context;
    if (replays !== "store") return replays?.create(runId, from);
    const drops = this.#drops;
    const write = (bytes: Uint8Array, position: number): void => {
      if (this.#drops !== drops) throw new Error("The database was away for longer than memory could make up for.");
      // The successor goes on from the mark that it was given.
      if (this.#state === "moved" && runId === this.#snapshot?.runId) return;
      this.#pending.chunks.push({ runId, position, bytes });
      this.#pending.bytes += bytes.length;
    };
    const close = async (): Promise<void> => void this.#openReplays--;
    this.#openReplays++;
    const onError = (error: unknown): void => log.warn({ err: error, runId }, "a replay was cut off");
    return new ReplayWriter({ name: runId + REPLAY_EXTENSION, write, close }, onError, from);
  }

  async report(given: RunResult, replaySaved: Promise<void> | undefined): Promise<void> {
    const result: RunResult = JSON.parse(JSON.stringify(given));
    this.#resultsAwaitingReplay++;
    await waitAtMost(replaySaved, MAX_WAIT_MS);
    this.#resultsAwaitingReplay--;
    if (this.#state === "lost") throw new Error(ROOM_LOST);
    void this.#write();
    const { results } = this.#writer;
    if (results.isFull) this.#hasLostResult = true;
    else this.#pending.results.push(result);
    await results.add(result);
  }

  async beginTrial(): Promise<void> {
    // Runs with a strike go one at a time, or all that were restored together would be blamed for one's crash.
    if (this.#strikes > 0) this.#unlockTrials = await this.#writer.lockTrials();
    if (!this.room) return this.#unlockTrials?.();
    this.#isOnTrial = true;
    this.#updateRow();
    await this.flush();
  }

  passTrial(): void {
    this.#strikes = 0;
    this.#isOnTrial = false;
    this.#updateRow();
    void this.flush().then(this.#unlockTrials);
  }

  end(how: "closed" | "moved"): void {
    if (this.#state !== "open") return;
    this.#isOnTrial = false;
    if (how === "moved") this.collect(true);
    else {
      this.#snapshot = undefined;
      Object.assign(this.#pending, { row: undefined, content: undefined, ending: "closed" });
    }
    this.#state = how;
    this.room = undefined;
    this.#unlockTrials?.();
    void this.#write();
  }

  /** Leaves the room in the store at once, as an orphan. Does nothing, and returns false, if it is not restorable. */
  park(): boolean {
    const { room } = this;
    this.collect();
    if (!room || !this.#isRestorable) return false;
    this.end("moved");
    room.evict();
    return true;
  }

  /** Asks the room what has changed. One that fails at that must not keep the others from being saved. */
  collect(isLast = false): void {
    try {
      if (this.room) this.#add(this.room.takeChanges(isLast));
    } catch (error) {
      this.#context.log.error({ err: error, roomId: this.roomId }, "the room cannot be saved");
      this.dropJournal();
    }
  }

  /** If the write fails, they come back through `putBack`. */
  take(): Changes {
    const taken = this.#pending;
    this.#pending = noChanges(this.roomId);
    return taken;
  }

  putBack(changes: Changes): void {
    if (this.#state !== "lost") this.#pending = merged(changes, this.#pending);
  }

  /** A room is transferred by a separate write, since a later retry of its last changes could create its row again. */
  onWritten({ ending }: Changes): void {
    if (this.#state === "moved" && !ending && isEmpty(this.#pending)) this.#pending.ending = "moved";
  }

  /** Frees its memory. Its run can then not be restored, and its replay ends early. Results stay. */
  dropJournal(): void {
    this.#drops++;
    this.#droppedRunId = this.#snapshot?.runId;
    Object.assign(this.#pending, { journal: [], chunks: [], bytes: 0 });
    this.#updateRow();
  }

  /** Its lease is gone, and nothing more of it may be written. Returns the results that are dropped. */
  abandon(): RunResult[] {
    const { room } = this;
    this.#state = "lost";
    this.room = undefined;
    this.#unlockTrials?.();
    room?.evict();
    return this.take().results;
  }

  #add({ snapshot, journal }: ReturnType<RecordedRoom["takeChanges"]>): void {
    this.#snapshot = snapshot ?? this.#snapshot;
    if (snapshot) this.#updateRow();
    const run_id = this.#snapshot?.runId;
    if (run_id === undefined || run_id === this.#droppedRunId) return;
    for (const { lastTick, batch, levelStart } of journal) {
      this.#pending.journal.push({ run_id, last_tick: lastTick, batch, level_start: levelStart });
      this.#pending.bytes += batch.length + (levelStart?.length ?? 0);
    }
  }

  async #write(): Promise<void> {
    if (this.#state !== "new" && this.#state !== "lost") await this.#writer.flush(this);
  }

  get #isRestorable(): boolean {
    const { saved, runId } = this.#snapshot ?? {};
    const isComplete = runId === undefined ? !this.#hasLostResult : runId !== this.#droppedRunId;
    return this.wantsJournal && saved !== undefined && isComplete;
  }

  #updateRow(): void {
    if (!this.#snapshot || this.#state === "lost") return;
    const { saved, content, runId, checkpoint } = this.#snapshot;
    this.#pending.content = content;
    this.#pending.row = {
      id: this.roomId,
      generation: this.generation,
      strikes: this.#strikes + Number(this.#isOnTrial),
      run_id: runId ?? null,
      content_hash: content.hash,
      saved: this.#isRestorable ? (saved ?? null) : null,
      checkpoint: checkpoint ?? null,
    };
  }
}
