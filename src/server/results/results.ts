import type { Logger } from "pino";
import type { RunResult } from "../../schema/index.ts";
import { SettingsError } from "../settings-error.ts";
import { Outbox, type Pacing } from "./outbox.ts";
import type { Attempts, Row } from "./store.ts";
import { StoreThread } from "./store-thread.ts";
import { postResult, type WebhookTarget } from "./webhook.ts";

export interface ResultsOptions {
  dataFolder: string;
  webhook?: WebhookTarget | undefined;
  log: Logger;
  pacing?: Partial<Pacing & { diskRetryMs: number }>;
}

export interface StoredResult {
  result: RunResult;
  /** ISO 8601. */
  storedAt: string;
  /** Its place among the results of every process. */
  cursor: string;
  /** `off`: it has not been delivered, and this process has no webhook. */
  delivery: Attempts & { status: "pending" | "delivered" | "off" };
}

export interface ResultPage {
  /** Oldest first. */
  results: StoredResult[];
  /** Whatever this process stores from now on has a later cursor than this. */
  horizon: string;
}

const PACING = { timeoutMs: 10_000, firstRetryMs: 1000, maxRetryMs: 300_000, diskRetryMs: 2000 };
const REMINDER_INTERVAL_MS = 60_000;
export const MAX_UNSAVED = 1000;

/** Keeps each run's one result on disk, and sees it through to the webhook. */
export class Results {
  readonly #options: ResultsOptions;
  readonly #store: StoreThread;
  readonly #outbox: Outbox | undefined;
  /** What the disk has yet to take, by result id. */
  readonly #unsaved = new Map<string, string>();
  readonly #unrecorded = new Map<string, Attempts>();
  #isOpen = false;
  #fault: string | undefined;
  #remindAtMs = 0;
  #retryTimer: NodeJS.Timeout | undefined;
  #closing: Promise<void> | undefined;

  private constructor(options: ResultsOptions) {
    const { webhook } = options;
    this.#options = options;
    this.#store = new StoreThread(options.dataFolder);
    this.#outbox =
      webhook &&
      new Outbox(
        { send: (id, signal) => this.#send(webhook, id, signal), report: (id, attempts) => this.#report(id, attempts) },
        { ...PACING, ...options.pacing },
      );
  }

  /** Rejects for a folder that is in use or holds the wrong file. One that cannot be written only sets `fault`. */
  static async open(options: ResultsOptions): Promise<Results> {
    const results = new Results(options);
    try {
      await results.#catchUp();
    } catch (error) {
      if ((error as Error).name === "WrongFolder") {
        await results.close(0);
        throw new SettingsError((error as Error).message);
      }
      results.#fail(error);
    }
    return results;
  }

  /** Why results cannot be stored, for as long as they cannot. */
  get fault(): string | undefined {
    return this.#fault;
  }

  /** How many stored results the webhook has yet to acknowledge. */
  backlog(): number {
    return this.#outbox?.size ?? 0;
  }

  /** Should the process die, the next start makes this the run's result. */
  checkpoint(result: RunResult): void {
    if (!this.#isOpen || this.#closing) return;
    this.#store.call("checkpoint", result.id, JSON.stringify(result)).catch((error: unknown) => this.#fail(error));
  }

  /** Resolves once this very result is on the disk. If the disk refuses it, it rejects and is tried again later. */
  async save(result: RunResult): Promise<void> {
    const { id } = result;
    const json = JSON.stringify(result);
    const first = this.#unsaved.get(id) ?? json;
    const stored = await this.#write(id, first).catch((error: unknown) => {
      if (this.#closing || (this.#unsaved.size >= MAX_UNSAVED && !this.#unsaved.has(id))) this.#giveUp(first);
      else if (!this.#unsaved.has(id)) this.#unsaved.set(id, first);
      throw new Error(this.#fail(error));
    });
    if (stored.json !== json) throw new Error(`Run ${id} already has a different result, which stands.`);
  }

  async get(id: string): Promise<StoredResult | undefined> {
    const row = await this.#opened.call("get", id);
    return row && this.#present(row);
  }

  async page({ after = "", limit }: { after?: string | undefined; limit: number }): Promise<ResultPage> {
    const { rows, horizon } = await this.#opened.call("page", after, limit);
    return { results: rows.map((row) => this.#present(row)), horizon };
  }

  /** Sends it now, and until it is acknowledged again. With no webhook, it changes nothing. */
  async redeliver(id: string): Promise<StoredResult | undefined> {
    if (!this.#outbox) return this.get(id);
    const row = await this.#opened.call("markUndelivered", id);
    if (!row) return undefined;
    this.#unrecorded.delete(id);
    this.#outbox.send(id, row.attempts);
    return this.#present(row);
  }

  /** Gives the disk and the webhook one more try. The webhook has `deadlineMs` from now to answer. */
  close(deadlineMs: number): Promise<void> {
    const endMs = performance.now() + deadlineMs;
    this.#closing ??= (async () => {
      clearTimeout(this.#retryTimer);
      if (this.#fault) await this.#catchUp().catch((error: unknown) => this.#fail(error));
      // Saves still on their way to the disk are answered before this is, and so get their try too.
      await this.#store.call("get", "").catch(() => {});
      await this.#outbox?.close(endMs - performance.now());
      await this.#store.close();
      for (const json of this.#unsaved.values()) this.#giveUp(json);
    })();
    return this.#closing;
  }

  get #opened(): StoreThread {
    if (!this.#isOpen) throw new Error("the database is not open");
    return this.#store;
  }

  async #write(id: string, json: string): Promise<Row> {
    // Until it is open, the reason why it is not says more.
    if (!this.#isOpen) await this.#open();
    const row = await this.#store.call("save", id, json);
    this.#unsaved.delete(id);
    if (row.deliveredAt === null) this.#outbox?.send(id, row.attempts);
    return row;
  }

  async #open(): Promise<void> {
    const { aborted, undelivered } = await this.#store.call("open");
    this.#isOpen = true;
    if (aborted.length > 0) this.#options.log.warn({ resultIds: aborted }, "runs cut short by a crash are now aborted");
    for (const { id, attempts } of undelivered) this.#outbox?.send(id, attempts);
  }

  /** Does all that the disk has refused so far, and clears the fault. Rejects if it still refuses. */
  async #catchUp(): Promise<void> {
    if (!this.#isOpen) await this.#open();
    for (const [id, json] of this.#unsaved) await this.#write(id, json);
    for (const [id, attempts] of this.#unrecorded) await this.#record(id, attempts);
    await this.#store.call("probe");
    if (this.#fault === undefined || this.#unsaved.size > 0) return;
    this.#fault = undefined;
    this.#remindAtMs = 0;
    this.#options.log.warn("results can be stored again");
  }

  #fail(error: unknown): string {
    const { dataFolder, log, pacing } = this.#options;
    this.#fault = `Results cannot be stored in ${dataFolder}: ${(error as Error).message}`;
    if (performance.now() >= this.#remindAtMs) {
      this.#remindAtMs = performance.now() + REMINDER_INTERVAL_MS;
      log.error({ unsaved: this.#unsaved.size }, this.#fault);
    }
    if (!this.#closing) this.#retryTimer ??= setTimeout(() => this.#retry(), pacing?.diskRetryMs ?? PACING.diskRetryMs);
    return this.#fault;
  }

  #retry(): void {
    this.#retryTimer = undefined;
    this.#catchUp().catch((error: unknown) => this.#fail(error));
  }

  #giveUp(json: string): void {
    // The metadata is the studio's own, and may not be fit for a log.
    const result = { ...JSON.parse(json), metadata: undefined };
    this.#options.log.error(
      { roomId: result.roomId, result },
      "a result could not be stored; this line is its only copy",
    );
  }

  async #send(webhook: WebhookTarget, id: string, signal: AbortSignal): Promise<void> {
    const row = await this.#store.call("get", id);
    if (!row) throw new Error("the result is gone from the database");
    await postResult(webhook, id, row, signal);
  }

  #report(id: string, outcome: Attempts): void {
    const { attempts, lastError } = outcome;
    // At attempts 1, 2, 4, 8 and so on, or a long outage would drown the log.
    if (lastError !== null && Number.isInteger(Math.log2(attempts)))
      this.#options.log.warn({ resultId: id, attempts, error: lastError }, "the webhook did not take a result");
    this.#unrecorded.set(id, outcome);
    this.#record(id, outcome).catch((error: unknown) => this.#fail(error));
  }

  async #record(id: string, attempts: Attempts): Promise<void> {
    await this.#store.call("record", id, attempts);
    if (this.#unrecorded.get(id) === attempts) this.#unrecorded.delete(id);
  }

  #present({ json, storedAt, cursor, ...attempts }: Row): StoredResult {
    const status = attempts.deliveredAt !== null ? "delivered" : this.#outbox ? "pending" : "off";
    return { result: JSON.parse(json), storedAt, cursor, delivery: { status, ...attempts } };
  }
}
