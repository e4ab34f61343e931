import { LocalPresence, matchMaker, type Presence } from "@colyseus/core";
import { sql } from "kysely";
import { NOW_MS } from "../store/clock.ts";
import type { Store } from "../store/index.ts";

/** Where idempotency keys are kept. Each entry expires. */
export interface IdempotencyStore {
  get(key: string): Promise<string | undefined>;
  set(key: string, value: string, seconds: number): Promise<void>;
  /** True for only one caller, until the entry is deleted or expires. */
  tryLock(key: string, seconds: number): Promise<boolean>;
  delete(key: string): Promise<void>;
}

/** Processes that each have a data folder have only Redis in common. */
export function chooseIdempotencyStore(store: Store | undefined): IdempotencyStore {
  const { presence } = matchMaker;
  return store && (store.isShared || presence instanceof LocalPresence) ? keysInStore(store) : keysInPresence(presence);
}

export function keysInStore({ background }: Store): IdempotencyStore {
  const put = (key: string, value: string, seconds: number, isOnlyIfFree: boolean): Promise<boolean> =>
    background.write(async (trx) => {
      const entry = { value, expires_ms: sql<number>`${NOW_MS} + ${seconds * 1000}` };
      const { numInsertedOrUpdatedRows } = await trx
        .insertInto("idempotency_keys")
        .values({ key, ...entry })
        .onConflict((conflict) => {
          const update = conflict.column("key").doUpdateSet(entry);
          return isOnlyIfFree ? update.where("idempotency_keys.expires_ms", "<=", NOW_MS) : update;
        })
        .executeTakeFirst();
      return Boolean(numInsertedOrUpdatedRows);
    });
  return {
    get: (key) =>
      background.read(async (db) => {
        const live = db.selectFrom("idempotency_keys").select("value").where("expires_ms", ">", NOW_MS);
        return (await live.where("key", "=", key).executeTakeFirst())?.value;
      }),
    set: async (key, value, seconds) => void (await put(key, value, seconds, false)),
    tryLock: (key, seconds) => put(key, "", seconds, true),
    delete: async (key) =>
      void (await background.write((trx) => trx.deleteFrom("idempotency_keys").where("key", "=", key).execute())),
  };
}

function keysInPresence(presence: Presence): IdempotencyStore {
  return {
    get: async (key) => (await presence.get(key)) ?? undefined,
    async set(key, value, seconds) {
      if (!(presence instanceof LocalPresence)) return presence.setex(key, value, seconds);
      // Its own expiry timer would keep the process alive for a day after the server has closed.
      presence.set(key, value);
      setTimeout(() => presence.del(key), seconds * 1000).unref();
    },
    // It checks first since an increment renews the expiry, and waiters must not keep a dead holder's lock alive.
    tryLock: async (key, seconds) =>
      !(await presence.exists(key)) && (await presence.hincrbyex(key, "claims", 1, seconds)) === 1,
    delete: async (key) => void (await presence.del(key)),
  };
}
