import { matchMaker, requestFromIPC, subscribeIPC } from "@colyseus/core";
import { canPlay, type Fight } from "../../rooms/config.ts";
import { type CreateOptions, fightOf } from "../../rooms/joining/admit.ts";
import { Refused } from "../../rooms/refusal.ts";
import { FIRST_GUESS } from "../../rooms/scheduling/load.ts";
import type { RoomService } from "../../rooms/service.ts";
import { addressOf, announce, findMembers, listProcessIds, type Member } from "./heartbeats.ts";
import type { RedisLink } from "./redis/connections.ts";

const PEER_TIMEOUT_MS = 1000;
/** A promised place is free again if its room has not come by then. */
const PROMISE_MS = 2000;
/** Loads that are closer than this differ by chance. */
const LOAD_STEP = 0.1;

/** Whether a place is promised. Release 1 would take any text for a yes, but it names no fight, so it is never sent one. */
type Answer = boolean | "cannotPlay";

/**
 * Sends each new room to the process with the least load. That process first promises it a place, so one that is full,
 * overloaded, draining, stalled or without the fight's content is passed over, however old the figures are.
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
    return subscribeIPC(matchMaker.presence, addressOf(matchMaker.processId), (_method, [fight]) =>
      this.#promisePlace(fight),
    );
  }

  announce(): Promise<unknown> {
    this.#serial++;
    return announce(this.#link.client, this.#self);
  }

  /** Resolves to a process id. One at a time, or a burst of rooms would all go by the same figures. */
  choose(options: CreateOptions): Promise<string> {
    const choice = this.#queue.then(() => this.#choose(options));
    this.#queue = choice.catch(() => {});
    return choice;
  }

  /** A room that was promised a place here has come for it. */
  redeem(): void {
    this.#promisesMs.shift();
  }

  get #self(): Member {
    const [{ rooms, load }, promised] = [this.#service, this.#promised];
    const { processId } = matchMaker;
    return { processId, rooms: rooms.size + promised, load: load.share(promised), serial: this.#serial, release: 2 };
  }

  get #promised(): number {
    this.#promisesMs = this.#promisesMs.filter((lapseMs) => lapseMs > performance.now());
    return this.#promisesMs.length;
  }

  async #choose(options: CreateOptions): Promise<string> {
    const { client } = this.#link;
    const members = await this.#link.ask(async () => findMembers(client, await listProcessIds(client)));
    // If Redis's clock has just stepped forward, every announcement has expired.
    if (!members.some(({ processId }) => processId === matchMaker.processId)) members.push(this.#self);
    const isSame = (a: Member) => (b: Member) => a.processId === b.processId && a.serial === b.serial;
    this.#silent = this.#silent.filter((silent) => members.some(isSame(silent)));
    const fight = fightOf(options);
    // Release 1 promises a place whatever the fight, so an order goes there only if no other process takes it.
    const isLastResort = ({ release }: Member): number => Number(options.plan !== undefined && release === undefined);
    const answers = new Set<Answer>();
    for (const member of members.sort((a, b) => isLastResort(a) - isLastResort(b) || byLoad(a, b))) {
      const answer = !this.#silent.some(isSame(member)) && (await this.#askForPlace(member, fight));
      if (answer === true) return member.processId;
      answers.add(answer);
    }
    if (answers.has("cannotPlay") && !answers.has(false))
      throw new Refused("badOptions", "No server has the content for this fight.");
    this.#service.observer.refused?.("unavailable");
    throw new Refused(
      "unavailable",
      "Every server that has this fight is full (--max-rooms), too busy (--max-load) or shutting down.",
    );
  }

  async #askForPlace(member: Member, fight: Fight | undefined): Promise<Answer> {
    const { presence, processId } = matchMaker;
    if (member.processId === processId) return this.#promisePlace(fight);
    if (member.release === undefined && fight?.level !== undefined) return "cannotPlay";
    const passOver = (): false => {
      this.#silent.push(member);
      return false;
    };
    const address = addressOf(member.processId);
    return this.#link.ask(() =>
      requestFromIPC<Answer>(presence, address, "place", fight ? [fight] : [], PEER_TIMEOUT_MS).catch(passOver),
    );
  }

  #promisePlace(fight: Fight | undefined): Answer {
    const [{ content, isDraining, rooms, settings, load }, promised] = [this.#service, this.#promised];
    if (fight && !canPlay(content, fight)) return "cannotPlay";
    if (isDraining || rooms.size + promised >= settings.maxRooms || !load.hasHeadroom(promised)) return false;
    this.#promisesMs.push(performance.now() + PROMISE_MS);
    this.#link.tell(this.announce());
    return true;
  }
}

function byLoad(a: Member, b: Member): number {
  const stepsOf = ({ load, rooms }: Member): number => Math.floor((load ?? rooms * FIRST_GUESS) / LOAD_STEP);
  return stepsOf(a) - stepsOf(b) || a.rooms - b.rooms;
}
