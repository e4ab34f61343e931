import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import Database from "libsql";
import { describe, expect, it, onTestFinished } from "vitest";
import type { RunResult } from "../../src/schema/index.ts";
import { ADMIN_KEY, expectPlaying, scratchFolder, visit } from "../support/process.ts";
import { FIRE_NORTH, hold, until } from "../support/server.ts";
import { poll } from "./raw.ts";
import { startWatchedServer } from "./watched.ts";

const readiness = async ({ url }: { url: string }) => {
  const response = await fetch(`${url}/readyz`);
  return { status: response.status, ...((await response.json()) as object) };
};

describe("metrics", () => {
  it("follow a fight from its start to its end", async () => {
    const server = await startWatchedServer();
    const counts = () =>
      Promise.all(["rooms", "players", "live_worlds"].map((name) => server.metric(`bossroom_${name}`)));
    expect(await counts()).toEqual([0, 0, 0]);
    const [ada, bo] = [await server.fight({ bots: "novice" }), await server.play({ bots: "novice" })];
    expect(await counts()).toEqual([1, 2, 1]);

    const stepsBefore = ada.hosted.steps;
    const steps = await server.metric("bossroom_steps_total");
    expect(steps).toBeGreaterThanOrEqual(stepsBefore);
    expect(steps).toBeLessThanOrEqual(ada.hosted.steps);
    await poll(() => server.metric("bossroom_steps_per_second"));
    const measured = [
      'step_cost_seconds{quantile="0.99"}',
      'event_loop_delay_seconds{quantile="1"}',
      "step_seconds_total",
    ];
    for (const name of [...measured, "sent_bytes_total", "received_bytes_total"])
      expect(await server.metric(`bossroom_${name}`), name).toBeGreaterThan(0);

    const sent = (await server.metric("bossroom_sent_bytes_total")) ?? 0;
    await Promise.all([ada.room.leave(), bo.room.leave()]);
    await until(() => server.service.rooms.size === 0);
    expect(await counts()).toEqual([0, 0, 0]);
    expect(await server.metric("bossroom_sent_bytes_total")).toBeGreaterThan(sent);
  });

  it("are all in the hosting guide", async () => {
    const text = await (await fetch(`${(await startWatchedServer()).url}/metrics`)).text();
    const served = [...text.matchAll(/^# TYPE (\w+)/gm)].map(([, name]) => name);
    const documented = readFileSync("docs/hosting.md", "utf8").match(/(?<=`)(bossroom|process)_\w+/g);
    expect(new Set(documented)).toEqual(new Set(served));
  });
});

it.each([true, false])("with replays: %s, that is whether a run is recorded under --data", async (replays) => {
  const data = scratchFolder();
  const server = await startWatchedServer({ data, replays });
  const { hosted } = await server.fight();
  const file = path.join(data, "replays", `${hosted.inspect().run?.id}.replay`);
  await server.close();
  expect(existsSync(file)).toBe(replays);
});

it("with --data, a run is on the disk from its start, to be reported should the process die", async () => {
  const data = scratchFolder();
  const { hosted } = await (await startWatchedServer({ data })).fight({ name: "Ada" });
  const database = new Database(path.join(data, "results.db"));
  onTestFinished(() => void database.close());
  const checkpoints = database.prepare("SELECT checkpoint AS json FROM rooms WHERE checkpoint IS NOT NULL");
  const { json } = (await until(() => checkpoints.all()[0])) as { json: string };
  expect(JSON.parse(json)).toMatchObject({
    id: hosted.inspect().run?.id,
    outcome: "aborted",
    players: [{ name: "Ada" }],
  });
});

it("with --data, what is stored and announced is the same whatever `onResult` does", async () => {
  const onResult = (result: RunResult) => {
    result.players.length = 0;
    throw new Error("the studio's own bug");
  };
  const server = await startWatchedServer({ data: scratchFolder(), adminKey: ADMIN_KEY, onResult });
  const { hosted, messages, closed } = await server.fight({ name: "Ada" });
  await Promise.all([hosted.close(), closed]);
  const result = { players: [{ name: "Ada" }] };
  expect(messages.result).toMatchObject([{ saved: true, result }]);
  expect((await visit(server.url).api("GET", "/results")).body.results).toMatchObject([{ result }]);
  expect(server.logs).toMatchObject([{ msg: "onResult failed" }]);
});

describe("readiness", () => {
  it("fails while results cannot be stored, which stops no fight", async () => {
    const blocker = path.join(scratchFolder(), "volume");
    writeFileSync(blocker, "a file where a folder should be");
    const server = await startWatchedServer({ data: path.join(blocker, "data") });
    expect(await readiness(server)).toMatchObject({ status: 503, reason: expect.stringContaining("cannot be stored") });
    const { room, messages } = await server.fight({ boss: "paper" });
    hold(room, FIRE_NORTH);
    await until(() => messages.result?.length);
    expect(messages.result).toMatchObject([{ saved: false, result: { outcome: "victory" } }]);
    rmSync(blocker);
    await poll(async () => (await readiness(server)).status === 200);
  });

  it("fails during a drain, which lasts as long as the last fight", async () => {
    const server = await startWatchedServer();
    expect(await readiness(server)).toEqual({ status: 200, ok: true });
    const player = await server.fight();
    const drained = server.drain();
    expect(await readiness(server)).toEqual({ status: 503, ok: false, reason: "draining" });
    expect(await server.metric("bossroom_draining")).toBe(1);
    await expectPlaying(player);
    await player.room.leave();
    await drained;
    await expect(fetch(server.url)).rejects.toThrow();
  });
});
