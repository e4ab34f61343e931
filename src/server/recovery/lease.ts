import { randomUUID } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { type RawBuilder, sql, type Transaction } from "kysely";
import { NOW_MS } from "../store/clock.ts";
import { StoreError, type Tables } from "../store/index.ts";
import type { RecoveryContext } from "./context.ts";

const RETRY_MS = 250;
/** After an outage, another process may still be stuck on a dead connection until the store's timeout. */
const AFTER_OUTAGE_MS = 5000;

/**
 * This process's right to its rooms: one row of `leases`, whose fencing token their rows name. Every write first renews
 * that row, and so locks it. A process that wants the rooms must delete the row, and from then on those writes fail.
 */
export class Lease {
  readonly token: string = randomUUID();
  readonly #context: RecoveryContext;
  readonly #end = new AbortController();
  /** When the last successful renewal began. */
  #renewedAtMs = performance.now();
  /** If its renewals go on unbroken until then, the database was up, and every live process has had time to renew. */
  #mayRevokeAtMs: number;
  #isKeepingAlive = false;

  private constructor(context: RecoveryContext) {
    this.#context = context;
    this.#mayRevokeAtMs = performance.now() + context.leaseMs;
  }

  static async acquire(context: RecoveryContext): Promise<Lease> {
    const lease = new Lease(context);
    await context.store.write(async (trx) => {
      // A data folder's lock shows that whoever had it before has gone.
      if (!context.store.isShared) await trx.deleteFrom("leases").execute();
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
    const { store, leaseMs } = this.#context;
    const startMs = performance.now();
    this.signal.throwIfAborted();
    const outcome = await store.write(async (trx) => {
      await this.#renew(trx);
      const done = await work(trx);
      // Otherwise a long transaction would commit a lease that has expired already.
      if (performance.now() - startMs > leaseMs / 4) await this.#renew(trx);
      return done;
    });
    if (!this.#isRecentlyRenewed) this.#mayRevokeAtMs = performance.now() + leaseMs + AFTER_OUTAGE_MS;
    this.#renewedAtMs = Math.max(this.#renewedAtMs, startMs);
    return outcome;
  }

  /** Renews it on another connection if writes have stopped doing so, since one may be hanging on a dead one. */
  async keepAlive(): Promise<void> {
    if (this.#isKeepingAlive || performance.now() - this.#renewedAtMs < this.#context.leaseMs / 3) return;
    this.#isKeepingAlive = true;
    await this.write(async () => {}).catch(() => {});
    this.#isKeepingAlive = false;
  }

  /** Retries until the store answers. The attempt must be idempotent, since it may time out and yet commit. */
  async retry<T>(attempt: () => Promise<T>, signal: AbortSignal = this.signal): Promise<T> {
    for (; ; await delay(RETRY_MS, undefined, { signal })) {
      signal.throwIfAborted();
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof StoreError)) throw error;
      }
    }
  }

  /** Deletes the expired leases, which makes orphans of their rooms. Returns the ids of their processes. */
  async revokeExpired(): Promise<string[]> {
    const { store } = this.#context;
    const expired = await store.read((db) =>
      db.selectFrom("leases").selectAll().where("expires_ms", "<", NOW_MS).execute(),
    );
    // After an outage every lease has expired.
    if (!this.#isRecentlyRenewed || performance.now() < this.#mayRevokeAtMs) return [];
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

  /** If the store cannot be told, the lease expires by itself. */
  async release(): Promise<void> {
    const { store } = this.#context;
    this.#end.abort();
    if (store.fault) return;
    await store.write((trx) => trx.deleteFrom("leases").where("token", "=", this.token).execute()).catch(() => {});
  }

  async #renew(trx: Transaction<Tables>): Promise<void> {
    const renewal = trx.updateTable("leases").set(this.#renewal).where("token", "=", this.token);
    if ((await renewal.executeTakeFirst()).numUpdatedRows === 0n) this.#end.abort();
    this.signal.throwIfAborted();
  }

  get #renewal(): { expires_ms: RawBuilder<number>; is_draining: number } {
    const { service, leaseMs } = this.#context;
    return { expires_ms: sql`${NOW_MS} + ${sql.lit(leaseMs)}`, is_draining: Number(service.isDraining) };
  }

  get #isRecentlyRenewed(): boolean {
    return performance.now() - this.#renewedAtMs < this.#context.leaseMs / 2;
  }
}

function channelOf(token: string): string {
  return `bossroom:lease:${token}`;
}
