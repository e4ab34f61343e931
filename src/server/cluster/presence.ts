import { RedisPresence } from "@colyseus/redis-presence";
import type { Redis } from "ioredis";
import { removeErrorPrinter } from "../../colyseus/error-listeners.ts";
import type { RedisConnections } from "./redis/connections.ts";

/** Overrides the calls whose failure Colyseus never catches, or that would block in an outage. */
export class ClusterPresence extends RedisPresence {
  readonly #redis: RedisConnections;

  private constructor(redis: RedisConnections) {
    super(redis.client);
    this.#redis = redis;
    // It would log each failed attempt to reconnect. `RedisConnections` logs an outage once.
    for (const client of [this.pub, this.sub]) removeErrorPrinter(client);
    redis.onRecovered(() => this.resubscribeAll());
  }

  static async open(redis: RedisConnections): Promise<ClusterPresence> {
    const presence = new ClusterPresence(redis);
    await redis.addSubscriber(presence.sub as Redis);
    return presence;
  }

  // Bound, because each room calls them on an object of its own that only inherits from this one.
  override publish = async (topic: string, data: unknown): Promise<void> => {
    this.#redis.send(super.publish(topic, data));
  };

  /** A room opens only once it has subscribed, so in an outage this resolves, and is sent when Redis is back. */
  override subscribe = async (topic: string, listener: (data: unknown) => void): Promise<this> => {
    const subscribing = super.subscribe(topic, listener);
    this.#redis.send(subscribing);
    await this.#redis.request(() => subscribing).catch(() => {});
    return this;
  };

  override unsubscribe = async (topic: string, listener?: (data: unknown) => void): Promise<this> => {
    this.#redis.send(super.unsubscribe(topic, listener));
    return this;
  };

  override hset = async (key: string, field: string, value: string): Promise<boolean> => {
    this.#redis.send(super.hset(key, field, value));
    return true;
  };

  override hdel = async (key: string, field: string): Promise<boolean> => {
    this.#redis.send(super.hdel(key, field));
    return true;
  };

  override del = async (key: string): Promise<void> => this.#redis.send(this.pub.del(key));

  override get = (key: string): Promise<unknown> => this.#redis.request(() => this.pub.get(key));

  override exists = (key: string): Promise<boolean> => this.#redis.request(() => super.exists(key));

  override channels = (pattern?: string): Promise<string[]> => this.#redis.request(() => super.channels(pattern));

  /** It is refused during an outage, but is still sent first when Redis is back. */
  override setex = (key: string, value: string, seconds: number): Promise<unknown> => {
    const setting = this.pub.setex(key, seconds, value);
    this.#redis.send(setting);
    return this.#redis.request(() => setting);
  };

  /** A join would hang for good if this rejected. Told 0, it goes on without a lock, and is refused at its next step. */
  override hincrbyex = (key: string, field: string, value: number, seconds: number): Promise<number> =>
    this.#redis.request(() => super.hincrbyex(key, field, value, seconds)).catch(() => 0);

  /** The connections are closed later, by the cluster. */
  override shutdown(): void {}

  protected override resubscribeAll(): void {
    const topics = this.subscriptions.eventNames() as string[];
    if (topics.length > 0) this.#redis.send(this.sub.subscribe(...topics));
  }
}
