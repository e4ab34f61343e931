import { waitAtMost } from "../../deadline.ts";
import type { RoomService } from "../../rooms/service.ts";
import type { Settings } from "../settings/index.ts";
import type { Store } from "../store/index.ts";
import { isAnyRestorable } from "../store/queries/rooms.ts";
import type { RecoveryContext } from "./context.ts";
import { Handover } from "./handover.ts";
import { Restorer } from "./restoring/restorer.ts";
import { BufferedRecord } from "./saving/buffered-record.ts";
import { RoomWriter } from "./saving/room-writer.ts";
import { UnsavedResults, type UnsavedResultsOptions } from "./saving/unsaved-results.ts";

/** For a database that is down when the server closes. */
const LAST_WRITE_MS = 10_000;
const STOP_MS = 1000;
/** Anyone can ask for any room, and must not keep the store busy with that. */
const MAX_LOOKUPS = 32;

export interface RecoveryOptions extends Pick<UnsavedResultsOptions, "onResult" | "onStored"> {
  store: Store;
  replays: RecoveryContext["replays"];
  settings: Pick<Settings, "leaseSeconds" | "resumeSeconds" | "unsavedMegabytes" | "park">;
}

/** Keeps a service's rooms in the store, takes over those that others have left, and hands its own over when it drains. */
export class Recovery {
  readonly writer: RoomWriter;
  readonly restorer: Restorer;
  readonly #context: RecoveryContext;
  readonly #handover: Handover;
  readonly #closing = new AbortController();
  #handingOver: Promise<void> | undefined;
  #lookups = 0;

  constructor(service: RoomService, { store, replays, settings, onResult, onStored }: RecoveryOptions) {
    const { log } = service;
    const { leaseSeconds, resumeSeconds, unsavedMegabytes, park } = settings;
    const context: RecoveryContext = {
      ...{ service, store, log, replays, resumeSeconds },
      leaseMs: 1000 * leaseSeconds,
      maxUnsavedBytes: unsavedMegabytes * 1024 * 1024,
      mayPark: park,
    };
    this.#context = context;
    this.writer = new RoomWriter(context, new UnsavedResults({ log, onResult, onStored, isShared: store.isShared }));
    this.restorer = new Restorer(context, this.writer);
    this.#handover = new Handover(context, this.writer);
    service.createRecord = (roomId) => new BufferedRecord(context, this.writer, roomId);
  }

  /** Call it once the server is listening. It takes no rooms while players could not find them here. */
  async start(isReachable: () => boolean): Promise<void> {
    await this.writer.start();
    await this.restorer.start(isReachable);
  }

  /** Whether an unlisted room may yet be restored. In doubt it says yes, so that its players keep trying. */
  async isAwaitingRestore(roomId: string): Promise<boolean> {
    const { store } = this.#context;
    if (!/^[\w-]{1,64}$/.test(roomId)) return false;
    if ([...this.writer.records].some((record) => record.roomId === roomId && record.isClosed)) return false;
    if (store.fault) return store.isShared;
    if (this.#lookups >= MAX_LOOKUPS) return true;
    this.#lookups++;
    const isThere = await store.background.read((db) => isAnyRestorable(db, [roomId])).catch(() => store.isShared);
    this.#lookups--;
    return isThere;
  }

  /** Hands rooms over while the process drains. */
  async handOver(drained: Promise<void>): Promise<void> {
    void this.restorer.stop();
    this.#handingOver ??= this.#handover.run(this.#closing.signal);
    await drained;
    await this.#handover.parkRest();
  }

  /** For a process that cannot step its rooms any more: leaves all that can be restored to whichever comes next. */
  parkAll(): void {
    for (const record of [...this.writer.records])
      if (record.park()) this.#context.log.info({ roomId: record.roomId }, "room parked");
  }

  /** Call it before the rooms are closed. */
  stop(): void {
    void this.restorer.stop();
    this.#closing.abort();
  }

  /** Call it after the rooms have closed. */
  async close(): Promise<void> {
    this.stop();
    // Worth a short wait, since a room that is released cleanly gets no strike.
    await waitAtMost(this.restorer.stop(), STOP_MS);
    await this.writer.close(LAST_WRITE_MS);
    await waitAtMost(Promise.all([this.restorer.stop(), this.#handingOver]), STOP_MS);
  }
}
