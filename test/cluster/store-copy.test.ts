import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { expect, inject, test } from "vitest";
import { keysInStore } from "../../src/server/admin/idempotency-stores.ts";
import { copyFolder } from "../../src/server/store/copy/folder.ts";
import { appendReplayChunks, readReplay, truncateReplay } from "../../src/server/store/index.ts";
import { resultFor, startReceiver, startResults, tempFolder } from "../server/results/rig.ts";
import { leaseFor, roomFor } from "../server/store/rig.ts";
import { freshDatabase, POSTGRES_PASSWORD } from "../support/postgres.ts";

const RELEASED = "test/fixtures/format-1";
const KILLED_RUN = "5a064470-e9dc-4947-a172-f489dbe25a51";

function copyData(...args: string[]) {
  const main = path.join(inject("installFolder"), "dist/src/cli/main.js");
  return promisify(execFile)(process.execPath, [main, "copy-data", ...args]).catch((failure) => failure);
}

test("the command copies a released folder whole, once, and leaves it as it was", async () => {
  const [data, database] = [tempFolder(), await freshDatabase()];
  cpSync(`${RELEASED}/data`, data, { recursive: true });
  expect((await copyData(data, "--database", database)).stdout).toContain("Results: 3 copied\n  Replays: 3 copied\n");
  expect((await copyData(data, "--database", database)).stdout).toContain(
    "Results: 0 copied, 3 copied before\n  Replays: 0 copied, 3",
  );
  for (const name of ["results.db", "results.db-wal"])
    expect(readFileSync(path.join(data, name)).equals(readFileSync(`${RELEASED}/data/${name}`))).toBe(true);

  const [won, abandoned] = JSON.parse(readFileSync(`${RELEASED}/expected.json`, "utf8")).results;
  const receiver = await startReceiver();
  const { results, store, delivered } = await startResults({ place: { database }, url: receiver.url });
  await delivered();
  expect(receiver.ids().sort()).toEqual([abandoned.result.id, KILLED_RUN].sort());
  const { delivery: _pending, ...owed } = abandoned;
  const killed = { result: { id: KILLED_RUN, outcome: "aborted" } };
  expect(await results.page({ limit: 9 })).toMatchObject([won, owed, killed]);
  expect(await results.page({ limit: 9, filter: { user: "user-3" } })).toMatchObject([killed]);
  for (const name of readdirSync(`${data}/replays`)) {
    const bytes = await store.read((db) => readReplay(db, path.basename(name, ".replay")));
    expect(bytes?.equals(readFileSync(`${data}/replays/${name}`))).toBe(true);
  }
});

test("the command refuses a folder that is in use or is none, and a database that is not there", async () => {
  const [data, other, database] = [tempFolder(), tempFolder(), await freshDatabase()];
  await startResults({ place: { data } });
  const refusal = async (...args: string[]) => {
    const { code, stderr } = await copyData(...args);
    expect([code, stderr.trim().split("\n").length, stderr.includes(POSTGRES_PASSWORD)]).toEqual([1, 1, false]);
    return stderr;
  };
  expect(await refusal(data, "--database", database)).toContain(`Another server is using ${data}. Stop it first.`);
  expect(await refusal(other, "--database", database)).toContain("is not a data folder");
  writeFileSync(`${other}/results.db`, "Notes to self.\n".repeat(50));
  expect(await refusal(other, "--database", database)).toContain(`${other}/results.db is not a Bossroom`);
  expect(await refusal(data, "--database", `${database}_other`)).toContain("does not exist");
});

test("a reader of the database misses none of a folder's older results", async () => {
  const data = tempFolder();
  const folder = await startResults({ place: { data } });
  const ids = Array.from({ length: 205 }, (_, index) => `old-${205 - index}`);
  await Promise.all(ids.map((id) => folder.save(resultFor(id))));
  await folder.close();
  const { results, store, save } = await startResults({ place: { database: await freshDatabase() } });
  await save(resultFor("seen"));
  const after = (await results.get("seen"))?.cursor;

  await copyFolder(data, store);
  await save(resultFor("new"));
  expect((await results.page({ after, limit: 999 })).map(({ result }) => result.id)).toEqual([...ids, "new"]);
});

test("a parked room is copied with all that it needs, and not again once it has closed", async () => {
  const data = tempFolder();
  const folder = await startResults({ place: { data } });
  const room = roomFor("room", { run_id: "run", checkpoint: "{}" });
  const entry = { run_id: "run", last_tick: 15, batch: "[]", level_start: null };
  await folder.store.write(async (trx) => {
    await trx.insertInto("leases").values(leaseFor("old")).execute();
    await trx
      .insertInto("rooms")
      .values({ ...room, lease: "old" })
      .execute();
    await trx.insertInto("journal").values(entry).execute();
    await trx.insertInto("contents").values({ hash: "abc", json: "{}" }).execute();
  });
  await keysInStore(folder.store).set("key", "receipt", 60);
  await folder.close();
  mkdirSync(`${data}/replays`);
  writeFileSync(`${data}/replays/run.replay`, "kept, and lost");

  const { store } = await startResults({ place: { database: await freshDatabase() } });
  const rows = (table: "rooms" | "journal" | "contents") =>
    store.read((db) => db.selectFrom(table).selectAll().execute());
  await copyFolder(data, store);
  expect([await rows("rooms"), await rows("journal"), await rows("contents")]).toMatchObject([
    [{ ...room, lease: null }],
    [entry],
    [{ hash: "abc" }],
  ]);
  expect(await keysInStore(store).get("key")).toBe("receipt");

  await store.write(async (trx) => {
    await truncateReplay(trx, "run", 4);
    await appendReplayChunks(trx, [{ runId: "run", position: 4, bytes: Buffer.from(" on") }]);
    await trx.deleteFrom("rooms").execute();
  });
  expect((await copyFolder(data, store)).rooms).toEqual({ copied: 0, skipped: 1 });
  expect([await rows("rooms"), String(await store.read((db) => readReplay(db, "run")))]).toEqual([[], "kept on"]);
});
