import { randomBytes } from "node:crypto";
import { gzipSync } from "node:zlib";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { chunkBytes, filePrefix } from "../../src/replay/format/container.ts";
import { shareResults } from "../../src/server/admin/index.ts";
import type { StoredResult } from "../../src/server/results/index.ts";
import { SettingsError } from "../../src/server/settings/settings-error.ts";
import { NOW_MS } from "../../src/server/store/clock.ts";
import { appendReplayChunks, insertResult, type Store } from "../../src/server/store/index.ts";
import { KEY, startApi } from "../server/admin/api.ts";
import { eventually, resultFor, startReceiver, startResults } from "../server/results/rig.ts";
import { testBacklog } from "../server/store/backlog-suite.ts";
import { testClock } from "../server/store/clock-suite.ts";
import { testOutbox } from "../server/store/outbox-suite.ts";
import { testResults } from "../server/store/results-suite.ts";
import { leaseFor, startStore, stepClock } from "../server/store/rig.ts";
import { testStore } from "../server/store/store-suite.ts";
import { freshDatabase, POSTGRES_PASSWORD, queryOnce, startPostgres } from "../support/postgres.ts";

const newPlace = async () => ({ database: await freshDatabase() });
const addLease = (store: Store, token: string) =>
  store.write((trx) => trx.insertInto("leases").values(leaseFor(token)).execute());

testStore(newPlace);
testResults(newPlace);
testOutbox(newPlace);
testBacklog(newPlace);
testClock(newPlace);

test("processes may start together, and none starts on a newer version's database", async () => {
  const place = await newPlace();
  await Promise.all([1, 2, 3, 4].map(() => startStore(place)));
  await queryOnce(place.database, "update bossroom_version set version = version + 1");
  await expect(startStore(place)).rejects.toThrow("The database is from a newer Bossroom");
});

test("a database that cannot be used at start is one line, without the password", async () => {
  const { postgres, database } = await startPostgres();
  const refusal = async (url: string) => {
    const error = await startStore({ database: url }).catch((caught) => caught);
    expect(error).toBeInstanceOf(SettingsError);
    expect(error.message).not.toMatch(/hunter|\n/);
    return error.message;
  };
  expect(await refusal(database.replace(POSTGRES_PASSWORD, "hunter3"))).toContain("password authentication failed");
  expect(await refusal(database.replace(POSTGRES_PASSWORD, "12/hunter2"))).toContain("%2F");
  expect(await refusal(`${database}_other`)).toContain("does not exist");
  await queryOnce(database, "create table rooms (name text)");
  expect(await refusal(database)).toContain('"rooms" already exists');
  await postgres.stop();
  expect(await refusal(database)).toContain("ECONNREFUSED");
});

test("a database that stops or stalls is a fault until it takes a write again, and does not hold up closing", async () => {
  const { postgres, database } = await startPostgres();
  const { store, lines } = await startStore({ database });
  await expect(store.write(() => postgres.stop())).rejects.toThrow();
  await expect(addLease(store, "a")).rejects.toThrow("ECONNREFUSED");
  expect(store.fault).toContain("Results cannot be stored in the database");
  await postgres.start();
  await eventually(() => expect(store.fault).toBeUndefined());
  expect(lines.map(({ level }) => level)).toEqual([50, 40]);

  await addLease(store, "a");
  postgres.pause();
  const stalled = await Promise.allSettled(Array.from({ length: 10 }, (_, index) => addLease(store, `${index}`)));
  expect(stalled.map(({ status }) => status)).not.toContain("fulfilled");
  expect(store.fault).toBeDefined();
  await store.close();
});

test("a transaction that stalls loses its locks, and one that loses a deadlock is no fault", async () => {
  const place = await newPlace();
  const [{ store }, { store: other }] = await Promise.all([startStore(place), startStore(place)]);
  const stalled = store.write(async (trx) => {
    await trx.insertInto("leases").values(leaseFor("a")).execute();
    await addLease(other, "a");
  });
  await expect(stalled).rejects.toThrow(/idle-in-transaction timeout/);

  await addLease(other, "b");
  let locked = 0;
  const lockBoth = (tokens: string[]) =>
    other.write(async (trx) => {
      for (const token of tokens) {
        await trx.updateTable("leases").set({ is_draining: 1 }).where("token", "=", token).execute();
        locked++;
        await eventually(() => expect(locked).toBeGreaterThan(1));
      }
    });
  await expect(Promise.all([lockBoth(["a", "b"]), lockBoth(["b", "a"])])).rejects.toThrow("deadlock");
  expect(other.fault).toBeUndefined();
});

test("a reader who pages while three processes store results sees each once", async () => {
  const place = await newPlace();
  const [reader, ...writers] = await Promise.all([
    startResults({ place }),
    ...[1, 2, 3].map(() => startResults({ place })),
  ]);
  const written: string[] = [];
  let isWriting = true;
  const writing = Promise.all(
    writers.map(async ({ store }, writer) => {
      for (let run = 0; run < 30; run++) {
        written.push(`${writer}-${run}`);
        await store.write(async (trx) => {
          await insertResult(trx, resultFor(`${writer}-${run}`));
          // So that one who inserts later would often commit sooner.
          await sql`select pg_sleep(random() / 50)`.execute(trx);
        });
      }
    }),
  ).finally(() => (isWriting = false));
  const seen: StoredResult[] = [];
  const readOn = async () => seen.push(...(await reader.results.page({ after: seen.at(-1)?.cursor, limit: 200 })));
  while (isWriting) await readOn();
  await writing;
  await readOn();
  expect(seen.map(({ result }) => result.id).sort()).toEqual(written.sort());
});

test("any process delivers any result, one attempt at a time, and any can ask for it again", async () => {
  const place = await newPlace();
  const tried = new Set<string>();
  const receiver = await startReceiver(({ id }) => (tried.has(id) ? 200 : tried.add(id) && 500));
  const start = () => startResults({ place, url: receiver.url });
  const [silent, a, b] = await Promise.all([startResults({ place }), start(), start()]);
  const ids = Array.from({ length: 40 }, (_, index) => `run-${index}`);
  await Promise.all(ids.map((id) => silent.save(resultFor(id))));
  await Promise.all([a.delivered(), b.delivered()]);
  expect(receiver.ids().sort()).toEqual([...ids, ...ids].sort());

  await b.results.redeliver("run-7");
  await a.delivered();
  expect(receiver.ids().slice(80)).toEqual(["run-7"]);
});

test("one process's Retry-After holds back the others, through a step of the database's clock", async () => {
  const place = await newPlace();
  const receiver = await startReceiver(({ response }) => response.setHeader("retry-after", 200) && 503);
  const [a, b] = [await startResults({ place, url: receiver.url }), await startResults({ place, url: receiver.url })];
  await a.save(resultFor("a"));
  await eventually(async () => expect((await b.results.get("a"))?.delivery.attempts).toBe(1));
  await stepClock(a.store, 3_600_000);
  await Promise.all([a.save(resultFor("b")), b.save(resultFor("c"))]);
  await Promise.all([a.close(30_000), b.close(30_000)]);
  expect(receiver.ids()).toEqual(["a"]);
});

test("the steady clock does not jump when it is advanced again after a stall", async () => {
  const { store } = await startStore(await newPlace());
  const stalledMs = await store.write(async (trx) => {
    await sql`select from steady_clock for update`.execute(trx);
    await sql`select pg_sleep(2.5)`.execute(trx);
    return (await trx.selectNoFrom(NOW_MS.as("ms")).executeTakeFirstOrThrow()).ms;
  });
  const advancedMs = await eventually(async () => {
    const { steady_ms } = await store.read((db) => db.selectFrom("steady_clock").selectAll().executeTakeFirstOrThrow());
    return steady_ms >= stalledMs ? steady_ms : expect.unreachable();
  });
  expect(advancedMs - stalledMs).toBeLessThanOrEqual(1000);
});

test("a delivery that was acknowledged while the database was down is not sent again", async () => {
  const { postgres, database } = await startPostgres();
  const receiver = await startReceiver(() => undefined);
  const { store, save, delivered } = await startResults({ place: { database }, url: receiver.url });
  await save(resultFor("a"));
  await eventually(() => expect(receiver.ids()).toEqual(["a"]));
  await postgres.stop();
  receiver.deliveries[0]?.response.end();
  await eventually(() => expect(store.fault).toBeDefined());
  await postgres.start();
  await delivered();
  expect(receiver.ids()).toEqual(["a"]);
});

test("the admin API answers from the database alone, replays too, and with 503 while it is down", async () => {
  const { postgres, database } = await startPostgres();
  const rig = await startResults({ place: { database } });
  const { call, origin } = await startApi(rig);
  const peer = await startResults();
  await Promise.all([peer.save(resultFor("elsewhere")), shareResults(peer.results, "peer"), rig.save(resultFor("a"))]);
  expect((await call("GET", "/results?boss=warden")).body).toMatchObject({
    results: [{ result: { id: "a" } }],
    hasMore: false,
  });

  const packed = [100, 500_000].map((size) => chunkBytes({ packed: gzipSync(randomBytes(size)), unpackedBytes: size }));
  const file = Buffer.concat([filePrefix(), ...packed]);
  const chunks = [0, 1, 2].map((index) => ({
    runId: "a",
    position: index * 200_000,
    bytes: file.subarray(index * 200_000, (index + 1) * 200_000),
  }));
  const cut = { runId: "cut", position: 0, bytes: file.subarray(0, -1) };
  await rig.store.write((trx) => appendReplayChunks(trx, [...chunks, cut]));
  const served = await fetch(`${origin}/api/results/a/replay`, { headers: { authorization: `Bearer ${KEY}` } });
  expect(file.equals(Buffer.from(await served.arrayBuffer()))).toBe(true);
  for (const url of [
    "/results/elsewhere",
    "/results/%00",
    "/results/b/replay",
    "/results/cut/replay",
    "/results/%00/replay",
  ])
    expect([url, (await call("GET", url)).status]).toEqual([url, 404]);
  expect(rig.store.fault).toBeUndefined();

  await postgres.stop();
  for (const url of ["/results", "/results/a", "/results/a/replay"]) expect((await call("GET", url)).status).toBe(503);
});
