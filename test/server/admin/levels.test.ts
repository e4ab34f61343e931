import { expect, test } from "vitest";
import { canPlay } from "../../../src/rooms/config.ts";
import type { RunResult } from "../../../src/schema/index.ts";
import { FIRE_NORTH, hold, roomContent, until } from "../../support/server.ts";
import { startApi } from "./api.ts";

const levels = [
  { kind: "boss", boss: "gate" },
  { kind: "boss", boss: "paper" },
  { kind: "normal", duration: 0.2 },
];
/** It needs two players, and protocol 2. */
const gate = { id: "gate", minPlayers: 2, bodies: { core: { health: 10 } }, meters: { heat: { max: 9, shown: true } } };
const content = roomContent([{ boss: gate }, { runs: { trek: { levels } }, rules: { victoryPause: 0.2 } }]);

test("an order starts at its level, with no need of what it skips, and its result says so", async () => {
  const { call, join } = await startApi(undefined, { content });
  const order = async (level: number) => (await call("POST", "/rooms", { mode: "trek", level })).body.roomId;
  const [whole, shortened] = [await order(1), await order(2)];
  await expect(join((sdk) => sdk.joinById(whole))).rejects.toThrow("needs protocol 2");
  expect((await join((sdk) => sdk.joinById(whole, { protocol: 2 }))).room.state.lobby.minPlayers).toBe(2);

  expect((await call("GET", `/rooms/${shortened}`)).body.plan.level).toBe(2);
  const { room, messages } = await join((sdk) => sdk.joinById(shortened));
  room.send("ready");
  hold(room, FIRE_NORTH);
  await until(() => messages.result?.length);
  expect(messages.result).toMatchObject([
    { result: { outcome: "victory", startLevel: 2, levelReached: 3, bossesKilled: ["paper"] } },
  ]);
});

test("the result of an order that is cancelled has its level too", async () => {
  const results: RunResult[] = [];
  const { call } = await startApi(undefined, { content, onResult: (result) => void results.push(result) });
  const waitFor = { players: 1, seconds: 1, otherwise: "cancel" };
  await call("POST", "/rooms", { mode: "trek", level: 2, waitFor });
  expect(await until(() => results[0])).toMatchObject({ outcome: "aborted", startLevel: 2, levelReached: 0 });
});

test.each([
  [{ level: 4 }, 'the mode "trek" ends with level 3'],
  [{ level: 3, boss: "dummy" }, "has its last boss on level 2"],
  [{ level: 0 }, '"level"'],
  [{ level: 1.5 }, '"level"'],
  [{ level: "2" }, '"level"'],
])("an order with %j is a 400 that names the level", async (order, fault) => {
  const { call, service } = await startApi(undefined, { content });
  const { body } = await call("POST", "/rooms", { mode: "trek", ...order });
  expect(body).toEqual({ code: 400, field: "level", error: expect.stringContaining(fault) });
  expect(service.rooms.size).toBe(0);
});

test("content can play a fight whose mode, boss and level it has", () => {
  for (const fight of [{}, { level: 3 }, { level: 2, boss: "dummy" }])
    expect(canPlay(content, { mode: "trek", ...fight })).toBe(true);
  for (const fight of [{ mode: "other" }, { level: 4 }, { boss: "other" }])
    expect(canPlay(content, { mode: "trek", ...fight })).toBe(false);
});
