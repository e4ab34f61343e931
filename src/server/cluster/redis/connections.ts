import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { Redis, ReplyError } from "ioredis";
import type { Logger } from "pino";
import { within } from "../../../deadline.ts";
import { Refused } from "../../../rooms/refusal.ts";
import { readRedisUrl } from "../../settings/redis-url.ts";
import { tryCommands, trySubscribing } from "./access-check.ts";
import { describe, kindOf, refusalAtStart, SILENT } from "./errors.ts";

/** A Redis that takes longer than this counts as away. */
const ANSWER_TIMEOUT_MS = 3000;
const RECONNECT_MS = 250;
const LOADING_MS = 2000;
const REFUSAL = "Matchmaking is unavailable for the moment. Try again shortly.";

/**
 * This process's connections, and whether they work. Redis runs a connection's commands in order, so a write need not
 * be waited for: it lands before any later message that tells another process about it.
 */
export class RedisLink {
  /** The one connection for commands. */
  readonly client: Redis;
  #subscriber: Redis | undefined;
  /** Only the subscriber listens here. */
  readonly #channel = `bossroom:link:${randomUUID()}`;
  readonly #log: Logger;
  readonly #onBack: (() => void)[] = [];
  #fault: string | undefined;
  /** The kinds of fault that have been logged in this outage. */
  readonly #logged = new Set<string | undefined>();

  private constructor(client: Redis, log: Logger) {
    this.client = client;
    this.#log = log;
  }

  /** Rejects with a `SettingsError` if this Redis will not do all that a process asks of it. */
  static async open(url: string, log: Logger): Promise<RedisLink> {
    const client = new Redis({
      ...readRedisUrl(url),
      // With a limit on retries, an outage rejects calls that Colyseus never catches.
      maxRetriesPerRequest: null,
      retryStrategy: () => RECONNECT_MS,
      disconnectTimeout: RECONNECT_MS,
      // Presence subscribes again by itself, and nothing would catch a failure of this.
      autoResubscribe: false,
      // These use INFO and CLIENT, which providers' ACLs often lack. A probe tells more.
      enableReadyCheck: false,
      disableClientInfo: true,
    });
    const link = new RedisLink(client, log);
    await link.#adopt(client, () => untilLoaded(client).then(() => tryCommands(client)));
    return link;
  }

  /** Takes charge of a new duplicate of `client`. Rejects as `open` does. */
  async addSubscriber(subscriber: Redis): Promise<void> {
    await this.#adopt(subscriber, () => trySubscribing(subscriber));
    this.#subscriber = subscriber;
  }

  /** Why Redis cannot be used, for as long as it cannot. */
  get fault(): string | undefined {
    return this.#fault;
  }

  /** After any fault Redis may lack what it was told, or be another server with older data. */
  onBack(listener: () => void): void {
    this.#onBack.push(listener);
  }

  /** For work that someone waits for. While Redis is away they are refused, and not kept waiting. */
  async ask<T>(work: () => T | PromiseLike<T>): Promise<T> {
    try {
      if (this.#fault === undefined) return await inTime(work());
    } catch (error) {
      this.fail(error);
    }
    throw new Refused("unavailable", REFUSAL);
  }

  /** For work that nobody waits for. While Redis is away, it is queued. */
  tell(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.fail(error));
  }

  /**
   * Tries the work whether or not Redis is away, and lets that decide whether it is. Whatever goes wrong, both
   * connections are made anew: after a failover only new ones reach the new primary, be the old one read-only or silent.
   */
  async probe(work: () => Promise<unknown>): Promise<void> {
    const connections = [this.client, ...(this.#subscriber ? [this.#subscriber] : [])];
    try {
      await Promise.all(connections.map(untilReady));
      if (this.#fault !== undefined)
        await inTime(Promise.all([tryCommands(this.client), this.#subscriber && trySubscribing(this.#subscriber)]));
      await Promise.all([inTime(work()), this.#checkSubscriber()]);
    } catch (error) {
      this.fail(error);
      for (const connection of connections) connection.disconnect(true);
      return;
    }
    if (this.#fault === undefined) return;
    this.#log.warn("Redis is back");
    this.#fault = undefined;
    this.#logged.clear();
    for (const listener of this.#onBack) listener();
  }

  /** An outage often starts as a lost connection, and shows its cause later. Each kind of cause is logged once. */
  fail(error: unknown): void {
    const kind = kindOf(error as Error);
    if (this.#fault !== undefined && kind === undefined) return;
    this.#fault = `Redis is unavailable: ${describe(error as Error)}`;
    if (!this.#logged.has(kind)) this.#log.error(this.#fault);
    this.#logged.add(kind);
  }

  async close(): Promise<void> {
    await this.ask(() => this.client.ping()).catch(() => {});
    this.#fault ??= "Redis is closed.";
    this.client.disconnect();
    this.#subscriber?.disconnect();
  }

  async #adopt(connection: Redis, attempt: () => Promise<void>): Promise<void> {
    // This error is about to reach whoever waits for a command, and may be logged. Its own command may be AUTH.
    connection.on("error", (error) => Reflect.deleteProperty(error, "command"));
    const failing = once(connection, "error").then(([error]) => Promise.reject(error));
    try {
      await Promise.race([failing, untilReady(connection).then(() => inTime(attempt()))]);
    } catch (error) {
      for (const opened of [this.client, connection]) opened.disconnect();
      throw refusalAtStart(connection, error as Error);
    }
    connection.on("reconnecting", () => this.fail(new Error("the connection was lost")));
    connection.on("error", (error) => {
      this.fail(error);
      // If it was SELECT that failed, the connection would go on in another database.
      if (error instanceof ReplyError) connection.disconnect(true);
    });
  }

  /** A subscriber is never told that it has been left on a replica. But then the primary does not count it. */
  async #checkSubscriber(): Promise<void> {
    if (!this.#subscriber) return;
    await inTime(this.#subscriber.subscribe(this.#channel));
    const [, listeners] = await inTime(this.client.pubsub("NUMSUB", this.#channel));
    if (!listeners) throw new Error("its address leads to more than one server");
  }
}

function inTime<T>(work: T | PromiseLike<T>): Promise<T> {
  return within(ANSWER_TIMEOUT_MS, work, () => new Error(SILENT));
}

async function untilReady(connection: Redis): Promise<void> {
  if (connection.status !== "ready")
    await once(connection, "ready", { signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) });
}

/** A Redis that was started together with this process gets a moment to read its data. */
async function untilLoaded(client: Redis): Promise<void> {
  const endMs = performance.now() + LOADING_MS;
  const isLoading = (): Promise<boolean> =>
    client.ping().then(
      () => false,
      (error: Error) => kindOf(error) === "LOADING",
    );
  while (performance.now() < endMs && (await isLoading())) await delay(RECONNECT_MS);
}
