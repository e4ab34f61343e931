import { repeat } from "../concurrency/polling.ts";
import { batchesOf } from "../store/index.ts";
import { hasActivePeer, listOwnRooms, offerRooms } from "../store/queries/rooms.ts";
import type { RecoveryContext } from "./context.ts";
import type { Lease } from "./lease.ts";
import type { RoomWriter } from "./saving/room-writer.ts";

const POLL_MS = 100;
/** A successor that dies may have been crashed by the run, which must not take down the whole cluster. */
const MAX_OFFERS = 3;

/** The owner's half of a handover, for a process that is draining. `restoring/takeover.ts` has the successor's. */
export class Handover {
  readonly #context: RecoveryContext;
  readonly #writer: RoomWriter;
  /** How many times each room has been offered. */
  readonly #offers = new Map<string, number>();

  constructor(context: RecoveryContext, writer: RoomWriter) {
    this.#context = context;
    this.#writer = writer;
  }

  /** Moves each room as soon as it can go, until the signal aborts. Meanwhile they drain as usual. */
  async run(signal: AbortSignal): Promise<void> {
    const { service, store, resumeSeconds, mayPark } = this.#context;
    if (resumeSeconds === 0 || !(store.isShared || mayPark)) return;
    service.isHandingOver = true;
    // So that the others hear at once that this process takes no rooms.
    await this.#writer.flush();
    await repeat(POLL_MS, signal, async () => {
      const { lease } = this.#writer;
      // The store logs its own faults, and fights go on until it is back.
      if (lease && !store.fault) await this.#moveRooms(lease, signal).catch(() => {});
    });
  }

  /** With `park`, for when the time to drain is up: no room is aborted that could be left in the store. */
  async parkRest(): Promise<void> {
    const { store, log, mayPark } = this.#context;
    for (const record of mayPark && !store.fault ? [...this.#writer.records] : [])
      if (record.canMove && (await record.room?.move())) log.info({ roomId: record.roomId }, "room parked");
  }

  async #moveRooms(lease: Lease, signal: AbortSignal): Promise<void> {
    const { service, store, log, mayPark } = this.#context;
    const { own, isAlone } = await store.read(async (db) => ({
      own: await listOwnRooms(db, lease.token),
      isAlone: !(await hasActivePeer(db, lease.token)),
    }));
    const records = new Map(Array.from(this.#writer.records, (record) => [record.roomId, record]));
    const toOffer: string[] = [];
    service.isHandingOver = !isAlone || mayPark;
    for (const { id: roomId, successor, handover } of own) {
      const record = records.get(roomId);
      if (!record?.canMove || signal.aborted) continue;
      const hasReadySuccessor = handover === "ready" && successor !== null;
      const needsOffer = successor === null && handover !== "offered" && handover !== "refused";
      if (hasReadySuccessor || (isAlone && mayPark)) {
        if (await record.room?.move()) log.info({ roomId }, hasReadySuccessor ? "room handed over" : "room parked");
      } else if (needsOffer && (this.#offers.get(roomId) ?? 0) < MAX_OFFERS) toOffer.push(roomId);
    }
    for (const ids of batchesOf(toOffer)) await lease.write((trx) => offerRooms(trx, lease.token, ids));
    for (const id of toOffer) this.#offers.set(id, (this.#offers.get(id) ?? 0) + 1);
  }
}
