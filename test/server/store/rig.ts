import { onTestFinished } from "vitest";
import { openStore, type StorePlace } from "../../../src/server/store/index.ts";
import { recordingLog } from "../results/rig.ts";

/** Gives an empty folder or database. */
export type NewPlace = () => Promise<StorePlace>;

/** A store that is closed when the test ends. */
export async function startStore(place: StorePlace) {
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
