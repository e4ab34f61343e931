import type { Logger } from "pino";
import type { Store } from "../store/index.ts";
import {
  type ClaimedResult,
  type ClaimOutcome,
  claimDue,
  countUndelivered,
  dropClaims,
  expediteAll,
  type FailedAttempt,
  msUntilDue,
  msUntilPauseEnds,
  pauseWebhook,
  releaseClaim,
} from "../store/queries/outbox.ts";
import { WebhookStatusError } from "./webhook.ts";

export interface OutboxTiming {
  timeoutMs: number;
  firstRetryMs: number;
  maxRetryMs: number;
  /** The longest that a `Retry-After` delays its own result. */
  maxRetryAfterMs: number;
  /** The longest that it delays all others. */
  maxPauseMs: number;
  /** How much longer than `timeoutMs` a claim lasts. */
  claimMarginMs: number;
  /** How often to look for what other processes have left, and to try a store that has failed. */
  pollMs: number;
}

type Send = (row: ClaimedResult, signal: AbortSignal) => Promise<void>;

interface Attempt {
  abort: AbortController;
  done: Promise<void>;
  /** Whether it takes one of the slots that are reserved for fresh results. */
  isReserved: boolean;
}

export const MAX_IN_FLIGHT = 16;
/** Slots for results that were never tried. The rest go to whatever has been due for longest, so none starves. */
export const RESERVED_FOR_FRESH = 4;
/** A result may be due and yet locked by another process. */
const MIN_WAIT_MS = 20;
/** A backlog longer than this is counted only once in `pollMs`. */
const LARGE_BACKLOG = 1000;

/** Doubles up to the cap. The jitter spreads out the retries of results that failed together. */
export function backOffMs(attempts: number, timing: Pick<OutboxTiming, "firstRetryMs" | "maxRetryMs">): number {
  return Math.min(timing.maxRetryMs, timing.firstRetryMs * 2 ** (attempts - 1)) * (0.5 + Math.random() / 2);
}

/**
 * A transactional outbox on the `results` table. Each poll is one transaction, which stores how the last attempts went
 * and claims the results that are due. Only claimed results are held in memory.
 */
export class Outbox {
  readonly #store: Store;
  readonly #send: Send;
  readonly #timing: OutboxTiming;
  readonly #log: Logger;
  readonly #inFlight = new Map<ClaimedResult, Attempt>();
  /** Those that have yet to be stored. */
  readonly #outcomes = new Set<ClaimOutcome>();
  #state: "open" | "closing" | "closed" = "open";
  /** At start and at shutdown, everything is tried once whatever its back-off. */
  #expedite: "start" | "shutdown" | undefined = "start";
  #polling: Promise<void> | undefined;
  #isPollWanted = false;
  #timer: NodeJS.Timeout | undefined;
  #backlog = 0;
  #recountAtMs = 0;

  constructor(store: Store, send: Send, timing: OutboxTiming, log: Logger) {
    this.#store = store;
    this.#send = send;
    this.#timing = timing;
    this.#log = log;
    this.wake();
  }

  get backlog(): number {
    return this.#backlog;
  }

  wake(): void {
    if (this.#state === "closed" && this.#outcomes.size === 0) return;
    this.#isPollWanted = true;
    this.#polling ??= this.#pollWhileWanted();
  }

  /** Tries everything once more, and aborts what has not been answered by the deadline. */
  async close(deadlineMs: number): Promise<void> {
    this.#state = "closing";
    this.#expedite ??= "shutdown";
    this.wake();
    const deadline = setTimeout(
      () => {
        this.#state = "closed";
        for (const { abort } of this.#inFlight.values()) abort.abort();
      },
      Math.max(0, deadlineMs),
    );
    while (this.#polling || this.#inFlight.size > 0)
      await Promise.all([this.#polling, ...Array.from(this.#inFlight.values(), ({ done }) => done)]);
    clearTimeout(deadline);
    this.#state = "closed";
  }

  async #pollWhileWanted(): Promise<void> {
    const { pollMs } = this.#timing;
    clearTimeout(this.#timer);
    let waitMs = pollMs;
    while (this.#isPollWanted) {
      this.#isPollWanted = false;
      // The store logs its own faults.
      waitMs = await this.#poll().catch(() => pollMs);
    }
    this.#polling = undefined;
    if (this.#store.isShared || this.#backlog > LARGE_BACKLOG) waitMs = Math.min(waitMs, pollMs);
    if (this.#state === "open" && Number.isFinite(waitMs))
      this.#timer = setTimeout(() => this.wake(), Math.max(MIN_WAIT_MS, waitMs));
  }

  /** Returns how long until the next poll is needed. */
  async #poll(): Promise<number> {
    const { background, isShared } = this.#store;
    const { timeoutMs, claimMarginMs, pollMs } = this.#timing;
    const outcomes = [...this.#outcomes];
    const ownClaims = [...this.#inFlight.keys(), ...outcomes].map(({ claim }) => claim);
    const expedite = this.#expedite;
    const slots = this.#freeSlots;
    const pauseMs = Math.max(0, ...outcomes.map(({ attempt }) => (attempt as FailedAttempt | undefined)?.pauseMs ?? 0));
    let claimedAtMs = 0;
    const { oldest, fresh, waitMs } = await background.write(async (trx) => {
      if (expedite === "start" && !isShared) await dropClaims(trx);
      if (expedite) await expediteAll(trx, ownClaims, expedite === "start");
      for (const outcome of outcomes) await releaseClaim(trx, outcome);
      if (pauseMs > 0) await pauseWebhook(trx, pauseMs);
      const pausedMs = await msUntilPauseEnds(trx);
      claimedAtMs = performance.now();
      const mayClaim = this.#state !== "closed" && pausedMs <= 0;
      const options = { claimMs: timeoutMs + claimMarginMs, isOnlyExpedited: this.#state !== "open", isShared };
      const oldest = mayClaim ? await claimDue(trx, { ...options, count: slots.oldest }) : [];
      const isMoreDue = mayClaim && oldest.length === slots.oldest;
      const fresh = isMoreDue ? await claimDue(trx, { ...options, count: slots.fresh, isOnlyFresh: true }) : [];
      return { oldest, fresh, waitMs: Math.max(pausedMs, await msUntilDue(trx)) };
    });
    if (this.#expedite === expedite) this.#expedite = undefined;
    for (const outcome of outcomes) this.#outcomes.delete(outcome);
    // After a stall, the claim could run out in the middle of the attempt.
    const isTooLate = this.#state === "closed" || performance.now() - claimedAtMs > claimMarginMs;
    for (const row of [...fresh, ...oldest]) {
      if (isTooLate) this.#queueOutcome({ id: row.id, claim: row.claim });
      else this.#startAttempt(row, fresh.includes(row));
    }
    if (this.#backlog <= LARGE_BACKLOG || performance.now() >= this.#recountAtMs) {
      this.#recountAtMs = performance.now() + pollMs;
      this.#backlog = Number.isFinite(waitMs) ? await background.read(countUndelivered) : 0;
    }
    // What is due may be waiting for a slot, and the end of an attempt starts a poll anyway.
    return this.#freeSlots.oldest === 0 ? pollMs : waitMs;
  }

  /** How many more attempts of each kind can begin. */
  get #freeSlots(): { oldest: number; fresh: number } {
    const reserved = [...this.#inFlight.values()].filter(({ isReserved }) => isReserved).length;
    return {
      oldest: MAX_IN_FLIGHT - RESERVED_FOR_FRESH - (this.#inFlight.size - reserved),
      fresh: RESERVED_FOR_FRESH - reserved,
    };
  }

  #startAttempt(row: ClaimedResult, isReserved: boolean): void {
    const abort = new AbortController();
    const done = this.#attempt(row, abort).then((attempt) => {
      this.#inFlight.delete(row);
      this.#queueOutcome({ id: row.id, claim: row.claim, attempt });
    });
    this.#inFlight.set(row, { abort, done, isReserved });
  }

  async #attempt(row: ClaimedResult, abort: AbortController): Promise<ClaimOutcome["attempt"]> {
    const timeout = setTimeout(() => abort.abort(), this.#timing.timeoutMs);
    try {
      await this.#send(row, abort.signal);
      return { deliveredAt: new Date().toISOString() };
    } catch (failure) {
      const [attempts, error] = [row.attempts + 1, (failure as Error).message];
      // At attempts 1, 2, 4, 8 and so on, or a long outage would drown the log.
      if (Number.isInteger(Math.log2(attempts)))
        this.#log.warn({ resultId: row.id, attempts, error }, "the webhook did not take a result");
      const { retryAfterMs = 0, isBusy = false } = failure instanceof WebhookStatusError ? failure : {};
      return {
        error,
        retryInMs: backOffMs(attempts, this.#timing),
        retryAfterMs: Math.min(retryAfterMs, this.#timing.maxRetryAfterMs),
        pauseMs: isBusy ? Math.min(retryAfterMs, this.#timing.maxPauseMs) : 0,
      };
    } finally {
      clearTimeout(timeout);
    }
  }

  #queueOutcome(outcome: ClaimOutcome): void {
    this.#outcomes.add(outcome);
    this.wake();
  }
}
