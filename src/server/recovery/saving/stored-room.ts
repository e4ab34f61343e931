import { setTimeout as delay } from "node:timers/promises";
import { waitAtMost } from "../../../deadline.ts";
import { REPLAY_EXTENSION } from "../../../replay/format/index.ts";
import { type ReplayMark, ReplayWriter } from "../../../replay/writer.ts";
import type { RecordedRoom, RoomRecord, Snapshot } from "../../../rooms/saving/room-record.ts";
import type { RunResult } from "../../../schema/index.ts";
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

/** One room's changes on their way to the store. It outlives its room until they are there. */
export class StoredRoom implements RoomRecord {
  readonly roomId: string;
  readonly generation: number;
  /** The lease that its row names, once it may have one. */
  lease: Lease | undefined;
  /** While the room is here. */
  room: RecordedRoom | undefined;
  readonly #writer: RoomWriter;
  #state: "new" | "open" | "closed" | "moved" | "gone" = "new";
  #pending: Changes;
  #snapshot: Snapshot | undefined;
  /** Until these are none, what the room has become since must not be stored, or a crash would leave no result. */
  #resultsAhead = 0;
  /** Those that go to the store, and have more to come. */
  #openReplays = 0;
  #strikes: number;
  #isOnTrial = false;
  #endTurn: (() => void) | undefined;
  /** The run whose journal has a gap, and how many times anything has been dropped. */
  #cutRunId: string | undefined;
  #cuts = 0;
  /** Restored, it would tell its players that the result was saved. */
  #hasLostResult = false;

  constructor(writer: RoomWriter, roomId: string, claim?: Claim) {
    this.#writer = writer;
    this.roomId = roomId;
    this.generation = claim?.generation ?? 0;
    this.lease = claim?.lease;
    this.#strikes = claim?.strikes ?? 0;
    this.#pending = noChanges(roomId);
  }

  get wantsJournal(): boolean {
    return this.#writer.options.resumeSeconds > 0;
  }

  get pending(): Readonly<Changes> {
    return this.#pending;
  }

  get isReady(): boolean {
    return this.#state !== "gone" && this.#resultsAhead === 0 && !isEmpty(this.#pending);
  }

  get isDone(): boolean {
    const isMoreToCome = this.room !== undefined || this.#resultsAhead + this.#openReplays > 0;
    // A room that never reached the store has no row to delete.
    const left = { ...this.#pending, ending: this.lease && this.#pending.ending };
    return this.#state === "gone" || (!isMoreToCome && isEmpty(left));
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
    if (this.lease?.signal.aborted) this.lose();
    else void this.#write();
  }

  async flush(): Promise<void> {
    let isWanted = true;
    const keepTrying = async (): Promise<void> => {
      await this.#write();
      while (isWanted && this.#pending.row) {
        await delay(RETRY_MS);
        await this.#write();
      }
    };
    await waitAtMost(keepTrying(), this.#writer.options.store.fault ? FAULT_WAIT_MS : MAX_WAIT_MS);
    isWanted = false;
  }

  createReplay(runId: string, from?: ReplayMark): ReplayWriter | undefined {
    const { replays, log } = this.#writer.options;
    if (replays !== "store") return replays?.create(runId, from);
    const cuts = this.#cuts;
    const write = (bytes: Uint8Array, position: number): void => {
      if (this.#cuts !== cuts) throw new Error("The database was away for longer than memory could make up for.");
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
    this.#resultsAhead++;
    await waitAtMost(replaySaved, MAX_WAIT_MS);
    this.#resultsAhead--;
    if (this.#state === "gone") throw new Error(ROOM_LOST);
    void this.#write();
    const { results } = this.#writer;
    if (results.isFull) this.#hasLostResult = true;
    else this.#pending.results.push(result);
    await results.add(result);
  }

  async beginTrial(): Promise<void> {
    // Suspects take turns, or all that were restored together would go down with the one that is to blame.
    if (this.#strikes > 0) this.#endTurn = await this.#writer.awaitTurn();
    if (!this.room) return this.#endTurn?.();
    this.#isOnTrial = true;
    this.#putRow();
    await this.flush();
  }

  passTrial(): void {
    this.#strikes = 0;
    this.#isOnTrial = false;
    this.#putRow();
    void this.flush().then(this.#endTurn);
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
    this.#endTurn?.();
    void this.#write();
  }

  /** As after a crash, but with nothing lost. Returns false, and does nothing, if the room could not be restored. */
  leave(): boolean {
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
      this.#writer.options.log.error({ err: error, roomId: this.roomId }, "the room cannot be saved");
      this.cut();
    }
  }

  take(): Changes {
    const taken = this.#pending;
    this.#pending = noChanges(this.roomId);
    return taken;
  }

  putBack(changes: Changes): void {
    if (this.#state !== "gone") this.#pending = merged(changes, this.#pending);
  }

  /** A room is passed on by a write of its own, since trying its last changes again afterwards would make it anew. */
  confirm({ ending }: Changes): void {
    if (this.#state === "moved" && !ending && isEmpty(this.#pending)) this.#pending.ending = "moved";
  }

  /** Frees what memory it can. Its run can then not be restored, and its replay ends early. Results stay. */
  cut(): void {
    this.#cuts++;
    this.#cutRunId = this.#snapshot?.runId;
    Object.assign(this.#pending, { journal: [], chunks: [], bytes: 0 });
    this.#putRow();
  }

  /** Its lease is gone, and nothing more of it may be written. Returns the results that are dropped. */
  lose(): RunResult[] {
    const { room } = this;
    this.#state = "gone";
    this.room = undefined;
    this.#endTurn?.();
    room?.evict();
    return this.take().results;
  }

  #add({ snapshot, journal }: ReturnType<RecordedRoom["takeChanges"]>): void {
    this.#snapshot = snapshot ?? this.#snapshot;
    if (snapshot) this.#putRow();
    const run_id = this.#snapshot?.runId;
    if (run_id === undefined || run_id === this.#cutRunId) return;
    for (const { lastTick, batch, levelStart } of journal) {
      this.#pending.journal.push({ run_id, last_tick: lastTick, batch, level_start: levelStart });
      this.#pending.bytes += batch.length + (levelStart?.length ?? 0);
    }
  }

  async #write(): Promise<void> {
    if (this.#state !== "new" && this.#state !== "gone") await this.#writer.flush(this);
  }

  get #isRestorable(): boolean {
    const { saved, runId } = this.#snapshot ?? {};
    const isWhole = runId === undefined ? !this.#hasLostResult : runId !== this.#cutRunId;
    return this.wantsJournal && saved !== undefined && isWhole;
  }

  #putRow(): void {
    if (!this.#snapshot || this.#state === "gone") return;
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
