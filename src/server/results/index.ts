import type { Logger } from "pino";
import type { RunResult } from "../../schema/index.ts";
import { cursorAt } from "../store/cursor.ts";
import type { Store } from "../store/index.ts";
import { requestRedelivery } from "../store/queries/outbox.ts";
import {
  findResult,
  listResults,
  type ResultFilter,
  type ResultRow,
  raiseCursorFloor,
  readCursorFloor,
} from "../store/queries/results.ts";
import { Outbox, type OutboxTiming } from "./outbox.ts";
import { postResult, type WebhookTarget } from "./webhook.ts";

export interface ResultsOptions {
  store: Store;
  webhook?: WebhookTarget | undefined;
  log: Logger;
  timing?: Partial<OutboxTiming>;
}

export interface StoredResult {
  result: RunResult;
  /** ISO 8601. */
  storedAt: string;
  /** Its place among the results of every process. */
  cursor: string;
  delivery: {
    /** `off`: it has not been delivered, and this process has no webhook. */
    status: "pending" | "delivered" | "off";
    attempts: number;
    deliveredAt: string | null;
    lastError: string | null;
  };
}

export interface PageRange {
  after?: string | undefined;
  limit: number;
  filter?: ResultFilter | undefined;
}

const TIMING: OutboxTiming = {
  timeoutMs: 10_000,
  firstRetryMs: 1000,
  maxRetryMs: 300_000,
  maxRetryAfterMs: 3_600_000,
  maxPauseMs: 300_000,
  claimMarginMs: 5000,
  pollMs: 1000,
};

/** Reads the results that are in the store, and delivers each to the webhook. */
export class Results {
  readonly #store: Store;
  readonly #outbox: Outbox | undefined;
  #closing: Promise<void> | undefined;

  constructor({ store, webhook, log, timing }: ResultsOptions) {
    this.#store = store;
    this.#outbox =
      webhook && new Outbox(store, (row, signal) => postResult(webhook, row, signal), { ...TIMING, ...timing }, log);
  }

  /** Whether these are the results of every process. */
  get isShared(): boolean {
    return this.#store.isShared;
  }

  /** How many stored results the webhook has yet to acknowledge, as last counted. */
  backlog(): number {
    return this.#outbox?.backlog ?? 0;
  }

  /** Call it once a transaction that stored a result has been committed. */
  deliverSoon(): void {
    this.#outbox?.wake();
  }

  async get(id: string): Promise<StoredResult | undefined> {
    const row = await this.#store.background.read((db) => findResult(db, id));
    return row && this.#toStoredResult(row);
  }

  /** Oldest first. Whatever is stored later comes after all of these. */
  async page({ after = "", limit, filter = {} }: PageRange): Promise<StoredResult[]> {
    const rows = await this.#store.background.read((db) => listResults(db, after, limit, filter));
    return rows.map((row) => this.#toStoredResult(row));
  }

  /** A watermark: whatever is stored from now on has a later cursor. It is raised to `leastMs` if the disk allows. */
  async horizon(leastMs = 0): Promise<string> {
    const { background } = this.#store;
    // A disk that takes no write can still be read, and its old floor still holds.
    const floorMs = await background
      .write(async (trx) => (await raiseCursorFloor(trx, 0, leastMs)).cursorMs)
      .catch(() => background.read(readCursorFloor));
    return cursorAt(floorMs);
  }

  /** Sends it now, and until it is acknowledged again. With no webhook, it changes nothing. */
  async redeliver(id: string): Promise<StoredResult | undefined> {
    if (!this.#outbox) return this.get(id);
    const row = await this.#store.background.write((trx) => requestRedelivery(trx, id));
    this.#outbox.wake();
    return row && this.#toStoredResult(row);
  }

  /** Gives the webhook one more try, and `deadlineMs` from now to answer. The store stays open. */
  async close(deadlineMs: number): Promise<void> {
    this.#closing ??= this.#outbox?.close(deadlineMs);
    await this.#closing;
  }

  #toStoredResult(row: ResultRow): StoredResult {
    const { attempts, delivered_at: deliveredAt, last_error: lastError } = row;
    const status = deliveredAt !== null ? "delivered" : this.#outbox ? "pending" : "off";
    const delivery = { status, attempts, deliveredAt, lastError } as const;
    return { result: JSON.parse(row.json), storedAt: row.stored_at, cursor: row.cursor, delivery };
  }
}
