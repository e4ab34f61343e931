import { setTimeout as delay } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import type { RoomService } from "../../../rooms/service.ts";
import type { Content } from "../../../sim/definitions/content.ts";
import { StoreError } from "../../store/index.ts";
import { isAnyRestorable, listVacancies, type Vacancy } from "../../store/queries/rooms.ts";
import type { Lease } from "../lease.ts";
import type { RoomWriter } from "../saving/room-writer.ts";
import { PinnedContents } from "./pinned-contents.ts";
import { type Cause, Takeover, type TakeoverOptions } from "./takeover.ts";

const LOOK_EVERY_MS = 400;
/** A run is given up once this many processes have died while it was catching up or on trial. */
export const MAX_STRIKES = 3;
/** A process with no headroom leaves an orphan to others for this long. Then a slow fight is better than a lost one. */
const BUSY_PATIENCE_MS = 5000;

/** A room that this process has seen and not taken. */
interface Passed {
  seenAtMs: number;
  /** When it was first seen as an orphan, or when the queue last moved. */
  orphanedAtMs?: number | undefined;
  /** The content with which this process could not restore it, and the run that it had then. */
  unfit?: { content: Content; runId: string | null };
}

/** Looks for rooms that need a process, and takes them one at a time, so that the quickest process gets the most. */
export class Restorer {
  readonly restores: Record<Cause, number> = { crash: 0, handover: 0 };
  givenUp = 0;
  readonly #service: RoomService;
  readonly #writer: RoomWriter;
  readonly #contents: PinnedContents;
  readonly #stop = new AbortController();
  /** Handovers that have caught up, and wait for their owner. */
  readonly #shadows = new Map<string, Promise<void>>();
  #passed = new Map<string, Passed>();
  #takeovers: TakeoverOptions | undefined;
  #isReachable = (): boolean => true;
  #loop: Promise<void> | undefined;

  constructor(service: RoomService, writer: RoomWriter) {
    this.#service = service;
    this.#writer = writer;
    this.#contents = new PinnedContents(service);
  }

  /** Resolves once the orphans that nobody could come back to have their results. */
  async start(isReachable: () => boolean): Promise<void> {
    this.#isReachable = isReachable;
    const { store } = this.#writer.options;
    await this.#withLease(async (lease) => {
      for (const vacancy of await store.read(listVacancies)) {
        const why = this.#findDoom(vacancy);
        if (why) await this.#takeoverOf(vacancy, lease).giveUp(why);
      }
    });
    this.#loop = this.#keepLooking();
  }

  /** Takes no more, and lets go of those that it has begun on. */
  async stop(): Promise<void> {
    this.#stop.abort();
    await Promise.all([this.#loop, ...this.#shadows.values()]);
  }

  async #keepLooking(): Promise<void> {
    const { signal } = this.#stop;
    while (!signal.aborted) {
      const outcome = await this.#withLease((lease) => this.#takeOne(lease));
      // Nobody else can leave a room in a data folder.
      if (outcome === "none" && !this.#writer.options.store.isShared) return;
      if (outcome !== "taken") await delay(LOOK_EVERY_MS, undefined, { signal }).catch(() => {});
    }
  }

  async #takeOne(lease: Lease): Promise<"taken" | "passed" | "none"> {
    const { store, log } = this.#writer.options;
    if (store.isShared)
      for (const processId of await lease.revokeExpired()) log.warn({ processId }, "a process's lease has run out");
    const vacancies = await store.read(listVacancies);
    await this.#note(vacancies);
    for (const vacancy of vacancies) if (await this.#consider(vacancy, lease)) return "taken";
    return vacancies.length > 0 ? "passed" : "none";
  }

  /** An orphan's time runs only while no process is getting through the queue. */
  async #note(vacancies: readonly Vacancy[]): Promise<void> {
    const before = this.#passed;
    this.#passed = new Map(vacancies.map(({ id }) => [id, before.get(id) ?? { seenAtMs: performance.now() }]));
    const gone = [...before].flatMap(([id, { orphanedAtMs }]) => (orphanedAtMs && !this.#passed.has(id) ? id : []));
    if (gone.length === 0 || vacancies.length === 0) return;
    if (await this.#writer.options.store.read((db) => isAnyRestorable(db, gone.slice(0, 100))))
      for (const passed of this.#passed.values()) passed.orphanedAtMs = undefined;
  }

  /** Returns whether it did anything. */
  async #consider(vacancy: Vacancy, lease: Lease): Promise<boolean> {
    const { id, run_id: runId } = vacancy;
    const { content, rooms, settings, load } = this.#service;
    const passed = this.#passed.get(id) as Passed;
    const isOrphan = vacancy.lease === null;
    if (this.#shadows.has(id) || matchMaker.getLocalRoomById(id) || this.#stop.signal.aborted) return false;
    passed.orphanedAtMs = isOrphan ? (passed.orphanedAtMs ?? performance.now()) : undefined;
    const takeover = this.#takeoverOf(vacancy, lease);
    const why = this.#findDoom(vacancy, passed);
    if (why) return takeover.giveUp(why).then(() => true);
    const isUnfit = passed.unfit?.content === content && passed.unfit.runId === runId;
    if (isUnfit || rooms.size + this.#shadows.size >= settings.maxRooms) return false;
    const isLastChance = !this.#writer.options.store.isShared || performance.now() - passed.seenAtMs > BUSY_PATIENCE_MS;
    if (!load.hasHeadroom(this.#shadows.size) && !(isOrphan && isLastChance)) return false;
    if (this.#writer.options.resumeSeconds === 0 || !this.#isReachable()) return false;
    const restorable = await takeover.inspect().catch((error: unknown) => this.#logUnexpected(error));
    lease.signal.throwIfAborted();
    if (!restorable) passed.unfit = { content, runId };
    else if (restorable.row.lease === null) await takeover.restore(restorable);
    else await this.#succeed(id, (onReady) => takeover.succeed(restorable, onReady));
    return restorable !== undefined;
  }

  /** Why an orphan is not to be restored by anyone, if it is not. */
  #findDoom({ lease, is_saved, strikes }: Vacancy, { orphanedAtMs, unfit }: Partial<Passed> = {}): string | undefined {
    const { resumeSeconds, store } = this.#writer.options;
    if (lease !== null) return undefined;
    if (!is_saved) return "Nobody could come back to it, or its journal is not whole.";
    if (resumeSeconds === 0) return "Nothing is restored with --resume-seconds 0.";
    if (strikes >= MAX_STRIKES) return `${strikes} processes died as they restored it.`;
    if (unfit && !store.isShared) return "It needs other rules, or other mechanic code.";
    const isOverdue = orphanedAtMs !== undefined && performance.now() - orphanedAtMs > 1000 * resumeSeconds;
    const isTakeable = !unfit && !this.#service.isFull;
    return isOverdue && !isTakeable ? "No process had the room for it, its rules and its mechanic code." : undefined;
  }

  /** Resolves once it has caught up, so that the next can start on that. */
  #succeed(id: string, succeed: (onReady: () => void) => Promise<void>): Promise<void> {
    return new Promise((resolve) => {
      const done = succeed(resolve).catch((error: unknown) => this.#logUnexpected(error));
      this.#shadows.set(
        id,
        done.then(() => this.#shadows.delete(id)).then(() => resolve()),
      );
    });
  }

  #takeoverOf({ id }: Vacancy, lease: Lease): Takeover {
    if (this.#takeovers?.lease !== lease) {
      this.#takeovers = {
        service: this.#service,
        writer: this.#writer,
        contents: this.#contents,
        lease,
        signal: AbortSignal.any([lease.signal, this.#stop.signal]),
        isReachable: this.#isReachable,
        onRestored: (cause) => void this.restores[cause]++,
        onGivenUp: () => void this.givenUp++,
      };
    }
    return new Takeover(this.#takeovers, id);
  }

  async #withLease<T>(work: (lease: Lease) => Promise<T>): Promise<T | undefined> {
    const { lease } = this.#writer;
    return lease && work(lease).catch((error: unknown) => this.#logUnexpected(error));
  }

  #logUnexpected(error: unknown): undefined {
    const isExpected = error instanceof StoreError || (error as Error).name === "AbortError";
    if (!isExpected) this.#writer.options.log.error({ err: error }, "a room could not be restored");
    return undefined;
  }
}
