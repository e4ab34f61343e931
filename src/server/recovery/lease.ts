import { randomUUID } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { sql, type Transaction } from "kysely";
import { type Store, StoreError, type Tables } from "../store/index.ts";

const RETRY_MS = 250;
/** A process may be waiting on a connection that died in the outage, for as long as the store waits for an answer. */
const AFTER_OUTAGE_MS = 5000;

export interface LeaseOptions {
  store: Store;
  periodMs: number;
  isDraining(): boolean;
}

/**
 * This process's right to its rooms: one row, whose token they name. Every write first renews that row and so locks it,
 * which is the fence. Whoever wants the rooms must delete the row, and from then on no write gets through.
 */
export class Lease {
  readonly token: string = randomUUID();
  readonly #options: LeaseOptions;
  readonly #end = new AbortController();
  /** When the last renewal that worked was asked for. */
  #renewedAtMs = performance.now();
  /** If its renewals follow each other closely until then, every other process has had its chance to renew. */
  #mayRevokeAtMs: number;
  #isKeepingAlive = false;

  private constructor(options: LeaseOptions) {
    this.#options = options;
    this.#mayRevokeAtMs = performance.now() + options.periodMs;
  }

  static async acquire(options: LeaseOptions): Promise<Lease> {
    const lease = new Lease(options);
    await options.store.write(async (trx) => {
      // A data folder's lock shows that whoever had it before has gone.
      if (!options.store.isShared) await trx.deleteFrom("leases").execute();
      const row = { token: lease.token, process_id: matchMaker.processId, ...lease.#renewal };
      await trx.insertInto("leases").values(row).execute();
    });
    // A process that has lost the database, but not Redis, hears of it this way.
    const onRevoked = (): void => lease.#end.abort();
    const { presence } = matchMaker;
    void Promise.resolve(presence.subscribe(channelOf(lease.token), onRevoked)).catch(() => {});
    lease.signal.addEventListener("abort", () => void presence.unsubscribe(channelOf(lease.token), onRevoked));
    return lease;
  }

  /** Aborts once the lease is lost or released. */
  get signal(): AbortSignal {
    return this.#end.signal;
  }

  /** One transaction, which happens only if the lease is still held. */
  async write<T>(work: (trx: Transaction<Tables>) => Promise<T>): Promise<T> {
    const { store, periodMs } = this.#options;
    const askedAtMs = performance.now();
    this.signal.throwIfAborted();
    const outcome = await store.write(async (trx) => {
      await this.#renew(trx);
      const done = await work(trx);
      // Or a long transaction would leave a lease that has run out already.
      if (performance.now() - askedAtMs > periodMs / 4) await this.#renew(trx);
      return done;
    });
    if (!this.#isFresh) this.#mayRevokeAtMs = performance.now() + periodMs + AFTER_OUTAGE_MS;
    this.#renewedAtMs = Math.max(this.#renewedAtMs, askedAtMs);
    return outcome;
  }

  /** Renews it on another connection if writes have stopped doing so, since one may be hanging on a dead one. */
  async keepAlive(): Promise<void> {
    if (this.#isKeepingAlive || performance.now() - this.#renewedAtMs < this.#options.periodMs / 3) return;
    this.#isKeepingAlive = true;
    await this.write(async () => {}).catch(() => {});
    this.#isKeepingAlive = false;
  }

  /** Tries until the store answers. So the attempt must be safe to repeat, even if it was committed. */
  async insist<T>(attempt: () => Promise<T>, signal: AbortSignal = this.signal): Promise<T> {
    for (; ; await delay(RETRY_MS, undefined, { signal })) {
      signal.throwIfAborted();
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof StoreError)) throw error;
      }
    }
  }

  /** Ends the leases that have run out, which leaves their rooms to anyone. Returns whose they were. */
  async revokeExpired(): Promise<string[]> {
    const { store } = this.#options;
    const expired = await store.read((db) =>
      db.selectFrom("leases").selectAll().where("expires_ms", "<", store.nowMs).execute(),
    );
    // After an outage every lease has run out.
    if (!this.#isFresh || performance.now() < this.#mayRevokeAtMs) return [];
    const processIds: string[] = [];
    for (const { token, expires_ms, process_id } of expired) {
      const { numDeletedRows } = await store.write((trx) =>
        trx.deleteFrom("leases").where("token", "=", token).where("expires_ms", "=", expires_ms).executeTakeFirst(),
      );
      if (numDeletedRows === 0n) continue;
      void matchMaker.presence.publish(channelOf(token), "revoked");
      processIds.push(process_id);
    }
    return processIds;
  }

  /** If the store cannot be told, the lease runs out by itself. */
  async release(): Promise<void> {
    const { store } = this.#options;
    this.#end.abort();
    if (store.fault) return;
    await store.write((trx) => trx.deleteFrom("leases").where("token", "=", this.token).execute()).catch(() => {});
  }

  async #renew(trx: Transaction<Tables>): Promise<void> {
    const renewal = trx.updateTable("leases").set(this.#renewal).where("token", "=", this.token);
    if ((await renewal.executeTakeFirst()).numUpdatedRows === 0n) this.#end.abort();
    this.signal.throwIfAborted();
  }

  get #renewal(): { expires_ms: Store["nowMs"]; is_draining: number } {
    const { store, periodMs, isDraining } = this.#options;
    return { expires_ms: sql`${store.nowMs} + ${sql.lit(periodMs)}`, is_draining: Number(isDraining()) };
  }

  get #isFresh(): boolean {
    return performance.now() - this.#renewedAtMs < this.#options.periodMs / 2;
  }
}

function channelOf(token: string): string {
  return `bossroom:lease:${token}`;
}
