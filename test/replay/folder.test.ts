import { readdir, utimes, writeFile } from "node:fs/promises";
import path from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { ReplayFolder } from "../../src/replay/folder.ts";
import { scratchFolder } from "../support/replay.ts";

const HOUR_MS = 3_600_000;

async function folderWith(agesInHours: Record<string, number>) {
  const folder = await scratchFolder();
  for (const [name, hours] of Object.entries(agesInHours)) {
    const time = new Date(Date.now() - hours * HOUR_MS);
    await writeFile(path.join(folder, name), Buffer.alloc(100));
    await utimes(path.join(folder, name), time, time);
  }
  return folder;
}

it.each([
  ["age", { maxBytes: 1e6, maxAgeMs: 2.5 * HOUR_MS }],
  ["size", { maxBytes: 250, maxAgeMs: 99 * HOUR_MS }],
])("the oldest replays go first past the %s limit, and nothing else is touched", async (_name, limits) => {
  const folder = await folderWith({ "a.replay": 3, "b.replay": 1, "c.replay": 2, "notes.txt": 500 });
  await (await ReplayFolder.open(folder, limits, expect.unreachable)).close();
  expect((await readdir(folder)).sort()).toEqual(["b.replay", "c.replay", "notes.txt"]);
});

it.each([1000, -1000])("a step of the wall clock by %d hours changes neither ages nor order", async (hours) => {
  const folder = await folderWith({ "old.replay": 2, "older.replay": 3, "oldest.replay": 4 });
  const replays = await ReplayFolder.open(folder, { maxBytes: 300, maxAgeMs: 5 * HOUR_MS }, expect.unreachable);
  onTestFinished(() => void vi.restoreAllMocks());
  const stepped = new Date(Date.now() + hours * HOUR_MS);
  vi.spyOn(Date, "now").mockReturnValue(stepped.getTime());
  await writeFile(path.join(folder, "new.replay"), Buffer.alloc(100));
  await utimes(path.join(folder, "new.replay"), stepped, stepped);
  await replays.prune();
  expect((await readdir(folder)).sort()).toEqual(["new.replay", "old.replay", "older.replay"]);
  vi.spyOn(performance, "now").mockReturnValue(performance.now() + 2.5 * HOUR_MS);
  await replays.prune();
  expect((await readdir(folder)).sort()).toEqual(["new.replay", "old.replay"]);
  await replays.close();
});

it("keeps a replay that is still being written", async () => {
  const folder = await scratchFolder();
  const replays = await ReplayFolder.open(folder, { maxBytes: 1, maxAgeMs: HOUR_MS }, expect.unreachable);
  const writer = replays.create("live");
  writer.writeSegment(Buffer.from("{}"), 1);
  await writer.drained();
  await replays.prune();
  expect(await readdir(folder)).toEqual(["live.replay"]);
  await writer.close();
  await replays.prune();
  expect(await readdir(folder)).toEqual([]);
  await replays.close();
});

it("reports a folder that cannot be written to once for each run, and throws nothing", async () => {
  const errors: unknown[] = [];
  const notAFolder = path.join(await folderWith({ file: 0 }), "file");
  const replays = await ReplayFolder.open(notAFolder, { maxBytes: 1e6, maxAgeMs: HOUR_MS }, (error) =>
    errors.push(error),
  );
  const writer = replays.create("run");
  for (let record = 0; record < 3; record++) writer.writeSegment(Buffer.from("{}"), record);
  await writer.close();
  await replays.close();
  expect(errors).toHaveLength(2);
});

it("names no file outside itself", async () => {
  const replays = await ReplayFolder.open(await scratchFolder(), { maxBytes: 1, maxAgeMs: 1 }, expect.unreachable);
  expect(["../results", "a/b", "", "a\0"].map((id) => replays.pathOf(id))).toEqual(Array(4).fill(undefined));
  await replays.close();
});
