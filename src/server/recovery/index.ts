import { waitAtMost } from "../../deadline.ts";
import type { RoomService } from "../../rooms/service.ts";
import type { Settings } from "../settings/index.ts";
import type { Store } from "../store/index.ts";
import { isAnyRestorable } from "../store/queries/rooms.ts";
import { Handover } from "./handover.ts";
import { Restorer } from "./restoring/restorer.ts";
import { RoomWriter, type RoomWriterOptions } from "./saving/room-writer.ts";
import { StoredRoom } from "./saving/stored-room.ts";
import { UnsavedResults, type UnsavedResultsOptions } from "./saving/unsaved-results.ts";

/** For a database that is away when the server closes. */
const LAST_WRITE_MS = 10_000;
/** Anyone can ask for any room, and must not keep the store busy with that. */
const MAX_LOOKUPS = 32;

export interface RecoveryOptions extends Pick<UnsavedResultsOptions, "onResult" | "onStored"> {
  store: Store;
  replays: RoomWriterOptions["replays"];
  settings: Pick<Settings, "leaseSeconds" | "resumeSeconds" | "unsavedMegabytes" | "park">;
}

/** Keeps a service's rooms in the store, takes over those that others have left, and passes its own on when it drains. */
export class Recovery {
  readonly writer: RoomWriter;
  readonly restorer: Restorer;
  readonly #handover: Handover;
  readonly #closing = new AbortController();
  #handingOver: Promise<void> | undefined;
  #lookups = 0;

  constructor(service: RoomService, { store, replays, settings, onResult, onStored }: RecoveryOptions) {
    const { log } = service;
    const { leaseSeconds, resumeSeconds, unsavedMegabytes, park } = settings;
    const limits = { resumeSeconds, periodMs: 1000 * leaseSeconds, maxUnsavedBytes: unsavedMegabytes * 1024 * 1024 };
    const results = new UnsavedResults({ log, onResult, onStored, isShared: store.isShared });
    this.writer = new RoomWriter({ store, replays, log, ...limits, isDraining: () => service.isDraining }, results);
    this.restorer = new Restorer(service, this.writer);
    this.#handover = new Handover(service, this.writer, park);
    service.createRecord = (roomId) => new StoredRoom(this.writer, roomId);
  }

  /** Call it once the server is listening. It takes no rooms while players could not find them here. */
  async start(isReachable: () => boolean): Promise<void> {
    await this.writer.start();
    await this.restorer.start(isReachable);
  }

  /** Whether a room that is not listed may yet be. In doubt it may, so that its players keep trying. */
  async isAway(roomId: string): Promise<boolean> {
    const { store } = this.writer.options;
    if (!/^[\w-]{1,64}$/.test(roomId)) return false;
    if ([...this.writer.records].some((record) => record.roomId === roomId && record.isClosed)) return false;
    if (store.fault) return store.isShared;
    if (this.#lookups >= MAX_LOOKUPS) return true;
    this.#lookups++;
    const isThere = await store.background.read((db) => isAnyRestorable(db, [roomId])).catch(() => store.isShared);
    this.#lookups--;
    return isThere;
  }

  /** Passes rooms on while the process drains. */
  async handOver(drained: Promise<void>): Promise<void> {
    void this.restorer.stop();
    this.#handingOver ??= this.#handover.run(this.#closing.signal);
    await drained;
    await this.#handover.parkRest();
  }

  /** For a process that cannot step its rooms any more: leaves all that can be restored to whichever comes next. */
  parkAll(): void {
    for (const record of [...this.writer.records])
      if (record.leave()) this.writer.options.log.info({ roomId: record.roomId }, "room parked");
  }

  /** Call it before the rooms are closed. */
  stop(): void {
    void this.restorer.stop();
    this.#closing.abort();
  }

  /** Call it after. */
  async close(): Promise<void> {
    this.stop();
    // Worth a moment, since a restore that is let go of properly gets no strike.
    await waitAtMost(this.restorer.stop(), 1000);
    await this.writer.close(LAST_WRITE_MS);
    await waitAtMost(Promise.all([this.restorer.stop(), this.#handingOver]), 1000);
  }
}
