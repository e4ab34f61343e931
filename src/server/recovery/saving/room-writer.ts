import { setTimeout as delay } from "node:timers/promises";
import { pinContent } from "../../../content/pinned.ts";
import { coalesce } from "../../concurrency/coalesce.ts";
import { StoreError } from "../../store/index.ts";
import { deleteUnusedContents, writeContent } from "../../store/queries/contents.ts";
import type { RecoveryContext } from "../context.ts";
import { Lease } from "../lease.ts";
import { type BufferedRecord, ROOM_LOST } from "./buffered-record.ts";
import { type Changes, writeChanges } from "./changes.ts";
import type { UnsavedResults } from "./unsaved-results.ts";

/** With the time that a write takes, this is what a crash can lose. */
const WRITE_EVERY_MS = 500;
/** After an outage, rooms catch up a few at a time. */
const TRANSACTION_BYTES = 4 * 1024 * 1024;

/** Writes the changes of all of a process's rooms, one transaction at a time, which also renews its lease. */
export class RoomWriter {
  readonly results: UnsavedResults;
  /** Those whose room is here or that have something left to write, least recently written first. */
  readonly records = new Set<BufferedRecord>();
  lease: Lease | undefined;
  readonly #context: RecoveryContext;
  /** The records whose rooms are asked for their changes at the next write. */
  readonly #toCollect = new Set<BufferedRecord>();
  readonly #storedContentHashes = new Set<string>();
  readonly #writeSoon = coalesce(() => this.#write());
  #timer: NodeJS.Timeout | undefined;
  #lastTrial: Promise<void> = Promise.resolve();
  #hasLastWriteFailed = false;
  #isClosed = false;

  constructor(context: RecoveryContext, results: UnsavedResults) {
    this.#context = context;
    this.results = results;
  }

  get unsavedBytes(): number {
    return [...this.records].reduce((sum, { pending }) => sum + pending.bytes, 0);
  }

  /** Resolves once it has tried for a lease. */
  start(): Promise<void> {
    this.#timer = setInterval(() => {
      if (this.#context.store.isShared) void this.lease?.keepAlive();
      void this.flush(...this.records);
    }, WRITE_EVERY_MS);
    return this.flush();
  }

  /** Resolves after a write that began after the call, whether or not that worked. */
  async flush(...records: BufferedRecord[]): Promise<void> {
    for (const record of records) {
      this.records.add(record);
      this.#toCollect.add(record);
    }
    await this.#writeSoon();
  }

  /** A mutex for the trials of runs that have a strike. Resolves to the function that unlocks it. */
  lockTrials(): Promise<() => void> {
    return new Promise((resolve) => {
      this.#lastTrial = this.#lastTrial.then(() => new Promise((unlock) => resolve(unlock)));
    });
  }

  /** Call it once the rooms have closed. A disk gets one more try, and a database `deadlineMs` to come back. */
  async close(deadlineMs: number): Promise<void> {
    const { store } = this.#context;
    const endMs = performance.now() + deadlineMs;
    clearInterval(this.#timer);
    while (this.records.size > 0 && performance.now() < endMs) {
      await this.flush();
      if (store.fault && !store.isShared) break;
      if (this.records.size > 0) await delay(store.fault ? WRITE_EVERY_MS : 10);
    }
    this.#isClosed = true;
    // It writes nothing now, but waits for a write that is under way.
    await this.#writeSoon();
    this.results.giveUp();
    await this.lease?.release();
  }

  async #write(): Promise<void> {
    if (this.#isClosed) return;
    const taken = new Map<BufferedRecord, Changes>();
    for (const record of this.#toCollect) record.collect();
    this.#toCollect.clear();
    try {
      const lease = this.lease ?? (await this.#acquireLease());
      // A data folder's lease needs no renewing, so an idle server leaves its disk alone.
      if (this.#context.store.isShared || this.#hasChangesToWrite) await this.#commit(lease, taken);
      this.#hasLastWriteFailed = false;
      if (this.#hasChangesToWrite) void this.flush();
    } catch (error) {
      for (const [record, changes] of taken) record.putBack(changes);
      this.#onWriteFailed(error as Error, taken);
    }
    this.#keepWithinMemory();
    for (const record of this.records) if (record.isDone) this.records.delete(record);
  }

  async #commit(lease: Lease, taken: Map<BufferedRecord, Changes>): Promise<void> {
    const hashes = new Set<string>();
    const duplicates = await lease.write(async (trx) => {
      this.#takeChanges(taken);
      for (const { content } of taken.values()) {
        if (!content || this.#storedContentHashes.has(content.hash) || hashes.has(content.hash)) continue;
        hashes.add(content.hash);
        await writeContent(trx, content.hash, pinContent(content));
      }
      const duplicates = await writeChanges(trx, lease.token, [...taken.values()]);
      // From here on the rows may be in the store, even if the commit times out.
      for (const record of taken.keys()) record.lease = lease;
      return duplicates;
    });
    for (const hash of hashes) this.#storedContentHashes.add(hash);
    for (const [record, changes] of taken) record.onWritten(changes);
    const results = [...taken.values()].flatMap((changes) => changes.results);
    this.results.stored(results, duplicates);
  }

  #takeChanges(taken: Map<BufferedRecord, Changes>): void {
    let bytes = 0;
    for (const record of [...this.records]) {
      if (bytes > TRANSACTION_BYTES) return;
      if (!record.hasChangesToWrite) continue;
      // A result that has come since the write began must go with the room as it is now.
      if (record.pending.results.length > 0) record.collect();
      bytes += record.pending.bytes;
      taken.set(record, record.take());
      // To the back of the queue.
      this.records.delete(record);
      this.records.add(record);
    }
  }

  async #acquireLease(): Promise<Lease> {
    const lease = await Lease.acquire(this.#context);
    lease.signal.addEventListener("abort", () => this.#onLeaseLost(lease));
    this.lease = lease;
    // Only with no other process is it safe: one could be about to write a room that names such a content.
    if (!this.#context.store.isShared) await lease.write(deleteUnusedContents);
    return lease;
  }

  /** A room that never reached the store is known to nobody else, and goes on under the next lease. */
  #onLeaseLost(lease: Lease): void {
    const lost = [...this.records].filter((record) => record.lease === lease);
    this.lease = undefined;
    if (this.#isClosed) return;
    this.#context.log.error({ rooms: lost.length }, "lease lost");
    for (const record of lost) this.results.drop(record.abandon(), ROOM_LOST);
  }

  #onWriteFailed(error: Error, taken: Map<BufferedRecord, Changes>): void {
    for (const [{ lease }, { results }] of taken) if (lease?.signal.aborted) this.results.drop(results, ROOM_LOST);
    if (error.name === "AbortError" || (error instanceof StoreError && !error.isFault)) return;
    // The store logs its own faults.
    if (!(error instanceof StoreError)) this.#context.log.error({ err: error }, "rooms could not be saved");
    // One failure of a database may be that of one connection, and is not worth worrying players with.
    if (this.#hasLastWriteFailed || !this.#context.store.isShared)
      this.results.failed(new Error(this.#context.store.fault ?? error.message));
    this.#hasLastWriteFailed = true;
  }

  #keepWithinMemory(): void {
    const { maxUnsavedBytes, log } = this.#context;
    let excessBytes = this.unsavedBytes - maxUnsavedBytes;
    for (const record of excessBytes > 0 ? [...this.records].sort((a, b) => b.pending.bytes - a.pending.bytes) : []) {
      if (excessBytes <= 0) return;
      excessBytes -= record.pending.bytes;
      log.warn({ roomId: record.roomId }, "journal dropped, for want of memory");
      record.dropJournal();
    }
  }

  get #hasChangesToWrite(): boolean {
    return [...this.records].some(({ hasChangesToWrite }) => hasChangesToWrite);
  }
}
