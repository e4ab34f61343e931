import { matchMaker } from "@colyseus/core";
import { expect, onTestFinished, test } from "vitest";
import { BossroomClient } from "../../../src/client/index.ts";
import type { BossRoom } from "../../../src/rooms/boss-room.ts";
import { authenticate } from "../../client/party.ts";
import { record } from "../../client/play.ts";
import { until } from "../../support/server.ts";
import { startReceiver, startResults } from "../results/rig.ts";
import { expectToFit, startApi } from "./api.ts";

async function order(fight: object) {
  const receiver = await startReceiver();
  const api = await startApi(await startResults({ url: receiver.url }), { authenticate });
  const { roomId } = (await api.call("POST", "/rooms", { ...fight, metadata: { raid: 7 } })).body;
  const enter = async (ticket: string) => {
    const session = await new BossroomClient(api.url, { ticket }).joinRoom(roomId);
    onTestFinished(() => session.leave());
    return session;
  };
  const delivered = async () => {
    const body = JSON.parse((await until(() => receiver.deliveries[0])).body);
    expectToFit("#/webhooks/run.finished/post/requestBody", body);
    return body.data;
  };
  const { party } = matchMaker.getLocalRoomById(roomId) as BossRoom;
  return { ...api, roomId, party, enter, delivered };
}

test("an order holds its run back for the users that it names, and keeps their seats", async () => {
  const waitFor = { users: ["ada", "bo"], seconds: 600, otherwise: "cancel" };
  const { call, roomId, enter } = await order({ maxPlayers: 3, waitFor });
  const [ada, cy] = [await enter("ada"), await enter("cy")];
  await expect(enter("di")).rejects.toMatchObject({ reason: "roomFull" });
  for (const session of [ada, cy]) await session.ready();
  await until(() => [...ada.state.seats.values()].every(({ ready }) => ready));
  expect(ada.state.toJSON()).toMatchObject({ phase: "lobby", lobby: { awaitedPlayers: 1, startsInSeconds: 0 } });
  expect(ada.state.lobby.awaitedSeconds).toBeGreaterThan(500);
  expect((await call("GET", `/rooms/${roomId}`)).body.plan.waitFor).toEqual(waitFor);

  await (await enter("bo")).ready();
  await until(() => ada.state.ships.size === 3);
  expect(ada.state.lobby.toJSON()).toMatchObject({ awaitedPlayers: 0, awaitedSeconds: 0 });
});

test("when its time is up, it starts short", async () => {
  const { enter, party, delivered } = await order({ boss: "reaper", waitFor: { players: 3, seconds: 600 } });
  await (await enter("ada")).ready();
  party.advance(599_000);
  const result = await delivered();
  expect(result).toMatchObject({ outcome: "defeat", players: [{ userId: "ada" }] });
  expect(result.cancellation).toBeUndefined();
});

test("or is cancelled, which its players and its backend are told", async () => {
  const { enter, party, delivered, roomId, service } = await order({
    waitFor: { users: ["ada", "bo"], seconds: 600, otherwise: "cancel" },
  });
  const ada = await enter("ada");
  const closures = record(ada, "closed");
  await ada.ready();
  party.advance(599_000);
  expect(await delivered()).toMatchObject({
    ...{ roomId, outcome: "aborted", metadata: { raid: 7 }, players: [] },
    cancellation: { arrived: 1, missingUsers: ["bo"] },
  });
  await until(() => closures.length > 0 && service.rooms.size === 0);
  expect([closures[0]?.reason, ada.result]).toEqual(["cancelled", undefined]);
});

test.each(["nobody comes", "it is deleted", "the server drains"])("the backend also hears if %s", async (event) => {
  const api = await order({ waitFor: { players: 2, seconds: event === "nobody comes" ? 1 : 600 } });
  if (event === "it is deleted") await api.call("DELETE", `/rooms/${api.roomId}`);
  if (event === "the server drains") await api.drain();
  expect(await api.delivered()).toMatchObject({ outcome: "aborted", cancellation: { arrived: 0, missingUsers: [] } });
});

test("a wait that could never be met is refused by name", async () => {
  const { call, service } = await startApi();
  const cases: [object, string, string][] = [
    [{ waitFor: { seconds: 5 } }, "waitFor", '"players" or "users"'],
    [{ waitFor: { players: 2 } }, "waitFor.seconds", "whole number"],
    [{ waitFor: { players: 2, seconds: 5, otherwise: "wait" } }, "waitFor.otherwise", "cancel"],
    [{ waitFor: { players: 5, seconds: 5 } }, "waitFor", "the 4 who can join"],
    [{ waitFor: { users: ["ada"], seconds: 5 } }, "waitFor", "needs tickets"],
  ];
  for (const [fight, field, text] of cases) {
    const { status, body } = await call("POST", "/rooms", fight);
    expect([status, body]).toMatchObject([400, { field, error: expect.stringContaining(text) }]);
  }
  const plan = { allowedUsers: ["ada"], waitFor: { users: ["bo"], seconds: 5 } };
  await expect(matchMaker.createRoom("boss", { plan })).rejects.toThrow('names "bo", who is not in "allowedUsers"');
  expect(service.rooms.size).toBe(0);
});
