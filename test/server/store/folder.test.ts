import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { setImmediate, setTimeout } from "node:timers/promises";
import { sql } from "kysely";
import Database from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import { SettingsError } from "../../../src/server/settings/settings-error.ts";
import { DataFile } from "../../../src/server/store/data-file.ts";
import { APPLICATION_ID } from "../../../src/server/store/database.ts";
import { CALL_TIMEOUT_MS, FileThread } from "../../../src/server/store/file-thread.ts";
import { MIGRATIONS } from "../../../src/server/store/migrations.ts";
import { eventually, resultFor, startReceiver, startResults, tempFolder, unplug } from "../results/rig.ts";

const ERROR = 50;

test("a folder has one server, and after SIGKILL the next finds all that was saved", async () => {
  const dataFolder = tempFolder();
  const script = path.join(import.meta.dirname, "doomed-process.ts");
  const child = spawn(process.execPath, ["--import", "tsx", script, dataFolder], { stdio: ["pipe", "pipe", 2] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const saved: string[] = [];
  createInterface(child.stdout as NodeJS.ReadableStream).on("line", (id) => saved.push(id));
  await eventually(() => expect(saved).not.toEqual([]));
  await expect(startResults({ place: { data: dataFolder } })).rejects.toThrow(`Another server is using ${dataFolder}.`);
  child.stdin?.write("go");
  await eventually(() => expect(saved.length).toBeGreaterThan(10));
  child.kill("SIGKILL");
  await once(child, "close");

  const receiver = await startReceiver();
  const { all, delivered } = await startResults({ place: { data: dataFolder }, url: receiver.url });
  const stored = await all();
  expect(stored.slice(0, saved.length).map(({ id, outcome }) => [id, outcome])).toEqual(
    saved.map((id) => [id, "victory"]),
  );
  await delivered();
  expect(receiver.ids().sort()).toEqual(stored.map(({ id }) => id).sort());
});

function makeDatabase(statements: string) {
  return (file: string) => {
    const database = new Database(file);
    database.exec(statements);
    database.close();
  };
}

test.each([
  ["text", (file: string) => writeFileSync(file, "Notes to self.\n".repeat(50)), "is not a Bossroom results database"],
  ["another program's database", makeDatabase("CREATE TABLE notes (text)"), "is not a Bossroom results database"],
  [
    "a newer version's database",
    makeDatabase(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${MIGRATIONS.length + 1}`),
    "is from a newer Bossroom",
  ],
])("%s is refused at start and left as it was", async (_what, write, message) => {
  const dataFolder = tempFolder();
  const file = path.join(dataFolder, "results.db");
  write(file);
  const before = readFileSync(file);
  const starting = startResults({ place: { data: dataFolder } });
  await expect(starting).rejects.toThrow(`${file} ${message}`);
  await expect(starting).rejects.toBeInstanceOf(SettingsError);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test("a folder that is unwritable at start is a fault, until it is put right", async () => {
  const dataFolder = path.join(tempFolder(), "data");
  writeFileSync(dataFolder, "in the way");
  const receiver = await startReceiver();
  const { store, lines, save, all, delivered } = await startResults({ place: { data: dataFolder }, url: receiver.url });
  expect(store.fault).toContain(`Results cannot be stored in ${dataFolder}`);
  await expect(save(resultFor("a"))).rejects.toThrow("EEXIST");
  expect(lines).toMatchObject([{ level: ERROR, msg: store.fault }]);

  rmSync(dataFolder);
  await eventually(() => expect(store.fault).toBeUndefined());
  await save(resultFor("a"));
  await delivered();
  expect([await all(), receiver.ids()]).toEqual([[resultFor("a")], ["a"]]);
});

test("a disk that fails can still be read, and catches up on acknowledgements when it is back", async () => {
  const receiver = await startReceiver(() => undefined);
  const dataFolder = tempFolder();
  const { results, store, save, all, delivered } = await startResults({
    place: { data: dataFolder },
    url: receiver.url,
  });
  await save(resultFor("a"));
  await eventually(() => expect(receiver.ids()).toEqual(["a"]));

  const plugIn = unplug(dataFolder);
  receiver.deliveries[0]?.response.end();
  await eventually(() => expect(store.fault).toBeDefined());
  await expect(save(resultFor("b"))).rejects.toThrow("ENOENT");
  expect(await all()).toEqual([resultFor("a")]);
  expect((await results.horizon()) > ((await results.get("a"))?.cursor ?? "~")).toBe(true);
  plugIn();
  await delivered();
  expect((await results.get("a"))?.delivery).toMatchObject({ status: "delivered", attempts: 1 });
  expect(receiver.ids()).toEqual(["a"]);
});

test("so can a disk that fails before its first read", async () => {
  const data = tempFolder();
  const { save, all } = await startResults({ place: { data } });
  await save(resultFor("a"));
  unplug(data);
  expect(await all()).toEqual([resultFor("a")]);
});

test("a write that waits on the database leaves the main thread free", async () => {
  const dataFolder = tempFolder();
  const { save } = await startResults({ place: { data: dataFolder } });
  const rival = new Database(path.join(dataFolder, "results.db"));
  onTestFinished(() => void rival.close());
  rival.exec("BEGIN IMMEDIATE");
  const saving = save(resultFor("a")).catch((error) => error.message);
  expect(await Promise.race([saving, setImmediate("the next turn")])).toBe("the next turn");
  expect(await saving).toContain("database is locked");
  rival.exec("COMMIT");
  await save(resultFor("a"));
});

test("nothing queues up behind a call that the disk has not answered in time, until it does answer", async () => {
  const thread = new FileThread(tempFolder());
  onTestFinished(() => thread.close());
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const overdue = thread.call("open", MIGRATIONS.length);
  vi.advanceTimersByTime(CALL_TIMEOUT_MS);
  vi.useRealTimers();
  const behind = thread.call("begin", "write");
  await Promise.all([overdue, behind].map((call) => expect(call).rejects.toThrow("the disk does not answer")));
  await eventually(() => thread.call("begin", "read"));
  await expect(thread.call("query", "write", "commit", [])).rejects.toThrow("the transaction was undone");
});

test("a full disk undoes the whole write, says so, and takes the next once there is room", async () => {
  const { store } = await startResults();
  const limitPages = (pages: number) =>
    store.write((trx) => sql`pragma max_page_count = ${sql.lit(pages)}`.execute(trx));
  const write = () =>
    store.write(async (trx) => {
      await trx.insertInto("contents").values({ hash: "small", json: "" }).execute();
      await trx
        .insertInto("contents")
        .values({ hash: "large", json: "x".repeat(1_000_000) })
        .execute();
    });
  const stored = () => store.read((db) => db.selectFrom("contents").select("hash").execute());
  await limitPages(1);
  await expect(write()).rejects.toThrow("database or disk is full");
  expect([await stored(), store.fault]).toEqual([[], expect.stringContaining("disk is full")]);
  await limitPages(10_000);
  await write();
  expect(await stored()).toHaveLength(2);
});

test("a migration that was given up on half way is undone when the file is next opened", () => {
  const file = new DataFile(tempFolder());
  onTestFinished(() => file.close());
  file.open(MIGRATIONS.length);
  file.begin("write");
  file.query("write", "pragma user_version = 1", []);
  expect(file.open(MIGRATIONS.length)).toBe(0);
});

test("a value that SQLite cannot take is an error", () => {
  const file = new DataFile(tempFolder());
  onTestFinished(() => file.close());
  file.open(MIGRATIONS.length);
  file.begin("read");
  expect(() => file.query("read", "select ?", [true])).toThrow("type boolean");
});

test("a server with nothing to deliver leaves the disk alone", async () => {
  const { save, delivered, results } = await startResults({ url: (await startReceiver()).url });
  await save(resultFor("a"));
  await delivered();
  const call = vi.spyOn(FileThread.prototype, "call");
  // Ten times as long as a process on PostgreSQL would wait.
  await setTimeout(500);
  expect(call).not.toHaveBeenCalled();
  await results.get("a");
  expect(call).toHaveBeenCalled();
});
