import { matchMaker } from "@colyseus/core";
import { canPlay, type Fight } from "../../rooms/config.ts";
import { type CreateOptions, fightOf } from "../../rooms/joining/admit.ts";
import { Refused } from "../../rooms/refusal.ts";
import { FIRST_GUESS } from "../../rooms/scheduling/load.ts";
import type { RoomService } from "../../rooms/service.ts";
import { type Heartbeat, listProcessIds, readHeartbeats, writeHeartbeat } from "./heartbeats.ts";
import { peerOf, servePeers } from "./peers.ts";
import type { RedisConnections } from "./redis/connections.ts";

const PEER_TIMEOUT_MS = 1000;
/** Reserved capacity is free again if its room has not been created by then. */
const RESERVATION_MS = 2000;
/** Smaller differences in load are noise. */
const LOAD_STEP = 0.1;

/** Whether capacity is reserved. Release 1 would take "cannotPlay" for a yes, but it never names a fight. */
type Answer = boolean | "cannotPlay";

/**
 * Sends each new room to the process with the least load. That process first reserves capacity for it, so one that is
 * full, overloaded, draining, stalled or without the fight's content is skipped, however old its heartbeat is.
 */
export class Placement {
  readonly #redis: RedisConnections;
  readonly #service: RoomService;
  /** When each reservation expires, the oldest first. */
  #reservationsMs: number[] = [];
  /** The processes that did not answer. They are not asked again until their next heartbeat. */
  #unresponsive: Heartbeat[] = [];
  #serial = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(redis: RedisConnections, service: RoomService) {
    this.#redis = redis;
    this.#service = service;
  }

  listen(): Promise<void> {
    return servePeers("process", (_method, [fight]) => this.#reserve(fight as Fight | undefined));
  }

  sendHeartbeat(): Promise<unknown> {
    this.#serial++;
    return writeHeartbeat(this.#redis.client, this.#ownHeartbeat);
  }

  /** Resolves to a process id. One at a time, or a burst of rooms would all go by the same heartbeats. */
  choose(options: CreateOptions): Promise<string> {
    const choice = this.#queue.then(() => this.#choose(options));
    this.#queue = choice.catch(() => {});
    return choice;
  }

  /** Call it when a room is about to be created here. */
  useReservation(): void {
    this.#reservationsMs.shift();
  }

  get #ownHeartbeat(): Heartbeat {
    const [{ rooms, load }, reserved] = [this.#service, this.#reserved];
    const { processId } = matchMaker;
    return { processId, rooms: rooms.size + reserved, load: load.share(reserved), serial: this.#serial, release: 2 };
  }

  get #reserved(): number {
    this.#reservationsMs = this.#reservationsMs.filter((expiresMs) => expiresMs > performance.now());
    return this.#reservationsMs.length;
  }

  async #choose(options: CreateOptions): Promise<string> {
    const { client } = this.#redis;
    const candidates = await this.#redis.request(async () => readHeartbeats(client, await listProcessIds(client)));
    // If Redis's clock has just jumped forward, every heartbeat has expired.
    if (!candidates.some(({ processId }) => processId === matchMaker.processId)) candidates.push(this.#ownHeartbeat);
    const isSame = (a: Heartbeat) => (b: Heartbeat) => a.processId === b.processId && a.serial === b.serial;
    this.#unresponsive = this.#unresponsive.filter((heartbeat) => candidates.some(isSame(heartbeat)));
    const fight = fightOf(options);
    // Release 1 reserves whatever the fight, so an order goes there only if no other process takes it.
    const isLastResort = ({ release }: Heartbeat): number =>
      Number(options.plan !== undefined && release === undefined);
    const answers = new Set<Answer>();
    for (const candidate of candidates.sort((a, b) => isLastResort(a) - isLastResort(b) || byLoad(a, b))) {
      const answer = !this.#unresponsive.some(isSame(candidate)) && (await this.#askToReserve(candidate, fight));
      if (answer === true) return candidate.processId;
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

  async #askToReserve(candidate: Heartbeat, fight: Fight | undefined): Promise<Answer> {
    if (candidate.processId === matchMaker.processId) return this.#reserve(fight);
    if (candidate.release === undefined && fight?.level !== undefined) return "cannotPlay";
    const markUnresponsive = (): false => {
      this.#unresponsive.push(candidate);
      return false;
    };
    const peer = peerOf("process", candidate.processId, PEER_TIMEOUT_MS);
    return this.#redis.request(() => peer.call<Answer>("place", ...(fight ? [fight] : [])).catch(markUnresponsive));
  }

  #reserve(fight: Fight | undefined): Answer {
    const [{ content, isDraining, rooms, settings, load }, reserved] = [this.#service, this.#reserved];
    if (fight && !canPlay(content, fight)) return "cannotPlay";
    if (isDraining || rooms.size + reserved >= settings.maxRooms || !load.hasHeadroom(reserved)) return false;
    this.#reservationsMs.push(performance.now() + RESERVATION_MS);
    this.#redis.send(this.sendHeartbeat());
    return true;
  }
}

function byLoad(a: Heartbeat, b: Heartbeat): number {
  const stepsOf = ({ load, rooms }: Heartbeat): number => Math.floor((load ?? rooms * FIRST_GUESS) / LOAD_STEP);
  return stepsOf(a) - stepsOf(b) || a.rooms - b.rooms;
}
