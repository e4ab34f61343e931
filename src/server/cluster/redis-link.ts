import { once } from "node:events";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import { within } from "../../rooms/deadline.ts";
import { Refused } from "../../rooms/refusal.ts";
import { labelOf } from "../settings.ts";
import { SettingsError } from "../settings-error.ts";

/** A Redis that takes longer than this counts as away. */
const ANSWER_TIMEOUT_MS = 3000;
/** A connection that owes an answer for this long is made anew, since its other end may be gone without a word. */
const SOCKET_TIMEOUT_MS = 5000;
const RECONNECT_MS = 250;
const REFUSAL = "Matchmaking is unavailable for the moment. Try again shortly.";

/**
 * This process's one connection for commands, and whether it works. Redis runs a connection's commands in order, so a
 * write need not be waited for: it lands before any later message that tells another process about it.
 */
export class RedisLink {
  readonly client: Redis;
  readonly #log: Logger;
  #fault: string | undefined;

  private constructor(client: Redis, log: Logger) {
    this.client = client;
    this.#log = log;
    client.on("reconnecting", () => this.fail(new Error("the connection was lost")));
  }

  static async open(url: string, log: Logger): Promise<RedisLink> {
    const client = new Redis(url, {
      // With a limit on retries, an outage rejects calls that Colyseus never catches.
      maxRetriesPerRequest: null,
      retryStrategy: () => RECONNECT_MS,
      socketTimeout: SOCKET_TIMEOUT_MS,
    });
    client.on("error", () => {});
    try {
      await inTime(once(client, "ready"));
      await inTime(client.ping());
    } catch (error) {
      client.disconnect();
      const { code, message } = error as NodeJS.ErrnoException;
      throw new SettingsError(`${labelOf("redis")}: cannot use the Redis at ${new URL(url).host}: ${message || code}`);
    }
    return new RedisLink(client, log);
  }

  /** Why Redis cannot be used, for as long as it cannot. */
  get fault(): string | undefined {
    return this.#fault;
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

  /** Tries the work whether or not Redis is away, and lets that decide whether it is. */
  async probe(work: () => Promise<unknown>): Promise<void> {
    if (this.client.status !== "ready") return;
    try {
      await inTime(work());
      if (this.#fault !== undefined) this.#log.warn("Redis is back");
      this.#fault = undefined;
    } catch (error) {
      this.fail(error);
    }
  }

  // Only the message is kept, since an ioredis error holds its command, and that may be AUTH.
  fail(error: unknown): void {
    if (this.#fault !== undefined) return;
    this.#fault = `Redis is unavailable: ${(error as Error).message}`;
    this.#log.error(this.#fault);
  }

  async close(): Promise<void> {
    await this.ask(() => this.client.ping()).catch(() => {});
    this.#fault ??= "Redis is closed.";
    this.client.disconnect();
  }
}

function inTime<T>(work: T | PromiseLike<T>): Promise<T> {
  return within(ANSWER_TIMEOUT_MS, work, () => new Error("it does not answer"));
}
