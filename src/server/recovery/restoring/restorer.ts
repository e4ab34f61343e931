import { matchMaker } from "@colyseus/core";
import type { Content } from "../../../sim/definitions/content.ts";
import { sleep } from "../../concurrency/polling.ts";
import { StoreError } from "../../store/index.ts";
import { type AvailableRoom, isAnyRestorable, listAvailableRooms } from "../../store/queries/rooms.ts";
import type { RecoveryContext } from "../context.ts";
import type { Lease } from "../lease.ts";
import type { RoomWriter } from "../saving/room-writer.ts";
import { PinnedContents } from "./pinned-contents.ts";
import { type Cause, Takeover, type TakeoverOptions } from "./takeover.ts";

const POLL_MS = 400;
/** A run is given up once this many processes have died while it was catching up or on probation. */
export const MAX_STRIKES = 3;
/** A process with no headroom leaves an orphan to others for this long. Then a slow fight is better than a lost one. */
const LEAVE_TO_OTHERS_MS = 5000;

/** A room that this process has seen and not taken. */
interface SkippedRoom {
  seenAtMs: number;
  /** When it was first seen as an orphan, or when any process last took another. */
  orphanedAtMs?: number | undefined;
  /** The content with which this process could not restore it, and the run that it had then. */
  incompatible?: { content: Content; runId: string | null };
}

/** Polls for rooms that need a process, and takes them one at a time, so that the quickest process gets the most. */
export class Restorer {
  readonly restores: Record<Cause, number> = { crash: 0, handover: 0 };
  givenUp = 0;
  readonly #context: RecoveryContext;
  readonly #writer: RoomWriter;
  readonly #contents: PinnedContents;
  readonly #stop = new AbortController();
  /** The handovers that this process is the successor in, by room id. */
  readonly #handovers = new Map<string, Promise<void>>();
  #skipped = new Map<string, SkippedRoom>();
  #takeoverOptions: TakeoverOptions | undefined;
  #isReachable = (): boolean => true;
  #loop: Promise<void> | undefined;

  constructor(context: RecoveryContext, writer: RoomWriter) {
    this.#context = context;
    this.#writer = writer;
    this.#contents = new PinnedContents(context.service);
  }

  /** Resolves once the orphans that cannot be restored have their results. */
  async start(isReachable: () => boolean): Promise<void> {
    this.#isReachable = isReachable;
    const { store } = this.#context;
    await this.#withLease(async (lease) => {
      for (const room of await store.read(listAvailableRooms)) {
        const why = this.#whyGiveUp(room);
        if (why) await this.#takeoverOf(room, lease).giveUp(why);
      }
    });
    this.#loop = this.#poll();
  }

  /** Takes no more rooms, and releases those that it has begun to restore. */
  async stop(): Promise<void> {
    this.#stop.abort();
    await Promise.all([this.#loop, ...this.#handovers.values()]);
  }

  async #poll(): Promise<void> {
    const { signal } = this.#stop;
    while (!signal.aborted) {
      const outcome = await this.#withLease((lease) => this.#takeOne(lease));
      // Nobody else can leave a room in a data folder.
      if (outcome === "none" && !this.#context.store.isShared) return;
      if (outcome !== "taken") await sleep(POLL_MS, signal);
    }
  }

  async #takeOne(lease: Lease): Promise<"taken" | "skipped" | "none"> {
    const { store, log } = this.#context;
    if (store.isShared)
      for (const processId of await lease.revokeExpired()) log.warn({ processId }, "a process's lease has run out");
    const available = await store.read(listAvailableRooms);
    await this.#updateSkipped(available);
    for (const room of available) if (await this.#tryToTake(room, lease)) return "taken";
    return available.length > 0 ? "skipped" : "none";
  }

  /** An orphan is not overdue while it merely waits its turn: its timer restarts whenever any process takes another. */
  async #updateSkipped(available: readonly AvailableRoom[]): Promise<void> {
    const before = this.#skipped;
    this.#skipped = new Map(available.map(({ id }) => [id, before.get(id) ?? { seenAtMs: performance.now() }]));
    const gone = [...before].flatMap(([id, { orphanedAtMs }]) => (orphanedAtMs && !this.#skipped.has(id) ? id : []));
    if (gone.length === 0 || available.length === 0) return;
    if (await this.#context.store.read((db) => isAnyRestorable(db, gone.slice(0, 100))))
      for (const skipped of this.#skipped.values()) skipped.orphanedAtMs = undefined;
  }

  /** Returns whether it did anything. */
  async #tryToTake(room: AvailableRoom, lease: Lease): Promise<boolean> {
    const { id, run_id: runId } = room;
    const { content, rooms, settings, load } = this.#context.service;
    const skipped = this.#skipped.get(id) as SkippedRoom;
    const isOrphan = room.lease === null;
    if (this.#handovers.has(id) || matchMaker.getLocalRoomById(id) || this.#stop.signal.aborted) return false;
    skipped.orphanedAtMs = isOrphan ? (skipped.orphanedAtMs ?? performance.now()) : undefined;
    const takeover = this.#takeoverOf(room, lease);
    const why = this.#whyGiveUp(room, skipped);
    if (why) return takeover.giveUp(why).then(() => true);
    const isIncompatible = skipped.incompatible?.content === content && skipped.incompatible.runId === runId;
    if (isIncompatible || rooms.size + this.#handovers.size >= settings.maxRooms) return false;
    const isLastChance = !this.#context.store.isShared || performance.now() - skipped.seenAtMs > LEAVE_TO_OTHERS_MS;
    if (!load.hasHeadroom(this.#handovers.size) && !(isOrphan && isLastChance)) return false;
    if (this.#context.resumeSeconds === 0 || !this.#isReachable()) return false;
    const restorable = await takeover.load().catch((error: unknown) => this.#logUnexpected(error));
    lease.signal.throwIfAborted();
    if (!restorable) skipped.incompatible = { content, runId };
    else if (restorable.row.lease === null) await takeover.restoreOrphan(restorable);
    else await this.#startHandover(id, (onReady) => takeover.acceptOffer(restorable, onReady));
    return restorable !== undefined;
  }

  /** Why no process should restore an orphan, if none should. */
  #whyGiveUp(
    { lease, is_saved, strikes }: AvailableRoom,
    { orphanedAtMs, incompatible }: Partial<SkippedRoom> = {},
  ): string | undefined {
    const { resumeSeconds, store } = this.#context;
    if (lease !== null) return undefined;
    if (!is_saved) return "Nobody could come back to it, or its journal is not whole.";
    if (resumeSeconds === 0) return "Nothing is restored with --resume-seconds 0.";
    if (strikes >= MAX_STRIKES) return `${strikes} processes died as they restored it.`;
    if (incompatible && !store.isShared) return "It needs other rules, or other mechanic code.";
    const isOverdue = orphanedAtMs !== undefined && performance.now() - orphanedAtMs > 1000 * resumeSeconds;
    const isTakeable = !incompatible && !this.#context.service.isFull;
    return isOverdue && !isTakeable ? "No process had the room for it, its rules and its mechanic code." : undefined;
  }

  /** Resolves once the run has caught up, so that the next room need not wait for this one's owner. */
  #startHandover(id: string, accept: (onReady: () => void) => Promise<void>): Promise<void> {
    return new Promise((resolve) => {
      const done = accept(resolve).catch((error: unknown) => this.#logUnexpected(error));
      this.#handovers.set(
        id,
        done.then(() => this.#handovers.delete(id)).then(() => resolve()),
      );
    });
  }

  #takeoverOf({ id }: AvailableRoom, lease: Lease): Takeover {
    if (this.#takeoverOptions?.lease !== lease) {
      this.#takeoverOptions = {
        ...this.#context,
        writer: this.#writer,
        contents: this.#contents,
        lease,
        signal: AbortSignal.any([lease.signal, this.#stop.signal]),
        isReachable: this.#isReachable,
        onRestored: (cause) => void this.restores[cause]++,
        onGivenUp: () => void this.givenUp++,
      };
    }
    return new Takeover(this.#takeoverOptions, id);
  }

  async #withLease<T>(work: (lease: Lease) => Promise<T>): Promise<T | undefined> {
    const { lease } = this.#writer;
    return lease && work(lease).catch((error: unknown) => this.#logUnexpected(error));
  }

  #logUnexpected(error: unknown): undefined {
    const isExpected = error instanceof StoreError || (error as Error).name === "AbortError";
    if (!isExpected) this.#context.log.error({ err: error }, "a room could not be restored");
    return undefined;
  }
}
