import { RedisPresence } from "@colyseus/redis-presence";
import type { RedisLink } from "./redis-link.ts";

/** Colyseus's Redis presence, but for the calls whose failure it never catches, or that would hold up its shutdown. */
export class ClusterPresence extends RedisPresence {
  readonly #link: RedisLink;

  constructor(link: RedisLink) {
    super(link.client);
    this.#link = link;
    // It would log each failed attempt to reconnect. The link logs an outage once.
    for (const client of [this.pub, this.sub]) client.removeAllListeners("error").on("error", () => {});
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

  /** Subscriptions have a connection of their own, which sends nothing that would show it to be dead. */
  ping(): Promise<unknown> {
    return this.sub.ping();
  }

  override shutdown(): void {
    this.sub.disconnect();
  }
}
