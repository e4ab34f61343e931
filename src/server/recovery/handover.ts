import { setTimeout as delay } from "node:timers/promises";
import type { RoomService } from "../../rooms/service.ts";
import { batchesOf } from "../store/index.ts";
import { hasPeer, listOwn, offer } from "../store/queries/rooms.ts";
import type { Lease } from "./lease.ts";
import type { RoomWriter } from "./saving/room-writer.ts";

const POLL_MS = 100;
/** A successor that dies may have died of the run, which must not be passed round the cluster. */
const MAX_OFFERS = 3;

/** The owner's half of a handover, for a process that is draining. `takeover.ts` has the successor's. */
export class Handover {
  readonly #service: RoomService;
  readonly #writer: RoomWriter;
  readonly #mayPark: boolean;
  /** How many times each room has been offered. */
  readonly #offers = new Map<string, number>();

  constructor(service: RoomService, writer: RoomWriter, mayPark: boolean) {
    this.#service = service;
    this.#writer = writer;
    this.#mayPark = mayPark;
  }

  /** Moves rooms as they can go, until the signal. Meanwhile they drain as usual. */
  async run(signal: AbortSignal): Promise<void> {
    const { store, resumeSeconds } = this.#writer.options;
    if (resumeSeconds === 0 || !(store.isShared || this.#mayPark)) return;
    this.#service.isHandingOver = true;
    // So that the others hear at once that this process takes no rooms.
    await this.#writer.flush();
    while (!signal.aborted) {
      const { lease } = this.#writer;
      // The store logs its own faults, and fights go on until it is back.
      if (lease && !store.fault) await this.#moveWhatCan(lease, signal).catch(() => {});
      await delay(POLL_MS, undefined, { signal }).catch(() => {});
    }
  }

  /** With `park`, for when the time to drain is up: no room is aborted that could be left in the store. */
  async parkRest(): Promise<void> {
    const { store, log } = this.#writer.options;
    for (const record of this.#mayPark && !store.fault ? [...this.#writer.records] : [])
      if (record.canMove && (await record.room?.move())) log.info({ roomId: record.roomId }, "room parked");
  }

  async #moveWhatCan(lease: Lease, signal: AbortSignal): Promise<void> {
    const { store, log } = this.#writer.options;
    const { own, isAlone } = await store.read(async (db) => ({
      own: await listOwn(db, lease.token),
      isAlone: !(await hasPeer(db, lease.token, store.nowMs)),
    }));
    const records = new Map(Array.from(this.#writer.records, (record) => [record.roomId, record]));
    const toOffer: string[] = [];
    this.#service.isHandingOver = !isAlone || this.#mayPark;
    for (const { id: roomId, successor, handover } of own) {
      const record = records.get(roomId);
      if (!record?.canMove || signal.aborted) continue;
      const isTaken = handover === "ready" && successor !== null;
      const isLeft = successor === null && handover !== "offered" && handover !== "refused";
      if (isTaken || (isAlone && this.#mayPark)) {
        if (await record.room?.move()) log.info({ roomId }, isTaken ? "room handed over" : "room parked");
      } else if (isLeft && (this.#offers.get(roomId) ?? 0) < MAX_OFFERS) toOffer.push(roomId);
    }
    for (const ids of batchesOf(toOffer)) await lease.write((trx) => offer(trx, lease.token, ids));
    for (const id of toOffer) this.#offers.set(id, (this.#offers.get(id) ?? 0) + 1);
  }
}
