import { randomBytes } from "node:crypto";
import { Kysely, type Transaction } from "kysely";
import type { Logger } from "pino";
import { SettingsError } from "../settings/settings-error.ts";
import { ADVANCE_EVERY_MS, SteadyClock } from "./clock.ts";
import type { Access, Database, Priority } from "./database.ts";
import { MIGRATIONS } from "./migrations.ts";
import { StoreError } from "./store-error.ts";
import type { Tables } from "./tables.ts";

/**
 * Each call is one transaction. It is tried even while there is a fault, and rejects in bounded time. `work` should
 * wait for nothing but its own statements: PostgreSQL ends a transaction that has been idle for 1.5 s.
 */
export interface Transactions {
  /** Sees the database as it was at one moment. */
  read<T>(work: (db: Kysely<Tables>) => Promise<T>): Promise<T>;
  /** Does all of the work or none. If it times out, the work may still have been committed. */
  write<T>(work: (trx: Transaction<Tables>) => Promise<T>): Promise<T>;
}

export interface Store extends Transactions {
  /** Whether other processes may be using it too. */
  readonly isShared: boolean;
  /** Why nothing can be stored, for as long as it cannot. */
  readonly fault: string | undefined;
  /** For the admin API, deliveries and pruning. `read` and `write` never queue behind these. */
  readonly background: Transactions;
  /** Lets the transactions already asked for finish first. */
  close(): Promise<void>;
}

const PROBE_INTERVAL_MS = 2000;
const REMINDER_INTERVAL_MS = 60_000;
/** Larger than a result, so that a disk with space for the probe has space for a result. */
const PROBE_BYTES = 64 * 1024;

/** Runs transactions on a database. After a fault, it probes with a write until the database works again. */
export class SqlStore implements Store {
  readonly background: Transactions = {
    read: (work) => this.#transact("background", "read", work),
    write: (work) => this.#transact("background", "write", work),
  };
  readonly #database: Database;
  readonly #log: Logger;
  readonly #db: Kysely<Tables>;
  readonly #clock: SteadyClock;
  readonly #running = new Set<Promise<unknown>>();
  #opening: Promise<void> | undefined;
  #closing: Promise<void> | undefined;
  #fault: string | undefined;
  #remindAtMs = 0;
  #probeTimer: NodeJS.Timeout | undefined;
  #clockTimer: NodeJS.Timeout | undefined;

  private constructor(database: Database, log: Logger) {
    this.#database = database;
    this.#log = log;
    this.#db = new Kysely({ dialect: database.dialect });
    this.#clock = new SteadyClock(database.isShared);
  }

  /** A folder that cannot be written only sets `fault`. Anything else that is wrong is a `SettingsError`. */
  static async open(database: Database, log: Logger): Promise<Store> {
    const store = new SqlStore(database, log);
    try {
      await store.#open();
      await (database.isShared ? store.#keepAdvancingClock() : store.#probe());
    } catch (error) {
      if (database.isShared || error instanceof SettingsError) {
        await store.close();
        if (error instanceof SettingsError) throw error;
        throw new SettingsError(`The database cannot be used: ${(error as Error).message}`);
      }
      store.#setFault(error as Error);
    }
    return store;
  }

  get isShared(): boolean {
    return this.#database.isShared;
  }

  get fault(): string | undefined {
    return this.#fault;
  }

  read<T>(work: (db: Kysely<Tables>) => Promise<T>): Promise<T> {
    return this.#transact("urgent", "read", work);
  }

  write<T>(work: (trx: Transaction<Tables>) => Promise<T>): Promise<T> {
    return this.#transact("urgent", "write", work);
  }

  close(): Promise<void> {
    clearTimeout(this.#probeTimer);
    clearTimeout(this.#clockTimer);
    this.#closing ??= Promise.allSettled(this.#running).then(() => this.#database.close());
    return this.#closing;
  }

  async #transact<T>(priority: Priority, access: Access, work: (trx: Transaction<Tables>) => Promise<T>): Promise<T> {
    if (this.#closing) throw new StoreError("the database is closed");
    const running = this.#database.semaphores[priority][access].run(priority === "urgent", async () => {
      await this.#open().catch((error: Error) => Promise.reject(new StoreError(error.message)));
      const transaction = this.#db.transaction();
      if (access === "read") return transaction.setAccessMode("read only").execute(work);
      // A folder's clock is advanced with its writes, so that an idle server leaves the disk alone.
      if (this.isShared || !this.#clock.isDue) return transaction.execute(work);
      return this.#clock.advanceBefore((both) => transaction.execute(both), work);
    });
    this.#running.add(running);
    try {
      return await running;
    } catch (error) {
      // An admin query that is too slow is no reason to turn players away.
      const affectsHealth = priority === "urgent" || access === "write";
      if (affectsHealth && error instanceof StoreError && error.isFault) this.#setFault(error);
      throw error;
    } finally {
      this.#running.delete(running);
    }
  }

  /** In transactions of its own, since the clock's row stays locked until the commit, and every process updates it. */
  async #keepAdvancingClock(): Promise<void> {
    try {
      await this.#clock.advanceBefore(this.background.write, async () => {});
    } finally {
      // A failure has been logged as the store's fault.
      if (!this.#closing)
        this.#clockTimer = setTimeout(() => this.#keepAdvancingClock().catch(() => {}), ADVANCE_EVERY_MS).unref();
    }
  }

  #open(): Promise<void> {
    this.#opening ??= this.#migrate().catch((error: unknown) => {
      this.#opening = undefined;
      throw error;
    });
    return this.#opening;
  }

  async #migrate(): Promise<void> {
    const database = this.#database;
    await database.open(MIGRATIONS.length);
    const resultIds = await this.#db.transaction().execute(async (trx) => {
      const due = MIGRATIONS.slice(await database.lockVersion(trx, MIGRATIONS.length));
      const aborted: string[] = [];
      for (const migration of due) aborted.push(...(await migration(trx, database.syntax)));
      if (due.length > 0) await database.setVersion(trx, MIGRATIONS.length);
      return aborted;
    });
    if (resultIds.length > 0) this.#log.warn({ resultIds }, "runs cut short by a crash are now aborted");
  }

  #setFault(error: Error): void {
    this.#fault = `Results cannot be stored in ${this.#database.name}: ${error.message}`;
    if (performance.now() >= this.#remindAtMs) {
      this.#remindAtMs = performance.now() + REMINDER_INTERVAL_MS;
      this.#log.error(this.#fault);
    }
    if (!this.#closing) this.#probeTimer ??= setTimeout(() => this.#probeAgain(), PROBE_INTERVAL_MS);
  }

  async #probeAgain(): Promise<void> {
    const failure = await this.#probe().catch((error: Error) => error);
    this.#probeTimer = undefined;
    if (this.#closing) return;
    if (failure) return this.#setFault(failure);
    this.#fault = undefined;
    this.#remindAtMs = 0;
    this.#log.warn("results can be stored again");
  }

  /** Rejects unless the database takes a write. */
  async #probe(): Promise<void> {
    await this.background.write(async (trx) => {
      await trx.deleteFrom("probe").execute();
      await trx
        .insertInto("probe")
        .values({ filler: randomBytes(PROBE_BYTES) })
        .execute();
    });
    await this.background.write((trx) => trx.deleteFrom("probe").execute());
  }
}
