import { readFileSync } from "node:fs";
import { matchMaker } from "@colyseus/core";
import { expect } from "vitest";
import { loadContent, readSources } from "../../src/content/load.ts";
import { openReplay, Playback } from "../../src/replay/format/index.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import type { ServerOptions } from "../../src/server/index.ts";
import { RULES_VERSION } from "../../src/sim/rules-version.ts";
import { startReceiver, WEBHOOK_SECRET } from "../server/results/rig.ts";
import { ADMIN_KEY, visit } from "../support/process.ts";
import { startTestServer, until } from "../support/server.ts";

export const FOLDER = "test/fixtures/format-2";
export const expected = JSON.parse(readFileSync(`${FOLDER}/expected.json`, "utf8"));

export function loadPack() {
  return loadContent({ folders: [`${FOLDER}/pack`], builtIn: false });
}

/** Starts a server on a copy of one of the fixture's stores, and expects all that was in it. */
export async function expectStoreOpensWhole(kind: "sqlite" | "postgres", place: ServerOptions) {
  const { results, waiting, lobby, playing } = expected[kind];
  const [delivered, { delivery: _pending, ...owed }] = results;
  const receiver = await startReceiver();
  const webhook = { webhookUrl: receiver.url, webhookSecret: WEBHOOK_SECRET };
  const options = { content: await loadPack(), adminKey: ADMIN_KEY, replayDays: 36_500, maxLoad: 0 };
  const { url } = await startTestServer({ ...place, ...webhook, ...options });
  const { api, join } = visit(url);
  const comeBack = async ({ roomId, secret }: { roomId: string; secret: string }) => {
    await until(() => matchMaker.getLocalRoomById(roomId));
    return (await join((sdk) => sdk.joinById(roomId, { protocol: 2, secret }))).room;
  };

  await until(() => receiver.ids().includes(owed.result.id));
  expect(receiver.ids()).not.toContain(delivered.result.id);
  expect((await api("GET", "/results?outcome=victory")).body.results).toMatchObject([delivered, owed]);
  expect((await api("GET", "/results?user=user-2")).body.results).toMatchObject([owed]);

  expect((await comeBack(lobby)).state.lobby).toMatchObject({ code: lobby.code, mode: "canal", leader: 1 });
  await until(() => matchMaker.getLocalRoomById(waiting.roomId));
  expect((await api("GET", `/rooms/${waiting.roomId}`)).body.plan).toMatchObject({
    metadata: { order: 3 },
    waitFor: { users: ["user-5"] },
  });

  // Only the rules that began a run can go on with it. Later ones report it as aborted.
  if (RULES_VERSION === 2) {
    const { state } = await comeBack(playing);
    await until(() => state.tick > playing.picture.tick + 90);
    expect([state.phase, state.level.number, state.seats.get("1")?.name]).toEqual(["playing", 2, "Di"]);
    await api("DELETE", `/rooms/${playing.roomId}`);
  }
  const { result } = await until(async () => (await api("GET", "/results?user=user-4")).body.results[0]);
  expect(result).toMatchObject({ id: playing.runId, outcome: "aborted" });

  const response = await fetch(`${url}/api/results/${playing.runId}/replay`, {
    headers: { authorization: `Bearer ${ADMIN_KEY}` },
  });
  const replay = await openReplay(new Uint8Array(await response.arrayBuffer()));
  const playback = new Playback(replay);
  // A replay has the fight, and not the room around it. A restore records its end again, with new courses for bodies.
  const { tick, level, arena, boss, ships, meters, map } = playing.picture;
  await playback.seek(tick);
  expect(playback.state.toJSON()).toMatchObject({ level, arena, boss, ships, meters, map });
  expect(playback.state.allies.size).toBe(1);
  if (RULES_VERSION === 2) {
    expect(result).toMatchObject({ awards: { ripples: 3 }, players: [{ awards: { hails: 1 }, upgrades: ["tarred"] }] });
    const { mechanics } = await readSources({ folders: [`${FOLDER}/pack`], builtIn: false });
    expect(await verifyReplay(replay, mechanics)).toMatchObject({ status: "verified" });
  }
}
