import { RedisPresence } from "@colyseus/redis-presence";
import type { Redis } from "ioredis";
import type { RedisLink } from "./redis/connections.ts";

/** Colyseus's Redis presence, but for the calls whose failure it never catches, or that would wait out an outage. */
export class ClusterPresence extends RedisPresence {
  readonly #link: RedisLink;

  private constructor(link: RedisLink) {
    super(link.client);
    this.#link = link;
    // It would log each failed attempt to reconnect. The link logs an outage once.
    for (const client of [this.pub, this.sub]) client.off("error", client.listeners("error").at(-1) as () => void);
    link.onBack(() => this.resubscribeAll());
  }

  static async open(link: RedisLink): Promise<ClusterPresence> {
    const presence = new ClusterPresence(link);
    await link.addSubscriber(presence.sub as Redis);
    return presence;
  }

  // Bound, because each room calls them on an object of its own that only inherits from this one.
  override publish = async (topic: string, data: unknown): Promise<void> => {
    this.#link.tell(super.publish(topic, data));
  };

  /** A room opens only once it has subscribed, and must not wait out an outage for that. It lands when Redis is back. */
  override subscribe = async (topic: string, listener: (data: unknown) => void): Promise<this> => {
    const subscribing = super.subscribe(topic, listener);
    this.#link.tell(subscribing);
    await this.#link.ask(() => subscribing).catch(() => {});
    return this;
  };

  override unsubscribe = async (topic: string, listener?: (data: unknown) => void): Promise<this> => {
    this.#link.tell(super.unsubscribe(topic, listener));
    return this;
  };

  override hset = async (key: string, field: string, value: string): Promise<boolean> => {
    this.#link.tell(super.hset(key, field, value));
    return true;
  };

  override hdel = async (key: string, field: string): Promise<boolean> => {
    this.#link.tell(super.hdel(key, field));
    return true;
  };

  override del = async (key: string): Promise<void> => this.#link.tell(this.pub.del(key));

  override get = (key: string): Promise<unknown> => this.#link.ask(() => this.pub.get(key));

  override exists = (key: string): Promise<boolean> => this.#link.ask(() => super.exists(key));

  override channels = (pattern?: string): Promise<string[]> => this.#link.ask(() => super.channels(pattern));

  /** It is refused during an outage, but still lands first when Redis is back. */
  override setex = (key: string, value: string, seconds: number): Promise<unknown> => {
    const setting = this.pub.setex(key, seconds, value);
    this.#link.tell(setting);
    return this.#link.ask(() => setting);
  };

  /** A join would hang for good if this rejected. Told 0, it goes on without a lock, and is refused at its next step. */
  override hincrbyex = (key: string, field: string, value: number, seconds: number): Promise<number> =>
    this.#link.ask(() => super.hincrbyex(key, field, value, seconds)).catch(() => 0);

  /** The link outlives it. */
  override shutdown(): void {}

  protected override resubscribeAll(): void {
    const topics = this.subscriptions.eventNames() as string[];
    if (topics.length > 0) this.#link.tell(this.sub.subscribe(...topics));
  }
}
