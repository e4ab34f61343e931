import { type IRoomCache, initializeRoomCache } from "@colyseus/core";
import { REDIS_LISTINGS_KEY } from "../../colyseus/matchmaking.ts";
import { firstAmong, ranksOf } from "../../rooms/joining/indexes.ts";
import type { ListedRoom, Listing } from "../../rooms/joining/listing.ts";
import { coalesce } from "../concurrency/coalesce.ts";
import { HOSTED_PREFIX, type ScriptName, scriptsFor } from "./listing-scripts.ts";
import type { RedisConnections } from "./redis/connections.ts";

/** How many listings one command reads or removes, so that Redis serves others in between. */
const PAGE_SIZE = 250;

type ScriptCommands = Record<ScriptName, (...args: (string | number)[]) => Promise<unknown>>;

/** The listings of the whole cluster, as Redis holds them. Reads are refused while it is down, and writes are queued. */
export class Listings {
  /** Whether a process of release 1 is in the cluster. Its rooms are in no index. */
  hasRelease1Process = false;
  readonly #redis: RedisConnections;
  readonly #scripts: ScriptCommands;
  /** Has all that was written before the call. Concurrent callers share one scan. */
  readonly all: () => Promise<ListedRoom[]> = coalesce(() => this.#scan());

  constructor(redis: RedisConnections) {
    this.#redis = redis;
    for (const [name, lua] of scriptsFor(redis.client.options.keyPrefix))
      redis.client.defineCommand(name, { lua, numberOfKeys: 0 });
    this.#scripts = redis.client as unknown as ScriptCommands;
  }

  /** Resolves to false if the id belongs to another token, of this generation or a higher one. */
  async write(room: IRoomCache, token: string): Promise<boolean> {
    const { roomId, processId, name, metadata } = room;
    // The server's own code may define other kinds of room.
    const ranks = metadata?.fight === roomId ? [...ranksOf(room as ListedRoom)] : [];
    const written = await this.#scripts.writeListing(
      ...[roomId, `${generationOf(room)}:${token}`, processId, JSON.stringify(room), `${metadata?.isRestorable}`],
      ...ranks.flatMap(([index, rank]) => [`${name}:${index}`, rank]),
    );
    return written === 1;
  }

  /** Does nothing if the room is now on another process. */
  remove(roomId: string, processId: string): void {
    this.#redis.send(this.#scripts.removeListing(roomId, processId));
  }

  async removeAllOf(processId: string): Promise<void> {
    while ((await this.#run("removeSomeListings", processId, PAGE_SIZE)) !== 0);
    if (await this.isAllIndexed()) return;
    for (const room of await this.all())
      if (room.processId === processId) this.#redis.send(this.#scripts.removeUnindexedListing(room.roomId));
  }

  async byIds(roomIds: readonly string[]): Promise<ListedRoom[]> {
    if (roomIds.length === 0) return [];
    const found = await this.#redis.request(() => this.#redis.client.hmget(REDIS_LISTINGS_KEY, ...roomIds));
    return found.flatMap((json) => (json === null ? [] : parse(json)));
  }

  async first(roomName: string, index: string): Promise<ListedRoom | undefined> {
    const answer = this.hasRelease1Process ? 0 : await this.#run("findFirstListing", `${roomName}:${index}`);
    if (answer !== 0) return typeof answer === "string" ? parse(answer) : undefined;
    const rooms = (await this.all()).filter(({ name }) => name === roomName);
    return firstAmong(rooms, index);
  }

  countOf(processId: string): Promise<number> {
    return this.#redis.request(() => this.#redis.client.scard(HOSTED_PREFIX + processId));
  }

  idsOf(processId: string): Promise<string[]> {
    return this.#redis.request(() => this.#redis.client.smembers(HOSTED_PREFIX + processId));
  }

  async isAllIndexed(): Promise<boolean> {
    return !this.hasRelease1Process && (await this.#run("isAllIndexed")) === 1;
  }

  async isAwaitingRestore(roomId: string): Promise<boolean> {
    return (await this.#run("isAwaitingRestore", roomId)) === 1;
  }

  #run(script: ScriptName, ...args: (string | number)[]): Promise<unknown> {
    return this.#redis.request(() => this.#scripts[script](...args));
  }

  async #scan(): Promise<ListedRoom[]> {
    // A scan may give one twice.
    const rooms = new Map<string, ListedRoom>();
    let cursor = "0";
    do {
      const [next, page] = await this.#redis.request(() =>
        this.#redis.client.hscan(REDIS_LISTINGS_KEY, cursor, "COUNT", PAGE_SIZE),
      );
      for (const room of page.filter((_, index) => index % 2 === 1).map(parse)) rooms.set(room.roomId, room);
      cursor = next;
    } while (cursor !== "0");
    return [...rooms.values()];
  }
}

export function generationOf({ metadata }: IRoomCache<Listing>): number {
  return metadata?.generation ?? 0;
}

function parse(json: string): ListedRoom {
  return initializeRoomCache(JSON.parse(json) as IRoomCache) as ListedRoom;
}
