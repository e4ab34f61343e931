import { setTimeout as delay } from "node:timers/promises";
import type { Logger } from "pino";
import type { ReplayFolder } from "../../../replay/folder.ts";
import { StoreError } from "../../store/index.ts";
import { Lease, type LeaseOptions } from "../lease.ts";
import { type Changes, forgetUnusedContents, writeChanges, writeContent } from "./changes.ts";
import { ROOM_LOST, type StoredRoom } from "./stored-room.ts";
import type { UnsavedResults } from "./unsaved-results.ts";

/** With the time that a write takes, this is what a crash can lose. */
const WRITE_EVERY_MS = 500;
/** After an outage, rooms catch up a few at a time. */
const TRANSACTION_BYTES = 4 * 1024 * 1024;

export interface RoomWriterOptions extends LeaseOptions {
  log: Logger;
  resumeSeconds: number;
  /** Where replays go, if runs are recorded. */
  replays: ReplayFolder | "store" | undefined;
  /** How much may wait for a store that is away. */
  maxUnsavedBytes: number;
}

/** Writes the changes of all of a process's rooms, one transaction at a time, and so keeps its lease. */
export class RoomWriter {
  readonly options: RoomWriterOptions;
  readonly results: UnsavedResults;
  /** Those whose room is here or that have something left to write, the longest unwritten first. */
  readonly records = new Set<StoredRoom>();
  lease: Lease | undefined;
  /** Those to collect from at the next write. */
  readonly #asked = new Set<StoredRoom>();
  readonly #storedContents = new Set<string>();
  #timer: NodeJS.Timeout | undefined;
  #last: Promise<void> = Promise.resolve();
  #next: Promise<void> | undefined;
  #turn: Promise<void> = Promise.resolve();
  #hasFailed = false;
  #isClosed = false;

  constructor(options: RoomWriterOptions, results: UnsavedResults) {
    this.options = options;
    this.results = results;
  }

  get unsavedBytes(): number {
    return [...this.records].reduce((sum, { pending }) => sum + pending.bytes, 0);
  }

  /** Resolves once it has tried for a lease. */
  start(): Promise<void> {
    this.#timer = setInterval(() => {
      if (this.options.store.isShared) void this.lease?.keepAlive();
      void this.flush(...this.records);
    }, WRITE_EVERY_MS);
    return this.flush();
  }

  /** Resolves after a write that began after the call, whether or not that worked. */
  flush(...records: StoredRoom[]): Promise<void> {
    for (const record of records) {
      this.records.add(record);
      this.#asked.add(record);
    }
    this.#next ??= this.#last.then(() => {
      this.#next = undefined;
      return this.#write();
    });
    this.#last = this.#next;
    return this.#last;
  }

  /** Resolves when all who asked before have ended their turn, to a function that ends this one. */
  awaitTurn(): Promise<() => void> {
    return new Promise((grant) => {
      this.#turn = this.#turn.then(() => new Promise((end) => grant(end)));
    });
  }

  /** Call it once the rooms have closed. A disk gets one more try, and a database `deadlineMs` to come back. */
  async close(deadlineMs: number): Promise<void> {
    const { store } = this.options;
    const endMs = performance.now() + deadlineMs;
    clearInterval(this.#timer);
    while (this.records.size > 0 && performance.now() < endMs) {
      await this.flush();
      if (store.fault && !store.isShared) break;
      if (this.records.size > 0) await delay(store.fault ? WRITE_EVERY_MS : 10);
    }
    this.#isClosed = true;
    await this.#last;
    this.results.giveUp();
    await this.lease?.release();
  }

  async #write(): Promise<void> {
    if (this.#isClosed) return;
    const taken = new Map<StoredRoom, Changes>();
    for (const record of this.#asked) record.collect();
    this.#asked.clear();
    try {
      const lease = this.lease ?? (await this.#acquire());
      // A data folder's lease needs no renewing, so an idle server leaves its disk alone.
      if (this.options.store.isShared || this.#isBehind) await this.#commit(lease, taken);
      this.#hasFailed = false;
      if (this.#isBehind) void this.flush();
    } catch (error) {
      for (const [record, changes] of taken) record.putBack(changes);
      this.#fail(error as Error, taken);
    }
    this.#keepWithinMemory();
    for (const record of this.records) if (record.isDone) this.records.delete(record);
  }

  async #commit(lease: Lease, taken: Map<StoredRoom, Changes>): Promise<void> {
    const hashes = new Set<string>();
    const late = await lease.write(async (trx) => {
      this.#take(taken);
      for (const { content } of taken.values()) {
        if (!content || this.#storedContents.has(content.hash) || hashes.has(content.hash)) continue;
        hashes.add(content.hash);
        await writeContent(trx, content);
      }
      const refused = await writeChanges(trx, lease.token, [...taken.values()]);
      // From here on the rows may be in the store, even if no answer says so.
      for (const record of taken.keys()) record.lease = lease;
      return refused;
    });
    for (const hash of hashes) this.#storedContents.add(hash);
    for (const [record, changes] of taken) record.confirm(changes);
    const results = [...taken.values()].flatMap((changes) => changes.results);
    this.results.stored(results, late);
  }

  #take(taken: Map<StoredRoom, Changes>): void {
    let bytes = 0;
    for (const record of [...this.records]) {
      if (bytes > TRANSACTION_BYTES) return;
      if (!record.isReady) continue;
      // A result that has come since the write began must go with the room as it is now.
      if (record.pending.results.length > 0) record.collect();
      bytes += record.pending.bytes;
      taken.set(record, record.take());
      this.records.delete(record);
      this.records.add(record);
    }
  }

  async #acquire(): Promise<Lease> {
    const lease = await Lease.acquire(this.options);
    lease.signal.addEventListener("abort", () => this.#lose(lease));
    this.lease = lease;
    // With no other process about, no room can be about to name one.
    if (!this.options.store.isShared) await lease.write(forgetUnusedContents);
    return lease;
  }

  /** A room that never reached the store is known to nobody else, and goes on under the next lease. */
  #lose(lease: Lease): void {
    const lost = [...this.records].filter((record) => record.lease === lease);
    this.lease = undefined;
    if (this.#isClosed) return;
    this.options.log.error({ rooms: lost.length }, "lease lost");
    for (const record of lost) this.results.drop(record.lose(), ROOM_LOST);
  }

  #fail(error: Error, taken: Map<StoredRoom, Changes>): void {
    for (const [{ lease }, { results }] of taken) if (lease?.signal.aborted) this.results.drop(results, ROOM_LOST);
    if (error.name === "AbortError" || (error instanceof StoreError && !error.isFault)) return;
    // The store logs its own faults.
    if (!(error instanceof StoreError)) this.options.log.error({ err: error }, "rooms could not be saved");
    // One failure of a database may be that of one connection, and is not worth worrying players with.
    if (this.#hasFailed || !this.options.store.isShared)
      this.results.failed(new Error(this.options.store.fault ?? error.message));
    this.#hasFailed = true;
  }

  #keepWithinMemory(): void {
    const { maxUnsavedBytes, log } = this.options;
    let excessBytes = this.unsavedBytes - maxUnsavedBytes;
    for (const record of excessBytes > 0 ? [...this.records].sort((a, b) => b.pending.bytes - a.pending.bytes) : []) {
      if (excessBytes <= 0) return;
      excessBytes -= record.pending.bytes;
      log.warn({ roomId: record.roomId }, "journal dropped, for want of memory");
      record.cut();
    }
  }

  get #isBehind(): boolean {
    return [...this.records].some(({ isReady }) => isReady);
  }
}
