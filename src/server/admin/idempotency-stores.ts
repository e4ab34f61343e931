import { LocalPresence, matchMaker, type Presence } from "@colyseus/core";
import { sql } from "kysely";
import type { Store } from "../store/index.ts";

/** Where idempotency keys are kept. Each entry expires. */
export interface KeyStore {
  get(key: string): Promise<string | undefined>;
  set(key: string, value: string, seconds: number): Promise<void>;
  /** True for only one caller, until the entry is deleted or expires. */
  take(key: string, seconds: number): Promise<boolean>;
  delete(key: string): Promise<void>;
}

/** Processes that each have a data folder have only Redis in common. */
export function chooseKeyStore(store: Store | undefined): KeyStore {
  const { presence } = matchMaker;
  return store && (store.isShared || presence instanceof LocalPresence) ? keysInStore(store) : keysInPresence(presence);
}

export function keysInStore({ background, nowMs }: Store): KeyStore {
  const put = (key: string, value: string, seconds: number, isOnlyIfFree: boolean): Promise<boolean> =>
    background.write(async (trx) => {
      const entry = { value, expires_ms: sql<number>`${nowMs} + ${seconds * 1000}` };
      const { numInsertedOrUpdatedRows } = await trx
        .insertInto("idempotency_keys")
        .values({ key, ...entry })
        .onConflict((conflict) => {
          const update = conflict.column("key").doUpdateSet(entry);
          return isOnlyIfFree ? update.where("idempotency_keys.expires_ms", "<=", nowMs) : update;
        })
        .executeTakeFirst();
      return Boolean(numInsertedOrUpdatedRows);
    });
  return {
    get: (key) =>
      background.read(async (db) => {
        const live = db.selectFrom("idempotency_keys").select("value").where("expires_ms", ">", nowMs);
        return (await live.where("key", "=", key).executeTakeFirst())?.value;
      }),
    set: async (key, value, seconds) => void (await put(key, value, seconds, false)),
    take: (key, seconds) => put(key, "", seconds, true),
    delete: async (key) =>
      void (await background.write((trx) => trx.deleteFrom("idempotency_keys").where("key", "=", key).execute())),
  };
}

function keysInPresence(presence: Presence): KeyStore {
  return {
    get: async (key) => (await presence.get(key)) ?? undefined,
    async set(key, value, seconds) {
      if (!(presence instanceof LocalPresence)) return presence.setex(key, value, seconds);
      // Its own expiry timer would keep the process alive for a day after the server has closed.
      presence.set(key, value);
      setTimeout(() => presence.del(key), seconds * 1000).unref();
    },
    // It looks first because counting renews the entry, and waiters must not keep a dead holder's alive.
    take: async (key, seconds) =>
      !(await presence.exists(key)) && (await presence.hincrbyex(key, "claims", 1, seconds)) === 1,
    delete: async (key) => void (await presence.del(key)),
  };
}
