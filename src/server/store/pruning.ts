import { sql } from "kysely";
import type { Logger } from "pino";
import type { ReplayLimits } from "../../replay/folder.ts";
import { repeat } from "../concurrency/polling.ts";
import { NOW_MS } from "./clock.ts";
import type { Store } from "./store.ts";
import { batchesOf } from "./tables.ts";

const PRUNE_EVERY_MS = 60_000;
/** Each transaction is kept short, and what is left over waits for the next time. */
const MAX_ROWS = 10_000;
const REPLAYS_AT_ONCE = 10;

/** Prunes now and once a minute, until the signal aborts. Without `replayLimits`, replays are left alone. */
export function startPruning(
  store: Store,
  replayLimits: ReplayLimits | undefined,
  log: Logger,
  signal: AbortSignal,
): void {
  // The store logs its own faults.
  const putOff = (error: Error): void => log.debug({ error: error.message }, "pruning is put off");
  void repeat(PRUNE_EVERY_MS, signal, () => prune(store, replayLimits).catch(putOff));
}

export async function prune(store: Store, replayLimits: ReplayLimits | undefined): Promise<void> {
  await pruneKeys(store);
  if (replayLimits) await pruneReplays(store, replayLimits);
}

async function pruneKeys({ background }: Store): Promise<void> {
  await background.write((trx) => {
    const expired = trx.selectFrom("idempotency_keys").select("key").where("expires_ms", "<=", NOW_MS).limit(MAX_ROWS);
    // The time is checked again, since a key may be taken anew in between.
    return trx.deleteFrom("idempotency_keys").where("key", "in", expired).where("expires_ms", "<=", NOW_MS).execute();
  });
}

/** The oldest go first, as in a folder. One that a room is still recording counts towards the size, but stays. */
async function pruneReplays({ background }: Store, { maxBytes, maxAgeMs }: ReplayLimits): Promise<void> {
  const isFinished = sql<boolean>`not exists (select 1 from rooms where rooms.run_id = replays.run_id)`;
  const { rows } = await background.read((db) =>
    sql<{ run_id: string }>`
      select run_id
      from (select run_id, written_ms, sum(size) over (order by written_ms desc, run_id) as total from replays) as replays
      where (total > ${maxBytes} or written_ms < ${NOW_MS} - ${maxAgeMs}) and ${isFinished}
      order by written_ms limit ${MAX_ROWS}`.execute(db),
  );
  for (const batch of batchesOf(rows, REPLAYS_AT_ONCE)) {
    const ids = batch.map(({ run_id }) => run_id);
    await background.write((trx) => trx.deleteFrom("replays").where("run_id", "in", ids).where(isFinished).execute());
  }
}
