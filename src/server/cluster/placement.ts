import { matchMaker, requestFromIPC, subscribeIPC } from "@colyseus/core";
import { Refused } from "../../rooms/refusal.ts";
import type { RoomService } from "../../rooms/service.ts";
import { addressOf, announce, findMembers, listProcessIds, type Member } from "./members.ts";
import type { RedisLink } from "./redis-link.ts";

const PEER_TIMEOUT_MS = 1000;
/** A promised place is free again if its room has not come by then. */
const PROMISE_MS = 2000;

/**
 * Sends each new room to the process with the fewest. That process first promises it a place, so one that is full,
 * draining or stalled is passed over, however old the figures are.
 */
export class Placement {
  readonly #link: RedisLink;
  readonly #service: RoomService;
  /** When each promise lapses, the oldest first. */
  #promisesMs: number[] = [];
  /** Those who did not answer. They are not asked again until they have announced themselves again. */
  #silent: Member[] = [];
  #serial = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(link: RedisLink, service: RoomService) {
    this.#link = link;
    this.#service = service;
  }

  listen(): Promise<void> {
    return subscribeIPC(matchMaker.presence, addressOf(matchMaker.processId), () => this.#promisePlace());
  }

  announce(): Promise<unknown> {
    return announce(this.#link.client, { processId: matchMaker.processId, rooms: this.#load, serial: ++this.#serial });
  }

  /** Resolves to a process id. One at a time, or a burst of rooms would all go by the same figures. */
  choose(): Promise<string> {
    const choice = this.#queue.then(() => this.#choose());
    this.#queue = choice.catch(() => {});
    return choice;
  }

  /** A room that was promised a place here has come for it. */
  redeem(): void {
    this.#promisesMs.shift();
  }

  get #load(): number {
    this.#promisesMs = this.#promisesMs.filter((lapseMs) => lapseMs > performance.now());
    return this.#service.rooms.size + this.#promisesMs.length;
  }

  async #choose(): Promise<string> {
    const { client } = this.#link;
    const members = await this.#link.ask(async () => findMembers(client, await listProcessIds(client)));
    const isSame = (a: Member) => (b: Member) => a.processId === b.processId && a.serial === b.serial;
    this.#silent = this.#silent.filter((silent) => members.some(isSame(silent)));
    for (const member of members.sort((a, b) => a.rooms - b.rooms)) {
      if (!this.#silent.some(isSame(member)) && (await this.#askForPlace(member))) return member.processId;
    }
    this.#service.observer.refused?.("unavailable");
    throw new Refused("unavailable", "Every server is full (--max-rooms) or shutting down.");
  }

  async #askForPlace(member: Member): Promise<boolean> {
    const { presence, processId } = matchMaker;
    if (member.processId === processId) return this.#promisePlace();
    const passOver = (): false => {
      this.#silent.push(member);
      return false;
    };
    const address = addressOf(member.processId);
    return this.#link.ask(() =>
      requestFromIPC<boolean>(presence, address, "place", [], PEER_TIMEOUT_MS).catch(passOver),
    );
  }

  #promisePlace(): boolean {
    if (this.#service.isDraining || this.#load >= this.#service.settings.maxRooms) return false;
    this.#promisesMs.push(performance.now() + PROMISE_MS);
    this.#link.tell(this.announce());
    return true;
  }
}
