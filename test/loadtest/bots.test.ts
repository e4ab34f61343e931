import { matchMaker } from "@colyseus/core";
import { describe, expect, it, onTestFinished } from "vitest";
import { BotPool } from "../../loadtest/bots/pool.ts";
import { StateCheck } from "../../loadtest/bots/state-check.ts";
import { emptyStats } from "../../loadtest/bots/stats.ts";
import type { BotConfig } from "../../loadtest/config.ts";
import { MetricsScraper } from "../../loadtest/metrics/scraper.ts";
import { BossroomClient } from "../../src/client/index.ts";
import type { ServerOptions } from "../../src/server/create-server.ts";
import { startTestServer, until } from "../support/server.ts";

async function startPool(config: Partial<BotConfig>, options: ServerOptions = {}, rooms = 1) {
  const server = await startTestServer(options);
  const { players = 2 } = config;
  const calm = { light: false, repeats: true, churnPerMinute: 0, latencyMs: 0, jitterMs: 0 };
  const pool = await BotPool.start({ ...calm, url: server.url, skill: "competent", ...config, players });
  onTestFinished(() => pool.stop());
  for (let number = 1; number <= rooms; number++) pool.open({ number, players: Array(players).fill({}) });
  return { server, pool, stats: pool.stats };
}

describe("a pool of bots", () => {
  it("plays again after each result, and leaves no room behind", async () => {
    const { server, pool, stats } = await startPool({ boss: "reaper" });
    await until(() => stats.outcomes.length >= 2);
    expect(stats.outcomes.slice(0, 2)).toEqual(["defeat", "defeat"]);
    expect(stats.counts.fightingSeconds).toBeLessThan(stats.counts.roomSeconds);
    expect(pool.read()).toMatchObject({ rooms: 1, bots: 2, errors: [] });
    await pool.stop();
    await until(() => server.service.rooms.size === 0);
  });

  it.each([false, true])("comes through drops and late joins over a slow link (light: %s)", async (light) => {
    const { stats } = await startPool({ light, players: 3, churnPerMinute: 150, latencyMs: 40, jitterMs: 10 });
    await until(() => stats.counts.lateJoins >= 1 && stats.timings.reconnectMs.length >= 2);
    expect(stats.errors).toEqual([]);
    expect(Math.min(...stats.timings.ackMs)).toBeGreaterThanOrEqual(30);
    expect(stats.timings.ackMs.length).toBeGreaterThan(0);
    expect(stats.timings.patchGapMs.length).toBeGreaterThan(0);
  });

  it("fights with light bots too", async () => {
    const results: number[][] = [];
    const onResult: ServerOptions["onResult"] = ({ players }) => void results.push(players.map((p) => p.damageDealt));
    const { server, pool } = await startPool({ light: true, players: 3 }, { onResult });
    await until(() => {
      const players = [...server.service.rooms][0]?.runs.current?.result("abandoned").players;
      return players?.length === 3 && players.every(({ damageDealt }) => damageDealt > 0);
    });
    await pool.stop();
    await until(() => results.length > 0);
    expect(results[0]?.filter((damage) => damage > 0)).toHaveLength(3);
  });

  it.each([
    [{ roomsPerMinute: 1 }, "Raise --rooms-per-minute (BOSSROOM_ROOMS_PER_MINUTE) on the server."],
    [{ joinsPerMinute: 1 }, "Raise --joins-per-minute (BOSSROOM_JOINS_PER_MINUTE) on the server."],
    [{ maxRooms: 1 }, "Raise --max-rooms (BOSSROOM_MAX_ROOMS) on the server."],
    [{ maxPlayers: 1 }, "Raise --max-players (BOSSROOM_MAX_PLAYERS) on the server."],
    [{ clientRooms: false }, "without --no-client-rooms"],
    [{ ticketSecret: "s".repeat(32) }, "--ticket-secret"],
  ])("says what to change when a server with %j refuses it", async (options, advice) => {
    const { stats } = await startPool({}, options, 2);
    expect(await until(() => stats.errors[0])).toEqual({ kind: "join", message: expect.stringContaining(advice) });
  });

  it("does not wait in a lobby that it can never fill", async () => {
    const { stats } = await startPool({ boss: "pair", players: 1 });
    expect((await until(() => stats.errors[0])).message).toBe("This fight needs 2 players. Raise --players.");
  });

  it("counts a lost socket, and a run that the server aborts, as errors", async () => {
    const { server, pool, stats } = await startPool({});
    await until(() => stats.counts.fightingSeconds > 0);
    const [room] = server.service.rooms;
    const socket = matchMaker.getLocalRoomById(room?.roomId ?? "").clients[1]?.ref as unknown as { terminate(): void };
    socket.terminate();
    expect(await until(() => stats.errors.pop())).toEqual({
      kind: "connection",
      message: expect.stringMatching(/lost/),
    });
    await room?.close();
    await until(() => stats.errors.length > 0);
    expect(pool.read()).toMatchObject({ outcomes: ["aborted"], errors: expect.arrayContaining([expect.anything()]) });
  });
});

it("finds two clients of a room whose states differ", async () => {
  const client = new BossroomClient((await startTestServer()).url);
  const first = await client.createParty();
  const code = first.state.lobby.code;
  const sessions = [first, await client.joinParty(code), await client.joinParty(code)];
  onTestFinished(async () => void (await Promise.all(sessions.map((session) => session.leave()))));
  const [sound, broken] = [emptyStats(), emptyStats()];
  const checks = [new StateCheck(sound), new StateCheck(broken)];
  for (const [index, check] of checks.entries()) for (const at of [0, index + 1]) check.watch(sessions[at] ?? first);
  Object.assign(sessions[2]?.state.lobby ?? {}, { code: "WRONG" });
  await Promise.all(sessions.map((session) => session.ready()));
  await until(() => sound.counts.statesCompared > 0 && broken.counts.statesCompared > 0);
  expect(sound.errors).toEqual([]);
  expect(broken.errors[0]).toEqual({ kind: "decode", message: "Two clients of a room disagree on: lobby." });
});

it("reads a server's metrics, and says why when it cannot", async () => {
  const { url, fight } = await startTestServer();
  await fight();
  const scraper = new MetricsScraper(`${url}/metrics`);
  expect(await scraper.sample()).toBeUndefined();
  const sample = await scraper.sample();
  expect(sample).toMatchObject({ rooms: 1, players: 1, loopDelayP99Ms: expect.any(Number) });
  expect(sample?.memoryMb).toBeGreaterThan(10);
  for (const [route, problem] of [
    ["nothing", "status 404"],
    ["healthz", "not a Bossroom server's metrics"],
  ]) {
    const lost = new MetricsScraper(`${url}/${route}`);
    await lost.sample();
    expect(lost.problem).toContain(problem);
  }
});
