import { expect, test } from "vitest";
import type { RunResult } from "../../../src/schema/index.ts";
import { createOnce } from "../../../src/server/admin/idempotency.ts";
import { keysInStore } from "../../../src/server/admin/idempotency-stores.ts";
import { NOW_MS } from "../../../src/server/store/clock.ts";
import { cursorAt } from "../../../src/server/store/cursor.ts";
import { appendReplayChunks, type Store } from "../../../src/server/store/index.ts";
import { prune } from "../../../src/server/store/pruning.ts";
import type { ResultFilter } from "../../../src/server/store/queries/results.ts";
import { startTestServer } from "../../support/server.ts";
import { KEY } from "../admin/api.ts";
import { eventually, resultFor, startResults } from "../results/rig.ts";
import { type NewPlace, roomFor, startStore } from "./rig.ts";

const playedBy = (...users: (string | null)[]) =>
  ({ players: users.map((userId) => ({ userId })) }) as Partial<RunResult>;

export function testResults(newPlace: NewPlace) {
  test("a cursor misses nothing when the clock goes back, even over a restart", async () => {
    const first = await startResults({ place: await newPlace() });
    const futureMs = Date.now() + 3_600_000;
    await first.store.write((trx) => trx.updateTable("cursor_floor").set({ floor_ms: futureMs }).execute());
    await first.save(resultFor("z"));
    const horizon = await first.results.horizon();
    await first.save(resultFor("Y"));
    await first.save(resultFor("x"));
    await first.close();

    const { results, save } = await startResults({ place: first.place });
    await save(resultFor("w"));
    expect((await results.get("z"))?.cursor).toBe(cursorAt(futureMs, "z"));
    expect((await results.page({ after: horizon, limit: 10 })).map(({ result }) => result.id)).toEqual(["Y", "x", "w"]);
  });

  test("results are filtered by user, boss and outcome, together and page by page", async () => {
    const { results, save } = await startResults({ place: await newPlace() });
    const lost: Partial<RunResult> = {
      outcome: "defeat",
      bossesKilled: [],
      bosses: [{ id: "hydra", outcome: "defeat", seconds: 1 }],
    };
    await save(resultFor("a", playedBy("ada", "bob", "ada", null)));
    await save(resultFor("b", { ...playedBy("ada"), ...lost }));
    await save(resultFor("c", { ...playedBy("Ada", "%\0'"), ...lost, bossesKilled: ["warden"] }));
    await save(resultFor("d", playedBy("ada", "hydra")));
    const find = async (filter: ResultFilter) => {
      let ids = "";
      for (let after = ""; ; ) {
        const [next] = await results.page({ after, limit: 1, filter });
        if (!next) return ids;
        [ids, after] = [ids + next.result.id, next.cursor];
      }
    };
    const cases: [ResultFilter, string][] = [
      [{ user: "ada" }, "abd"],
      [{ user: "%\0'" }, "c"],
      [{ user: "null" }, ""],
      [{ boss: "hydra" }, "bc"],
      [{ boss: "warden" }, "acd"],
      [{ outcome: "defeat" }, "bc"],
      [{ user: "ada", outcome: "victory" }, "ad"],
      [{ user: "Ada", boss: "warden", outcome: "defeat" }, "c"],
      [{ user: "bob", boss: "hydra" }, ""],
    ];
    for (const [filter, ids] of cases) expect([filter, await find(filter)]).toEqual([filter, ids]);
    expect(await results.get("\0")).toBeUndefined();
  });

  test("an idempotency key gives one room however it is raced, outlives its process, and expires", async () => {
    const place = await newPlace();
    let rooms = 0;
    const order = (store: Store, fight = {}) =>
      createOnce(keysInStore(store), "k", fight, async () => `room-${++rooms}`);
    const first = (await startStore(place)).store;
    await expect(createOnce(keysInStore(first), "k", {}, () => Promise.reject(new Error("full")))).rejects.toThrow(
      "full",
    );
    const answers = await Promise.all([1, 2, 3, 4].map(() => order(first)));
    expect([rooms, answers.filter(({ isNew }) => isNew).length]).toEqual([1, 1]);
    await first.close();

    const { store } = await startStore(place);
    await prune(store, undefined);
    expect(await order(store)).toEqual({ roomId: "room-1", isNew: false });
    await expect(order(store, { boss: "other" })).rejects.toMatchObject({ status: 409 });
    await store.write((trx) => trx.updateTable("idempotency_keys").set({ expires_ms: NOW_MS }).execute());
    expect(await order(store)).toEqual({ roomId: "room-2", isNew: true });
  });

  test("a server that has restarted answers an order's key with the same room", async () => {
    const place = await newPlace();
    const orderOnNewServer = async () => {
      const server = await startTestServer({ ...place, adminKey: KEY });
      const headers = { authorization: `Bearer ${KEY}`, "idempotency-key": "k" };
      const response = await fetch(`${server.url}/api/rooms`, { method: "POST", headers });
      const answer = { status: response.status, body: await response.json() };
      await server.close();
      return answer;
    };
    const { status, body } = await orderOnNewServer();
    expect([status, await orderOnNewServer()]).toEqual([201, { status: 200, body }]);
  });

  test("a key that a dead process held is free once it expires, and is then pruned", async () => {
    const { store } = await startStore(await newPlace());
    const keys = keysInStore(store);
    expect([await keys.tryLock("held", 60), await keys.tryLock("held", 60)]).toEqual([true, false]);
    expect([await keys.tryLock("dead", 0), await keys.tryLock("dead", 0)]).toEqual([true, true]);
    await prune(store, undefined);
    expect(await store.read((db) => db.selectFrom("idempotency_keys").select("key").execute())).toEqual([
      { key: "held" },
    ]);
  });

  test("an order whose key could not be stored is still made only once", async () => {
    const keys = keysInStore((await startStore(await newPlace())).store);
    let failures = 1;
    const set: typeof keys.set = (...args) => (failures-- > 0 ? Promise.reject(new Error("away")) : keys.set(...args));
    expect(await createOnce({ ...keys, set }, "k", {}, async () => "first")).toEqual({ roomId: "first", isNew: true });
    expect(await eventually(() => createOnce(keys, "k", {}, async () => "second"))).toEqual({
      roomId: "first",
      isNew: false,
    });
  });

  test("replays are pruned by age and by size, oldest first, but never that of a room's run", async () => {
    const { store } = await startStore(await newPlace());
    const minutesOld = { newest: 1, newer: 2, older: 3, oldest: 100, live: 200 };
    await store.write(async (trx) => {
      await trx
        .insertInto("rooms")
        .values([roomFor("room", { run_id: "live" }), roomFor("lobby")])
        .execute();
      for (const [runId, minutes] of Object.entries(minutesOld)) {
        await appendReplayChunks(trx, [{ runId, position: 0, bytes: new Uint8Array(100) }]);
        await trx
          .updateTable("replays")
          .set({ written_ms: Date.now() - minutes * 60_000 })
          .where("run_id", "=", runId)
          .execute();
      }
    });
    const left = async (maxBytes: number, maxAgeMs: number) => {
      await prune(store, { maxBytes, maxAgeMs });
      const rows = await store.read((db) => db.selectFrom("replay_chunks").select("run_id").execute());
      return rows.map(({ run_id }) => run_id).sort();
    };
    expect(await left(1e9 * 1024 * 1024, 36_500 * 86_400_000)).toHaveLength(5);
    expect(await left(1000, 3_600_000)).toEqual(["live", "newer", "newest", "older"]);
    expect(await left(250, 3_600_000)).toEqual(["live", "newer", "newest"]);
  });
}
