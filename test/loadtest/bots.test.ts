import { matchMaker } from "@colyseus/core";
import { describe, expect, it, onTestFinished } from "vitest";
import { Swarm } from "../../loadtest/bots/pool.ts";
import { StateCheck } from "../../loadtest/bots/state-check.ts";
import { emptyTally } from "../../loadtest/bots/stats.ts";
import type { BotPlan } from "../../loadtest/config.ts";
import { ServerWatch } from "../../loadtest/metrics/scraper.ts";
import { BossroomClient } from "../../src/client/index.ts";
import type { ServerOptions } from "../../src/server/create-server.ts";
import { startTestServer, until } from "../support/server.ts";

async function startSwarm(plan: Partial<BotPlan>, options: ServerOptions = {}, rooms = 1) {
  const server = await startTestServer(options);
  const { players = 2 } = plan;
  const calm = { light: false, repeats: true, churnPerMinute: 0, latencyMs: 0, jitterMs: 0 };
  const swarm = await Swarm.start({ ...calm, url: server.url, skill: "competent", ...plan, players });
  onTestFinished(() => swarm.stop());
  for (let number = 1; number <= rooms; number++) swarm.open({ number, players: Array(players).fill({}) });
  return { server, swarm, tally: swarm.tally };
}

describe("a swarm of bots", () => {
  it("plays again after each result, and leaves no room behind", async () => {
    const { server, swarm, tally } = await startSwarm({ boss: "reaper" });
    await until(() => tally.outcomes.length >= 2);
    expect(tally.outcomes.slice(0, 2)).toEqual(["defeat", "defeat"]);
    expect(tally.counts.fightingSeconds).toBeLessThan(tally.counts.roomSeconds);
    expect(swarm.read()).toMatchObject({ rooms: 1, bots: 2, faults: [] });
    await swarm.stop();
    await until(() => server.service.rooms.size === 0);
  });

  it.each([false, true])("comes through drops and late joins over a slow link (light: %s)", async (light) => {
    const { tally } = await startSwarm({ light, players: 3, churnPerMinute: 150, latencyMs: 40, jitterMs: 10 });
    await until(() => tally.counts.lateJoins >= 1 && tally.timings.reconnectMs.length >= 2);
    expect(tally.faults).toEqual([]);
    expect(Math.min(...tally.timings.ackMs)).toBeGreaterThanOrEqual(30);
    expect(tally.timings.ackMs.length).toBeGreaterThan(0);
    expect(tally.timings.patchGapMs.length).toBeGreaterThan(0);
  });

  it("fights with light bots too", async () => {
    const results: number[][] = [];
    const onResult: ServerOptions["onResult"] = ({ players }) => void results.push(players.map((p) => p.damageDealt));
    const { server, swarm } = await startSwarm({ light: true, players: 3 }, { onResult });
    await until(() => {
      const players = [...server.service.rooms][0]?.runs.current?.result("abandoned").players;
      return players?.length === 3 && players.every(({ damageDealt }) => damageDealt > 0);
    });
    await swarm.stop();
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
    const { tally } = await startSwarm({}, options, 2);
    expect(await until(() => tally.faults[0])).toEqual({ kind: "join", message: expect.stringContaining(advice) });
  });

  it("does not wait in a lobby that it can never fill", async () => {
    const { tally } = await startSwarm({ boss: "pair", players: 1 });
    expect((await until(() => tally.faults[0])).message).toBe("This fight needs 2 players. Raise --players.");
  });

  it("counts a lost socket, and a run that the server aborts, as errors", async () => {
    const { server, swarm, tally } = await startSwarm({});
    await until(() => tally.counts.fightingSeconds > 0);
    const [room] = server.service.rooms;
    const socket = matchMaker.getLocalRoomById(room?.roomId ?? "").clients[1]?.ref as unknown as { terminate(): void };
    socket.terminate();
    expect(await until(() => tally.faults.pop())).toEqual({
      kind: "connection",
      message: expect.stringMatching(/lost/),
    });
    await room?.close();
    await until(() => tally.faults.length > 0);
    expect(swarm.read()).toMatchObject({ outcomes: ["aborted"], faults: expect.arrayContaining([expect.anything()]) });
  });
});

it("finds two clients of a room whose states differ", async () => {
  const client = new BossroomClient((await startTestServer()).url);
  const first = await client.createParty();
  const code = first.state.lobby.code;
  const sessions = [first, await client.joinParty(code), await client.joinParty(code)];
  onTestFinished(async () => void (await Promise.all(sessions.map((session) => session.leave()))));
  const [sound, broken] = [emptyTally(), emptyTally()];
  const checks = [new StateCheck(sound), new StateCheck(broken)];
  for (const [index, check] of checks.entries()) for (const at of [0, index + 1]) check.watch(sessions[at] ?? first);
  Object.assign(sessions[2]?.state.lobby ?? {}, { code: "WRONG" });
  await Promise.all(sessions.map((session) => session.ready()));
  await until(() => sound.counts.statesCompared > 0 && broken.counts.statesCompared > 0);
  expect(sound.faults).toEqual([]);
  expect(broken.faults[0]).toEqual({ kind: "decode", message: "Two clients of a room disagree on: lobby." });
});

it("reads a server's metrics, and says why when it cannot", async () => {
  const { url, fight } = await startTestServer();
  await fight();
  const watch = new ServerWatch(`${url}/metrics`);
  expect(await watch.sample()).toBeUndefined();
  const sample = await watch.sample();
  expect(sample).toMatchObject({ rooms: 1, players: 1, loopDelayP99Ms: expect.any(Number) });
  expect(sample?.memoryMb).toBeGreaterThan(10);
  for (const [route, problem] of [
    ["nothing", "status 404"],
    ["healthz", "not a Bossroom server's metrics"],
  ]) {
    const lost = new ServerWatch(`${url}/${route}`);
    await lost.sample();
    expect(lost.problem).toContain(problem);
  }
});
