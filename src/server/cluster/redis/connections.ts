import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Redis, ReplyError } from "ioredis";
import type { Logger } from "pino";
import { within } from "../../../deadline.ts";
import { Refused } from "../../../rooms/refusal.ts";
import { pollUntil } from "../../concurrency/polling.ts";
import { readRedisUrl } from "../../settings/redis-url.ts";
import { tryCommands, trySubscribing } from "./access-check.ts";
import { describeError, kindOf, NO_ANSWER, startupError } from "./errors.ts";

/** A Redis that takes longer than this counts as down. */
const ANSWER_TIMEOUT_MS = 3000;
const RECONNECT_MS = 250;
const LOADING_MS = 2000;
const REFUSAL = "Matchmaking is unavailable for the moment. Try again shortly.";

/**
 * This process's two connections to Redis, behind a circuit breaker. Redis runs a connection's commands in order, so a
 * write need not be waited for: it takes effect before any later message that tells another process about it.
 */
export class RedisConnections {
  /** The one connection for commands. */
  readonly client: Redis;
  #subscriber: Redis | undefined;
  /** Only the subscriber listens here. */
  readonly #channel = `bossroom:link:${randomUUID()}`;
  readonly #log: Logger;
  readonly #onRecovered: (() => void)[] = [];
  #fault: string | undefined;
  /** The kinds of fault that have been logged in this outage. */
  readonly #logged = new Set<string | undefined>();

  private constructor(client: Redis, log: Logger) {
    this.client = client;
    this.#log = log;
  }

  /** Rejects with a `SettingsError` if this Redis will not do all that a process asks of it. */
  static async open(url: string, log: Logger): Promise<RedisConnections> {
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
    const redis = new RedisConnections(client, log);
    await redis.#connect(client, () => untilLoaded(client).then(() => tryCommands(client)));
    return redis;
  }

  /** Takes charge of a new duplicate of `client`. Rejects as `open` does. */
  async addSubscriber(subscriber: Redis): Promise<void> {
    await this.#connect(subscriber, () => trySubscribing(subscriber));
    this.#subscriber = subscriber;
  }

  /** Why Redis cannot be used, for as long as it cannot. */
  get fault(): string | undefined {
    return this.#fault;
  }

  /** After an outage Redis may have lost writes, or be another server with older data. */
  onRecovered(listener: () => void): void {
    this.#onRecovered.push(listener);
  }

  /** For work that someone waits for. While Redis is down, it fails at once with a 503. */
  async request<T>(work: () => T | PromiseLike<T>): Promise<T> {
    try {
      if (this.#fault === undefined) return await withTimeout(work());
    } catch (error) {
      this.reportFailure(error);
    }
    throw new Refused("unavailable", REFUSAL);
  }

  /** For work that nobody waits for. While Redis is down, it is queued. */
  send(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.reportFailure(error));
  }

  /**
   * The health check: runs the work even while Redis is down, and sets or clears `fault` by how it goes. Any failure
   * reconnects both connections, since after a failover only new ones reach the new primary.
   */
  async probe(work: () => Promise<unknown>): Promise<void> {
    const connections = [this.client, ...(this.#subscriber ? [this.#subscriber] : [])];
    try {
      await Promise.all(connections.map(untilReady));
      if (this.#fault !== undefined)
        await withTimeout(
          Promise.all([tryCommands(this.client), this.#subscriber && trySubscribing(this.#subscriber)]),
        );
      await Promise.all([withTimeout(work()), this.#checkSubscriber()]);
    } catch (error) {
      this.reportFailure(error);
      for (const connection of connections) connection.disconnect(true);
      return;
    }
    if (this.#fault === undefined) return;
    this.#log.warn("Redis is back");
    this.#fault = undefined;
    this.#logged.clear();
    for (const listener of this.#onRecovered) listener();
  }

  /** An outage often starts as a lost connection, and shows its cause later. Each kind of cause is logged once. */
  reportFailure(error: unknown): void {
    const kind = kindOf(error as Error);
    if (this.#fault !== undefined && kind === undefined) return;
    this.#fault = `Redis is unavailable: ${describeError(error as Error)}`;
    if (!this.#logged.has(kind)) this.#log.error(this.#fault);
    this.#logged.add(kind);
  }

  async close(): Promise<void> {
    await this.request(() => this.client.ping()).catch(() => {});
    this.#fault ??= "Redis is closed.";
    this.client.disconnect();
    this.#subscriber?.disconnect();
  }

  async #connect(connection: Redis, attempt: () => Promise<void>): Promise<void> {
    // The error may be logged by whoever waits for a command, and its `command` may be AUTH with the password.
    connection.on("error", (error) => Reflect.deleteProperty(error, "command"));
    const failing = once(connection, "error").then(([error]) => Promise.reject(error));
    try {
      await Promise.race([failing, untilReady(connection).then(() => withTimeout(attempt()))]);
    } catch (error) {
      for (const opened of [this.client, connection]) opened.disconnect();
      throw startupError(connection, error as Error);
    }
    connection.on("reconnecting", () => this.reportFailure(new Error("the connection was lost")));
    connection.on("error", (error) => {
      this.reportFailure(error);
      // If it was SELECT that failed, the connection would go on in another database.
      if (error instanceof ReplyError) connection.disconnect(true);
    });
  }

  /** A subscriber is never told that it has been left on a replica. But then the primary does not count it. */
  async #checkSubscriber(): Promise<void> {
    if (!this.#subscriber) return;
    await withTimeout(this.#subscriber.subscribe(this.#channel));
    const [, listeners] = await withTimeout(this.client.pubsub("NUMSUB", this.#channel));
    if (!listeners) throw new Error("its address leads to more than one server");
  }
}

function withTimeout<T>(work: T | PromiseLike<T>): Promise<T> {
  return within(ANSWER_TIMEOUT_MS, work, () => new Error(NO_ANSWER));
}

async function untilReady(connection: Redis): Promise<void> {
  if (connection.status !== "ready")
    await once(connection, "ready", { signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) });
}

/** A Redis that was started together with this process gets a moment to read its data. */
function untilLoaded(client: Redis): Promise<void> {
  const isLoaded = (): Promise<boolean> =>
    client.ping().then(
      () => true,
      (error: Error) => kindOf(error) !== "LOADING",
    );
  return pollUntil(isLoaded, { intervalMs: RECONNECT_MS, limitMs: LOADING_MS });
}
