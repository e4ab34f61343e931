import { expect, test } from "vitest";
import { NOW_MS } from "../../../src/server/store/clock.ts";
import {
  appendReplayChunks,
  insertResult,
  readReplay,
  replaySize,
  truncateReplay,
} from "../../../src/server/store/index.ts";
import { MAX_WAITING } from "../../../src/server/store/semaphore.ts";
import { resultFor } from "../results/rig.ts";
import { leaseFor, type NewPlace, roomFor, startStore } from "./rig.ts";

export function testStore(newPlace: NewPlace) {
  test("a write outlives its store, counts its rows, and gives large numbers and the clock as numbers", async () => {
    const place = await newPlace();
    const { store } = await startStore(place);
    const beforeMs = Date.now();
    await store.write(async (trx) => {
      await trx
        .insertInto("leases")
        .values([leaseFor("a"), leaseFor("b")])
        .execute();
      const renew = (token: string) =>
        trx.updateTable("leases").set({ expires_ms: NOW_MS }).where("token", "=", token).executeTakeFirst();
      expect([(await renew("b")).numUpdatedRows, (await renew("c")).numUpdatedRows]).toEqual([1n, 0n]);
    });
    await store.close();
    await expect(store.read(async () => {})).rejects.toThrow("the database is closed");

    const next = await startStore(place);
    const [a, b] = await next.store.read((db) => db.selectFrom("leases").selectAll().orderBy("token").execute());
    expect(a).toEqual(leaseFor("a"));
    expect(b?.expires_ms).toBeGreaterThanOrEqual(beforeMs);
    expect(b?.expires_ms).toBeLessThanOrEqual(Date.now());
    expect(next.lines).toEqual([]);
  });

  test("a write that throws or breaks a constraint is undone whole, and is no fault", async () => {
    const { store, lines } = await startStore(await newPlace());
    const fail = (last: Parameters<typeof store.write>[0]) =>
      store.write(async (trx) => {
        await trx.insertInto("leases").values(leaseFor("a")).execute();
        await last(trx);
      });
    await expect(fail(() => Promise.reject(new Error("my own")))).rejects.toThrow("my own");
    await expect(fail((trx) => trx.insertInto("leases").values(leaseFor("a")).execute())).rejects.toThrow(/unique/i);
    const orphan = roomFor("room", { lease: "gone" });
    await expect(fail((trx) => trx.insertInto("rooms").values(orphan).returning("id").execute())).rejects.toThrow(
      /foreign key/i,
    );
    await expect(
      fail((trx) =>
        trx
          .insertInto("rooms")
          .values(orphan)
          .execute()
          .catch(() => {}),
      ),
    ).rejects.toThrow(/foreign key/i);
    expect(await store.read((db) => db.selectFrom("leases").selectAll().execute())).toEqual([]);
    expect([store.fault, lines]).toEqual([undefined, []]);
  });

  test("the rooms of a deleted lease stay, with no lease", async () => {
    const { store } = await startStore(await newPlace());
    const rooms = await store.write(async (trx) => {
      await trx.insertInto("leases").values(leaseFor("a")).execute();
      await trx
        .insertInto("rooms")
        .values(roomFor("room", { lease: "a", successor: "a" }))
        .execute();
      await trx.deleteFrom("leases").execute();
      return trx.selectFrom("rooms").select(["id", "lease", "successor"]).execute();
    });
    expect(rooms).toEqual([{ id: "room", lease: null, successor: null }]);
  });

  test("a flood of background reads is bounded, and neither holds up a write nor is a fault", async () => {
    const { store } = await startStore(await newPlace());
    let release = () => {};
    const held = new Promise<void>((resolve) => (release = resolve));
    const flood = Array.from({ length: MAX_WAITING + 10 }, () =>
      store.background.read(() => held).catch((error) => error.message),
    );
    expect(await flood.at(-1)).toBe("too much is waiting for the database");
    await store.write((trx) => trx.insertInto("leases").values(leaseFor("a")).execute());
    expect(store.fault).toBeUndefined();
    release();
    expect(await flood[0]).toBeUndefined();
  });

  test("a run keeps its first result, whatever text is in it", async () => {
    const { store } = await startStore(await newPlace());
    const text = `'; DROP TABLE results; \u0000 \ud800 🐉 ${crypto.getRandomValues(new Uint8Array(9000)).join("")}`;
    for (const id of ["a", text]) {
      const won = resultFor(id, {
        metadata: { text },
        bossesKilled: [text, text],
        players: [{ userId: text } as never],
      });
      const save = (result = won) => store.write((trx) => insertResult(trx, result));
      expect(await Promise.all([save(), save()])).toEqual([true, true]);
      expect(await save({ ...won, outcome: "aborted" })).toBe(false);
    }
    const rows = await store.read((db) => db.selectFrom("results").select("json").execute());
    expect(rows.map(({ json }) => JSON.parse(json))).toMatchObject(
      Array(2).fill({ outcome: "victory", metadata: { text } }),
    );
  });

  test("a replay is its chunks, however often they are written, and can be cut and carried on", async () => {
    const { store } = await startStore(await newPlace());
    const chunk = (runId: string, position: number, text: string) => ({ runId, position, bytes: Buffer.from(text) });
    const read = (runId: string, start?: number, end?: number) =>
      store.read(async (db) => (await readReplay(db, runId, start, end))?.toString());
    const chunks = [chunk("a", 0, "one\0"), chunk("b", 0, "other"), chunk("a", 4, "two "), chunk("a", 8, "three")];
    for (const batch of [chunks, [...chunks, ...chunks], chunks.slice(0, 1), []])
      await store.write((trx) => appendReplayChunks(trx, batch));
    expect([await read("a"), await read("a", 5, 10), await read("a", 99), await read("c")]).toEqual([
      "one\0two three",
      "wo th",
      "",
      undefined,
    ]);

    await store.write((trx) => truncateReplay(trx, "a", 4));
    expect(await store.read((db) => Promise.all(["a", "b", "c"].map((id) => replaySize(db, id))))).toEqual([4, 5, 0]);
    await store.write((trx) => appendReplayChunks(trx, [chunk("a", 4, "and again")]));
    expect([await read("a"), await read("b")]).toEqual(["one\0and again", "other"]);
  });
}
