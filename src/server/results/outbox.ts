import type { Logger } from "pino";
import type { Store } from "../store/index.ts";
import {
  type Claimed,
  claimDue,
  countUndelivered,
  dropClaims,
  type Failure,
  hurryAll,
  msUntilDue,
  msUntilPauseEnds,
  pauseWebhook,
  type Settlement,
  settle,
} from "../store/queries/outbox.ts";
import { WebhookRefusal } from "./webhook.ts";

export interface Pacing {
  timeoutMs: number;
  firstRetryMs: number;
  maxRetryMs: number;
  /** The most that a `Retry-After` holds back its own result, and all others. */
  maxRetryAfterMs: number;
  maxPauseMs: number;
  /** How much longer than `timeoutMs` a claim lasts. */
  claimMarginMs: number;
  /** How often to look for what other processes have left, and to try a store that has failed. */
  pollMs: number;
}

type Send = (row: Claimed, signal: AbortSignal) => Promise<void>;

export const MAX_IN_FLIGHT = 16;
/** So many of those are kept for fresh results. The rest go to whatever has been due for longest, so none starves. */
export const KEPT_FOR_FRESH = 4;
/** A result may be due and yet locked by another process. */
const MIN_WAIT_MS = 20;
/** A backlog longer than this is counted only once in `pollMs`. */
const QUICK_COUNT = 1000;

/** Doubles up to the cap. The jitter keeps what failed together from coming back together. */
export function backOffMs(attempts: number, pacing: Pick<Pacing, "firstRetryMs" | "maxRetryMs">): number {
  return Math.min(pacing.maxRetryMs, pacing.firstRetryMs * 2 ** (attempts - 1)) * (0.5 + Math.random() / 2);
}

/** Claims the results that are due, sends them, and stores how that went. It holds only those that it has claimed. */
export class Outbox {
  readonly #store: Store;
  readonly #send: Send;
  readonly #pacing: Pacing;
  readonly #log: Logger;
  readonly #flights = new Map<Claimed, { abort: AbortController; landed: Promise<void>; isKept: boolean }>();
  /** What the store has yet to take. */
  readonly #settlements = new Set<Settlement>();
  #state: "open" | "closing" | "closed" = "open";
  /** At start and at shutdown, everything is tried once whatever its back-off. */
  #hurry: "start" | "shutdown" | undefined = "start";
  #rounds: Promise<void> | undefined;
  #isWanted = false;
  #timer: NodeJS.Timeout | undefined;
  #size = 0;
  #recountAtMs = 0;

  constructor(store: Store, send: Send, pacing: Pacing, log: Logger) {
    this.#store = store;
    this.#send = send;
    this.#pacing = pacing;
    this.#log = log;
    this.wake();
  }

  get size(): number {
    return this.#size;
  }

  wake(): void {
    if (this.#state === "closed" && this.#settlements.size === 0) return;
    this.#isWanted = true;
    this.#rounds ??= this.#runRounds();
  }

  /** Tries everything once more, and cuts off what has not been answered by the deadline. */
  async close(deadlineMs: number): Promise<void> {
    this.#state = "closing";
    this.#hurry ??= "shutdown";
    this.wake();
    const deadline = setTimeout(
      () => {
        this.#state = "closed";
        for (const { abort } of this.#flights.values()) abort.abort();
      },
      Math.max(0, deadlineMs),
    );
    while (this.#rounds || this.#flights.size > 0)
      await Promise.all([this.#rounds, ...Array.from(this.#flights.values(), ({ landed }) => landed)]);
    clearTimeout(deadline);
    this.#state = "closed";
  }

  async #runRounds(): Promise<void> {
    const { pollMs } = this.#pacing;
    clearTimeout(this.#timer);
    let waitMs = pollMs;
    while (this.#isWanted) {
      this.#isWanted = false;
      // The store logs its own faults.
      waitMs = await this.#round().catch(() => pollMs);
    }
    this.#rounds = undefined;
    if (this.#store.isShared || this.#size > QUICK_COUNT) waitMs = Math.min(waitMs, pollMs);
    if (this.#state === "open" && Number.isFinite(waitMs))
      this.#timer = setTimeout(() => this.wake(), Math.max(MIN_WAIT_MS, waitMs));
  }

  /** Gives the time until the next is needed. */
  async #round(): Promise<number> {
    const { background, isShared } = this.#store;
    const { timeoutMs, claimMarginMs, pollMs } = this.#pacing;
    const settlements = [...this.#settlements];
    const ownClaims = [...this.#flights.keys(), ...settlements].map(({ claim }) => claim);
    const hurry = this.#hurry;
    const room = this.#room;
    const pauseMs = Math.max(0, ...settlements.map(({ attempt }) => (attempt as Failure | undefined)?.pauseMs ?? 0));
    let claimedAtMs = 0;
    const { oldest, fresh, waitMs } = await background.write(async (trx) => {
      if (hurry === "start" && !isShared) await dropClaims(trx);
      if (hurry) await hurryAll(trx, ownClaims, hurry === "start");
      for (const settlement of settlements) await settle(trx, settlement);
      if (pauseMs > 0) await pauseWebhook(trx, pauseMs);
      const pausedMs = await msUntilPauseEnds(trx);
      claimedAtMs = performance.now();
      const mayClaim = this.#state !== "closed" && pausedMs <= 0;
      const terms = { claimMs: timeoutMs + claimMarginMs, isOnlyHurried: this.#state !== "open", isShared };
      const oldest = mayClaim ? await claimDue(trx, { ...terms, count: room.oldest }) : [];
      const isMoreDue = mayClaim && oldest.length === room.oldest;
      const fresh = isMoreDue ? await claimDue(trx, { ...terms, count: room.fresh, isOnlyFresh: true }) : [];
      return { oldest, fresh, waitMs: Math.max(pausedMs, await msUntilDue(trx)) };
    });
    if (this.#hurry === hurry) this.#hurry = undefined;
    for (const settlement of settlements) this.#settlements.delete(settlement);
    // After a stall, the claim could run out in the middle of the attempt.
    const isTooLate = this.#state === "closed" || performance.now() - claimedAtMs > claimMarginMs;
    for (const row of [...fresh, ...oldest]) {
      if (isTooLate) this.#report({ id: row.id, claim: row.claim });
      else this.#launch(row, fresh.includes(row));
    }
    if (this.#size <= QUICK_COUNT || performance.now() >= this.#recountAtMs) {
      this.#recountAtMs = performance.now() + pollMs;
      this.#size = Number.isFinite(waitMs) ? await background.read(countUndelivered) : 0;
    }
    // What is due may be waiting for room, and the end of an attempt starts a round anyway.
    return this.#room.oldest === 0 ? pollMs : waitMs;
  }

  /** How many more attempts of each kind can begin. */
  get #room(): { oldest: number; fresh: number } {
    const kept = [...this.#flights.values()].filter(({ isKept }) => isKept).length;
    return { oldest: MAX_IN_FLIGHT - KEPT_FOR_FRESH - (this.#flights.size - kept), fresh: KEPT_FOR_FRESH - kept };
  }

  #launch(row: Claimed, isKept: boolean): void {
    const abort = new AbortController();
    const landed = this.#attempt(row, abort).then((attempt) => {
      this.#flights.delete(row);
      this.#report({ id: row.id, claim: row.claim, attempt });
    });
    this.#flights.set(row, { abort, landed, isKept });
  }

  async #attempt(row: Claimed, abort: AbortController): Promise<Settlement["attempt"]> {
    const timeout = setTimeout(() => abort.abort(), this.#pacing.timeoutMs);
    try {
      await this.#send(row, abort.signal);
      return { deliveredAt: new Date().toISOString() };
    } catch (failure) {
      const [attempts, error] = [row.attempts + 1, (failure as Error).message];
      // At attempts 1, 2, 4, 8 and so on, or a long outage would drown the log.
      if (Number.isInteger(Math.log2(attempts)))
        this.#log.warn({ resultId: row.id, attempts, error }, "the webhook did not take a result");
      const { retryAfterMs = 0, isBusy = false } = failure instanceof WebhookRefusal ? failure : {};
      return {
        error,
        retryInMs: backOffMs(attempts, this.#pacing),
        retryAfterMs: Math.min(retryAfterMs, this.#pacing.maxRetryAfterMs),
        pauseMs: isBusy ? Math.min(retryAfterMs, this.#pacing.maxPauseMs) : 0,
      };
    } finally {
      clearTimeout(timeout);
    }
  }

  #report(settlement: Settlement): void {
    this.#settlements.add(settlement);
    this.wake();
  }
}
