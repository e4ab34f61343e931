import { randomUUID } from "node:crypto";
import type { IRoomCache, MatchMakerDriver, SortOptions } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { REDIS_LISTINGS_KEY } from "../../colyseus/matchmaking.ts";
import type { RedisLink } from "./redis-link.ts";

/** Longer than any stall that a process comes back from. */
const OWNER_TTL_SECONDS = 24 * 3600;

/** Lists a room unless another has had its id. */
const INSERT_SCRIPT = `
  redis.call("SET", KEYS[1], ARGV[1], "NX", "EX", ${OWNER_TTL_SECONDS})
  if redis.call("GET", KEYS[1]) ~= ARGV[1] then return 0 end
  redis.call("HSET", KEYS[2], ARGV[2], ARGV[3])
  return 1`;

/**
 * Colyseus's Redis driver, made fit for an outage. Rooms wait on its writes to let a player go and to dispose of
 * themselves, so here those return at once; reads are refused while Redis is away.
 */
export class ClusterDriver implements MatchMakerDriver {
  readonly #link: RedisLink;
  #stock: RedisDriver;

  constructor(link: RedisLink) {
    this.#link = link;
    this.#stock = new RedisDriver(link.client);
  }

  has(roomId: string): Promise<boolean> {
    return this.#read((stock) => stock.has(roomId));
  }

  query(conditions: Partial<IRoomCache>, sort?: SortOptions): Promise<IRoomCache[]> {
    return this.#read((stock) => stock.query(conditions, sort));
  }

  findOne(conditions: Partial<IRoomCache>, sort?: SortOptions): Promise<IRoomCache> {
    return this.#read((stock) => stock.findOne(conditions, sort));
  }

  findByIds(roomIds: string[]): Promise<Map<string, IRoomCache>> {
    return this.#read((stock) => stock.findByIds(roomIds));
  }

  /** When a peer is slow to create a room, Colyseus creates it here too, and keeps the one that was inserted first. */
  async insert(room: IRoomCache): Promise<boolean> {
    const keys = [`bossroom:owner:${room.roomId}`, REDIS_LISTINGS_KEY];
    const values = [randomUUID(), room.roomId, JSON.stringify(room)];
    // Colyseus never disposes of a room whose insert rejects. One that goes unlisted is listed by a heartbeat.
    const inserting = this.#link.ask(() => this.#link.client.eval(INSERT_SCRIPT, keys.length, ...keys, ...values));
    return (await inserting.catch(() => 1)) === 1;
  }

  persist(room: IRoomCache): boolean {
    return this.#write(this.#stock.persist(room));
  }

  update(room: IRoomCache, operations: Parameters<MatchMakerDriver["update"]>[1]): boolean {
    return this.#write(this.#stock.update(room, operations));
  }

  remove(roomId: string): boolean {
    return this.#write(this.#stock.remove(roomId));
  }

  /** If Redis is away, the other processes clear up once it is back. */
  cleanup(processId: string): Promise<void> {
    return this.#read((stock) => stock.cleanup(processId)).catch(() => {});
  }

  clear(): Promise<void> {
    return this.#stock.clear();
  }

  /** The link outlives it. */
  shutdown(): void {}

  async #read<T>(read: (stock: RedisDriver) => PromiseLike<T>): Promise<T> {
    try {
      return await this.#link.ask(() => read(this.#stock));
    } catch (error) {
      // It would give the same failed read to every later caller.
      this.#stock = new RedisDriver(this.#link.client);
      throw error;
    }
  }

  #write(work: Promise<unknown>): true {
    this.#link.tell(work);
    return true;
  }
}
