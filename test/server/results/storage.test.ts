import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import Database from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import { DataFile } from "../../../src/server/results/data-file.ts";
import { APPLICATION_ID, MIGRATIONS } from "../../../src/server/results/migrations.ts";
import { MAX_UNSAVED } from "../../../src/server/results/results.ts";
import { Store } from "../../../src/server/results/store.ts";
import { CALL_TIMEOUT_MS, StoreThread } from "../../../src/server/results/store-thread.ts";
import { SettingsError } from "../../../src/server/settings-error.ts";
import { eventually, resultFor, startReceiver, startResults, tempFolder, unplug } from "./rig.ts";

const ERROR = 50;

test("a run keeps its first result, whatever comes after", async () => {
  const { results, dataFolder } = await startResults();
  const won = resultFor("a", { metadata: { text: "'; DROP TABLE results; \u0000 \ud800 🐉" } });
  const provisional = resultFor("a", { outcome: "aborted" });
  results.checkpoint(provisional);
  expect(await results.get("a")).toBeUndefined();
  await Promise.all([results.save(won), results.save(won)]);
  await expect(results.save(provisional)).rejects.toThrow("already has a different result");
  results.checkpoint(provisional);
  expect([results.fault, results.backlog()]).toEqual([undefined, 0]);
  await results.close(0);

  const next = await startResults({ dataFolder });
  expect(await next.all()).toEqual([won]);
  expect((await next.results.get("a"))?.delivery.status).toBe("off");
  expect(next.lines).toEqual([]);
});

test("a folder has one server, and after SIGKILL the next finds all that was saved and aborts the rest", async () => {
  const dataFolder = tempFolder();
  const script = path.join(import.meta.dirname, "doomed-process.ts");
  const child = spawn(process.execPath, ["--import", "tsx", script, dataFolder], { stdio: ["pipe", "pipe", 2] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const saved: string[] = [];
  createInterface(child.stdout as NodeJS.ReadableStream).on("line", (id) => saved.push(id));
  await eventually(() => expect(saved).not.toEqual([]));
  await expect(startResults({ dataFolder })).rejects.toThrow(`Another server is using ${dataFolder}.`);
  child.stdin?.write("go");
  await eventually(() => expect(saved.length).toBeGreaterThan(10));
  child.kill("SIGKILL");
  await once(child, "close");

  const receiver = await startReceiver();
  const { results, all } = await startResults({ dataFolder, url: receiver.url });
  const stored = await all();
  expect(stored.slice(0, saved.length).map(({ id, outcome }) => [id, outcome])).toEqual(
    saved.map((id) => [id, "victory"]),
  );
  expect(stored).toContainEqual({ id: "cut-short", outcome: "aborted", durationSeconds: 10 });
  await eventually(() => expect(results.backlog()).toBe(0));
  expect(receiver.ids().sort()).toEqual(stored.map(({ id }) => id).sort());
});

function makeDatabase(sql: string) {
  return (file: string) => {
    const database = new Database(file);
    database.exec(sql);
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
  const starting = startResults({ dataFolder });
  await expect(starting).rejects.toThrow(`${file} ${message}`);
  await expect(starting).rejects.toBeInstanceOf(SettingsError);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test("a folder that is unwritable at start is a fault, until it is put right", async () => {
  const dataFolder = path.join(tempFolder(), "data");
  writeFileSync(dataFolder, "in the way");
  const receiver = await startReceiver();
  const { results, lines, all } = await startResults({ dataFolder, url: receiver.url });
  expect(results.fault).toContain(`Results cannot be stored in ${dataFolder}`);
  results.checkpoint(resultFor("still-running", { outcome: "aborted" }));
  await expect(results.save(resultFor("a"))).rejects.toThrow(results.fault);
  await expect(results.save(resultFor("a", { outcome: "defeat" }))).rejects.toThrow(results.fault);
  expect(lines).toMatchObject([{ level: ERROR, msg: results.fault }]);

  rmSync(dataFolder);
  await eventually(() => expect([results.fault, receiver.ids()]).toEqual([undefined, ["a"]]));
  expect(await all()).toEqual([resultFor("a")]);
});

test("a disk that fails and comes back aborts no live run, and catches up on results and acknowledgements", async () => {
  const receiver = await startReceiver(({ id }) => (id === "early" ? undefined : 204));
  const { results, dataFolder, all } = await startResults({ url: receiver.url });
  results.checkpoint(resultFor("live", { outcome: "aborted" }));
  await results.save(resultFor("early"));
  await eventually(() => expect(receiver.ids()).toEqual(["early"]));

  const plugIn = unplug(dataFolder);
  receiver.deliveries[0]?.response.end();
  await eventually(() => expect(results.fault).toBeDefined());
  await expect(results.save(resultFor("late"))).rejects.toThrow("Results cannot be stored");
  plugIn();
  await eventually(() => expect([results.fault, results.backlog()]).toEqual([undefined, 0]));
  expect((await all()).map(({ id }) => id)).toEqual(["early", "late"]);
  expect((await results.get("early"))?.delivery).toMatchObject({ status: "delivered", attempts: 1 });
  expect(receiver.ids()).toEqual(["early", "late"]);
});

test("only so many results wait in memory, and one that is given up goes to the log without its metadata", async () => {
  const { results, dataFolder, lines } = await startResults({ pacing: { diskRetryMs: 60_000 } });
  unplug(dataFolder);
  const ids = Array.from({ length: MAX_UNSAVED + 1 }, (_, index) => `run-${index}`);
  await Promise.allSettled(ids.map((id) => results.save(resultFor(id, { metadata: "private" }))));
  const logged = () => lines.flatMap(({ result }) => result?.id ?? []);
  expect(logged()).toEqual([ids.at(-1)]);
  await results.close(0);
  expect(logged().sort()).toEqual(ids.sort());
  expect(JSON.stringify(lines)).not.toContain("private");
});

test("closing gives the disk a last try", async () => {
  const receiver = await startReceiver();
  const { results, dataFolder } = await startResults({ url: receiver.url, pacing: { diskRetryMs: 60_000 } });
  const plugIn = unplug(dataFolder);
  await expect(results.save(resultFor("a"))).rejects.toThrow();
  plugIn();
  await results.close(30_000);
  expect(receiver.ids()).toEqual(["a"]);
  await expect(results.save(resultFor("b"))).rejects.toThrow("the database is closed");
});

test("a write that waits on the database leaves the main thread free", async () => {
  const { results, dataFolder } = await startResults();
  const rival = new Database(path.join(dataFolder, "results.db"));
  onTestFinished(() => void rival.close());
  rival.exec("BEGIN IMMEDIATE");
  const saving = results.save(resultFor("a")).catch((error) => error.message);
  expect(await Promise.race([saving, setImmediate("the next turn")])).toBe("the next turn");
  expect(await saving).toContain("database is locked");
  rival.exec("COMMIT");
  await eventually(() => expect(results.fault).toBeUndefined());
  expect(await results.get("a")).toBeDefined();
});

test("nothing queues up behind a call that the disk has not answered in time, until it does answer", async () => {
  const thread = new StoreThread(tempFolder());
  onTestFinished(() => thread.close());
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const overdue = thread.call("open");
  vi.advanceTimersByTime(CALL_TIMEOUT_MS);
  vi.useRealTimers();
  const behind = thread.call("save", "a", "{}");
  await Promise.all([overdue, behind].map((call) => expect(call).rejects.toThrow("the disk does not answer")));
  expect(await eventually(() => thread.call("get", "a"))).toBeUndefined();
});

test("a full disk undoes the whole write, says so, and takes the next once there is room", () => {
  const file = new DataFile(tempFolder());
  onTestFinished(() => file.close());
  file.open();
  const write = () =>
    file.commit(() => {
      file.run("INSERT INTO checkpoints VALUES ('small', '')");
      file.run("INSERT INTO checkpoints VALUES ('large', ?)", "x".repeat(100_000));
    });
  file.all("PRAGMA max_page_count = 1");
  expect(write).toThrow("database or disk is full");
  expect(file.all("SELECT id FROM checkpoints")).toEqual([]);
  file.all("PRAGMA max_page_count = 1000");
  write();
  expect(file.all("SELECT id FROM checkpoints")).toHaveLength(2);
});

test("a cursor misses nothing when the clock stands still or goes back, even over a restart", () => {
  vi.useFakeTimers({ toFake: ["Date"], now: 2_000_000 });
  onTestFinished(() => void vi.useRealTimers());
  const folder = tempFolder();
  const first = new Store(folder);
  first.open();
  first.save("z", "z");
  vi.setSystemTime(3_000_000);
  const { rows, horizon } = first.page("", 10);
  vi.setSystemTime(1_000_000);
  expect(first.save("y", "y").cursor > horizon).toBe(true);
  first.save("x", "x");
  first.close();

  const second = new Store(folder);
  onTestFinished(() => second.close());
  second.open();
  second.save("w", "w");
  expect(second.page(rows[0]?.cursor ?? "", 10).rows.map(({ json }) => json)).toEqual(["y", "x", "w"]);
});
