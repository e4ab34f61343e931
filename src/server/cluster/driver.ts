import { randomUUID } from "node:crypto";
import type { IRoomCache, MatchMakerDriver, SortOptions } from "@colyseus/core";
import { applyUpdate, disown, selectRooms } from "../../colyseus/matchmaking.ts";
import { INDEX, type IndexedDriver } from "../../rooms/joining/indexes.ts";
import type { ListedRoom, Listing } from "../../rooms/joining/listing.ts";
import { ROOM_NAME } from "../../schema/index.ts";
import { generationOf, type Listings } from "./listings.ts";
import type { RedisConnections } from "./redis/connections.ts";

type Conditions = Partial<IRoomCache & Pick<Listing, "fight" | "queue" | "oldestClient">>;

/** A room of this process. */
interface HostedRoom {
  readonly room: IRoomCache;
  /** Distinguishes it from any other room that has, or had, its id. */
  readonly token: string;
}

/**
 * Colyseus's matchmaking driver, on the listings in Redis. Rooms wait on its writes to let a player go and to dispose
 * of themselves, so those return at once. A room id belongs to the highest generation that has been listed under it,
 * and among equals to the first: no other room's writes have any effect.
 */
export class ClusterDriver implements MatchMakerDriver, IndexedDriver {
  readonly #redis: RedisConnections;
  readonly #listings: Listings;
  readonly #hosted = new Map<string, HostedRoom>();

  constructor(redis: RedisConnections, listings: Listings) {
    this.#redis = redis;
    this.#listings = listings;
    redis.onRecovered(() => {
      for (const hosted of this.#hosted.values()) this.#write(hosted);
    });
  }

  async has(roomId: string): Promise<boolean> {
    return (await this.findByIds([roomId])).has(roomId);
  }

  async query(conditions: Conditions, sort?: SortOptions): Promise<IRoomCache[]> {
    return selectRooms(await this.#listings.all(), conditions, sort);
  }

  /** A join asks by `roomId`, by `fight`, or for the fullest of a `queue`. Anything else reads every listing. */
  async findOne(conditions: Conditions, sort?: SortOptions): Promise<IRoomCache> {
    const { name, roomId, fight, queue, oldestClient } = conditions;
    const id = roomId ?? (name === ROOM_NAME ? fight : undefined);
    if (id !== undefined) return selectRooms(await this.#listings.byIds([id]), conditions)[0] as IRoomCache;
    if (name === ROOM_NAME && queue)
      return (await this.findFirst(name, INDEX.queue(queue, oldestClient))) as IRoomCache;
    return (await this.query(conditions, sort))[0] as IRoomCache;
  }

  findFirst(roomName: string, index: string): Promise<ListedRoom | undefined> {
    return this.#listings.first(roomName, index);
  }

  async findByIds(roomIds: string[]): Promise<Map<string, IRoomCache>> {
    return new Map((await this.#listings.byIds(roomIds)).map((room) => [room.roomId, room]));
  }

  /** When a peer is slow to create a room, Colyseus creates it here too, and keeps the one that was inserted first. */
  async insert(room: IRoomCache): Promise<boolean> {
    const earlier = this.#hosted.get(room.roomId)?.room;
    if (earlier && generationOf(earlier) >= generationOf(room)) return false;
    if (earlier) disown(earlier);
    const hosted = { room, token: randomUUID() };
    this.#hosted.set(room.roomId, hosted);
    const writing = this.#write(hosted);
    // Colyseus never disposes of a room whose insert rejects. The write is sent once Redis is back.
    return this.#redis.request(() => writing).catch(() => true);
  }

  persist(room: IRoomCache): boolean {
    const hosted = this.#hosted.get(room.roomId);
    if (hosted?.room === room) this.#write(hosted);
    return true;
  }

  update(room: IRoomCache, operations: Parameters<MatchMakerDriver["update"]>[1]): boolean {
    applyUpdate(room, operations);
    return this.persist(room);
  }

  remove(roomId: string): boolean {
    const room = this.#hosted.get(roomId)?.room;
    if (!room) return false;
    this.#hosted.delete(roomId);
    this.#listings.remove(roomId, room.processId);
    disown(room);
    return true;
  }

  /** If Redis is down, the other processes remove them once it is back. */
  cleanup(processId: string): Promise<void> {
    return this.#listings.removeAllOf(processId).catch(() => {});
  }

  clear(): void {
    for (const roomId of this.#hosted.keys()) this.remove(roomId);
  }

  /** The connections are closed later, by the cluster. */
  shutdown(): void {}

  /** Lists this process's rooms that Redis has lost, and removes those that have closed. Usually it only counts them. */
  async repair(processId: string): Promise<void> {
    const { size } = this.#hosted;
    const [count, isAllIndexed] = await Promise.all([this.#listings.countOf(processId), this.#listings.isAllIndexed()]);
    if (count === size && isAllIndexed) return;
    const roomIds = await this.#listings.idsOf(processId);
    const listed = await this.findByIds(roomIds);
    for (const roomId of roomIds) if (!this.#hosted.has(roomId)) this.#listings.remove(roomId, processId);
    for (const [roomId, hosted] of this.#hosted) if (!listed.has(roomId)) this.#write(hosted);
  }

  #write(hosted: HostedRoom): Promise<boolean> {
    const { room, token } = hosted;
    const { roomId } = room;
    const writing = this.#listings.write(room, token).then((isOwner) => {
      if (!isOwner && this.#hosted.get(roomId) === hosted) this.remove(roomId);
      return isOwner;
    });
    this.#redis.send(writing);
    return writing;
  }
}
