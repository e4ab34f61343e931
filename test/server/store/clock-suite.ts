import { sql } from "kysely";
import { expect, test } from "vitest";
import { keysInStore } from "../../../src/server/admin/idempotency-stores.ts";
import { NOW_MS } from "../../../src/server/store/clock.ts";
import { appendReplayChunks, replaySize, type Store } from "../../../src/server/store/index.ts";
import { prune } from "../../../src/server/store/pruning.ts";
import { eventually, resultFor, startReceiver, startResults } from "../results/rig.ts";
import { type NewPlace, startStore, stepClock, stepClockIn } from "./rig.ts";

const DAY_MS = 86_400_000;

const readClock = async (store: Store) =>
  (await store.write((trx) => trx.selectNoFrom(NOW_MS.as("ms")).executeTakeFirstOrThrow())).ms;

/** Long enough for the clock to have been advanced since a step, which alone can move it by a second. */
async function letTimePass(store: Store) {
  const startMs = await readClock(store);
  await eventually(async () => expect(await readClock(store)).toBeGreaterThan(startMs + 500));
}

export function testClock(newPlace: NewPlace) {
  test("a step forward ends no claim, key or replay, and after the step back results have their true dates", async () => {
    const receiver = await startReceiver(({ id }) => (id === "hangs" ? undefined : 204));
    const rig = await startResults({ place: await newPlace(), url: receiver.url, timing: { timeoutMs: 600_000 } });
    const { store, results, save } = rig;
    await keysInStore(store).set("key", "room", 600);
    await store.write((trx) => appendReplayChunks(trx, [{ runId: "run", position: 0, bytes: new Uint8Array(9) }]));
    await save(resultFor("hangs"));
    await eventually(() => expect(receiver.ids()).toEqual(["hangs"]));

    await stepClock(store, 400 * DAY_MS);
    await letTimePass(store);
    await save(resultFor("ahead"));
    await prune(store, { maxBytes: 1e6, maxAgeMs: DAY_MS });
    expect([await keysInStore(store).get("key"), await store.read((db) => replaySize(db, "run"))]).toEqual(["room", 9]);

    await stepClock(store, 0);
    await save(resultFor("back"));
    await eventually(() => expect(receiver.ids().sort()).toEqual(["ahead", "back", "hangs"]));
    const [last] = await results.page({ after: (await results.get("ahead"))?.cursor, limit: 1 });
    expect(last?.result.id).toBe("back");
    expect(Date.parse(last?.storedAt ?? "")).toBeLessThanOrEqual(Date.now());
  });

  test("a step back holds up no retry, and keeps no key", async () => {
    const receiver = await startReceiver(() => 500);
    const timing = { firstRetryMs: 400, maxRetryMs: 400 };
    const { store, results, save, delivered } = await startResults({
      place: await newPlace(),
      url: receiver.url,
      timing,
    });
    const keys = keysInStore(store);
    await save(resultFor("a"));
    await eventually(async () => expect((await results.get("a"))?.delivery.lastError).toBe("HTTP 500"));
    await keys.tryLock("key", 0.5);
    await stepClock(store, -DAY_MS);
    receiver.answer = () => 204;
    await delivered();
    await eventually(async () => expect(await keys.tryLock("key", 1)).toBe(true));
  });

  test("time in which no process ran counts, but the clock starts from where it was last advanced to", async () => {
    const place = await newPlace();
    const daysAfterRestart = async (wallMs: number) => {
      const { store } = await startStore(place);
      const stoppedMs = await store.write(async (trx) => {
        // Before it can advance its clock again.
        void store.close();
        await stepClockIn(trx, store, wallMs);
        const { rows } = await sql<{ steady_ms: number }>`select steady_ms from steady_clock`.execute(trx);
        return Number(rows[0]?.steady_ms);
      });
      await store.close();
      const next = (await startStore(place)).store;
      const startedMs = await readClock(next);
      await next.close();
      return Math.floor((startedMs - stoppedMs) / DAY_MS);
    };
    expect([await daysAfterRestart(3.5 * DAY_MS), await daysAfterRestart(0)]).toEqual([3, 0]);
  });
}
