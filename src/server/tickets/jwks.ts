import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { createLocalJWKSet, errors, type JWTVerifyGetKey } from "jose";
import type { Logger } from "pino";
import { z } from "zod";
import { Refused } from "../../rooms/refusal.ts";

export interface JwksTiming {
  /** For the whole response. */
  timeoutMs: number;
  refreshMs: number;
  /** After a fetch that worked, an unknown key triggers no new fetch for this long. */
  cooldownMs: number;
  firstRetryMs: number;
  maxRetryMs: number;
  /** For how long cached keys are trusted while every fetch fails. */
  maxAgeMs: number;
}

export interface JwksOptions {
  log?: Logger | undefined;
  /** Stops the fetching. */
  signal?: AbortSignal | undefined;
  timing?: Partial<JwksTiming> | undefined;
}

const TIMING: JwksTiming = {
  timeoutMs: 3000,
  refreshMs: 600_000,
  cooldownMs: 30_000,
  firstRetryMs: 1000,
  maxRetryMs: 30_000,
  maxAgeMs: 24 * 3_600_000,
};
const LOG_EVERY_MS = 60_000;
const MAX_BYTES = 1024 * 1024;

/** A set with no public key counts as a failed fetch, so the cached keys stay. */
const jwksSchema = z.object({
  keys: z
    .array(z.looseObject({ kty: z.string().catch("") }))
    .refine((keys) => keys.some(({ kty }) => ["RSA", "EC", "OKP"].includes(kty))),
});

/**
 * A provider's keys, refreshed in the background so that only a ticket with an unknown key waits for a fetch. jose's
 * own remote set goes by the wall clock, has no time limit for a body, and drops its keys in an outage.
 */
export class Jwks {
  readonly #url: URL;
  readonly #log: Logger | undefined;
  readonly #signal: AbortSignal | undefined;
  readonly #timing: JwksTiming;
  #cache: { find: JWTVerifyGetKey; untilMs: number } | undefined;
  #fetching: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #failures = 0;
  #mayFetchAtMs = 0;
  #mayLogAtMs = 0;

  constructor(url: string, { log, signal, timing }: JwksOptions) {
    this.#url = new URL(url);
    this.#log = log;
    this.#signal = signal;
    this.#timing = { ...TIMING, ...timing };
  }

  readonly findKey: JWTVerifyGetKey = async (header, token) => {
    const cached = await this.#findCached(header, token);
    if (cached) return cached;
    await (performance.now() >= this.#mayFetchAtMs ? this.#refresh() : this.#fetching);
    const fetched = await this.#findCached(header, token);
    if (fetched) return fetched;
    if (this.#failures === 0) throw new errors.JWKSNoMatchingKey();
    throw new Refused("unavailable", "The keys that check tickets cannot be fetched. Try again shortly.");
  };

  async #findCached(...ticket: Parameters<JWTVerifyGetKey>): Promise<Awaited<ReturnType<JWTVerifyGetKey>> | undefined> {
    if (!this.#cache || performance.now() >= this.#cache.untilMs) return undefined;
    try {
      return await this.#cache.find(...ticket);
    } catch (error) {
      if (error instanceof errors.JWKSNoMatchingKey) return undefined;
      if (error instanceof errors.JWKSMultipleMatchingKeys) throw error;
      this.#logFailure("a key in it is not a valid public key");
      throw new Refused("unavailable", "The key that checks this ticket is broken. Try again later.");
    }
  }

  #refresh(): Promise<void> {
    this.#fetching ??= this.#fetch().finally(() => {
      this.#fetching = undefined;
      clearTimeout(this.#timer);
      const waitMs = this.#failures === 0 ? this.#timing.refreshMs : this.#timing.maxRetryMs;
      this.#timer = setTimeout(() => this.#signal?.aborted || this.#refresh(), waitMs).unref();
    });
    return this.#fetching;
  }

  async #fetch(): Promise<void> {
    const { timeoutMs, cooldownMs, firstRetryMs, maxRetryMs, maxAgeMs } = this.#timing;
    const deadline = AbortSignal.timeout(timeoutMs);
    try {
      const find = parseKeys(await download(this.#url, deadline));
      this.#cache = { find, untilMs: performance.now() + maxAgeMs };
      if (this.#failures > 0) this.#log?.warn("the JWKS can be fetched again");
      this.#failures = 0;
      this.#mayFetchAtMs = performance.now() + cooldownMs;
    } catch (error) {
      // One failure may be a dropped connection, so the back-off begins with the second.
      const backOffMs = this.#failures === 0 ? 0 : Math.min(maxRetryMs, firstRetryMs * 2 ** (this.#failures - 1));
      this.#failures++;
      this.#mayFetchAtMs = performance.now() + backOffMs;
      const { code, message } = error as NodeJS.ErrnoException;
      this.#logFailure(deadline.aborted ? "no whole answer in time" : (code ?? message));
    }
  }

  /** Never with the URL, which may hold a password or a token. */
  #logFailure(error: string): void {
    if (performance.now() < this.#mayLogAtMs) return;
    this.#mayLogAtMs = performance.now() + LOG_EVERY_MS;
    this.#log?.error({ error }, "the JWKS (--ticket-jwks) cannot be fetched, so joins that need a new key fail");
  }
}

/** Not `fetch`, which refuses a URL with credentials and quotes it in the error. */
async function download(url: URL, signal: AbortSignal): Promise<Buffer> {
  const { get } = url.protocol === "https:" ? https : http;
  const request = get(url, { signal, headers: { "user-agent": "bossroom" } }).on("error", () => {});
  try {
    const [response] = (await once(request, "response", { signal })) as [IncomingMessage];
    if (response.statusCode !== 200) throw new Error(`HTTP ${response.statusCode}`);
    const chunks: Buffer[] = [];
    let bytes = 0;
    for await (const chunk of response) {
      bytes += chunk.length;
      if (bytes > MAX_BYTES) throw new Error("the answer is over 1 MB");
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } finally {
    request.destroy();
  }
}

function parseKeys(body: Buffer): JWTVerifyGetKey {
  try {
    return createLocalJWKSet(jwksSchema.parse(JSON.parse(new TextDecoder().decode(body))));
  } catch {
    throw new Error('the answer is not JSON with a public key under "keys"');
  }
}
