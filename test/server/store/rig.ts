import { sql, type Transaction } from "kysely";
import { onTestFinished } from "vitest";
import { NOW_MS } from "../../../src/server/store/clock.ts";
import { openStore, type Store, type StoreLocation, type Tables } from "../../../src/server/store/index.ts";
import { recordingLog } from "../results/rig.ts";

/** Gives an empty folder or database. */
export type NewPlace = () => Promise<StoreLocation>;

/** A store that is closed when the test ends. */
export async function startStore(place: StoreLocation) {
  const { lines, log } = recordingLog();
  const store = await openStore(place, log);
  onTestFinished(() => store.close());
  return { store, lines, log };
}

export const leaseFor = (token: string) => ({ token, process_id: "process", expires_ms: 2 ** 42, is_draining: 0 });

export const roomFor = (id: string, changes: object = {}) => ({
  ...{ id, generation: 0, strikes: 0, content_hash: "abc", saved: "{}" },
  ...changes,
});

/** Sets the database's wall clock to this far from the machine's. */
export function stepClock(store: Store, offsetMs: number) {
  return store.write((trx) => stepClockIn(trx, store, offsetMs));
}

export async function stepClockIn(trx: Transaction<Tables>, { isShared }: Store, offsetMs: number) {
  const seconds = isShared ? "extract(epoch from clock_timestamp())" : "unixepoch('subsec')";
  const view = `view clock as select cast(${seconds} * 1000 + ${offsetMs} as bigint) as now_ms`;
  if (!isShared) await sql`drop view clock`.execute(trx);
  await sql.raw(isShared ? `create or replace ${view}` : `create ${view}`).execute(trx);
}

/** How long until a result is next sent. */
export function waitOf({ background }: Store, id: string) {
  return background.read(async (db) => {
    const wait = db.selectFrom("results").select(sql<number>`due_ms - ${NOW_MS}`.as("ms"));
    return (await wait.where("id", "=", id).executeTakeFirstOrThrow()).ms;
  });
}
