import { matchMaker } from "@colyseus/core";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { BossRoom } from "../../../src/rooms/boss-room.ts";
import { orderSchema } from "../../../src/rooms/config.ts";
import { mintTicket } from "../../../src/server/tickets/index.ts";
import { FIRE_NORTH, hold, until } from "../../support/server.ts";
import { startReceiver, startResults } from "../results/rig.ts";
import { expectToFit, KEY, OPENAPI, startApi } from "./api.ts";

const ticketSecret = "a-shared-secret-of-32-characters";
const ticketFor = (userId: string) => mintTicket({ userId }, { secret: ticketSecret, expiresInSeconds: 600 });
const keyed = (key: string) => ({ "idempotency-key": key });

const OPERATIONS = Object.entries<object>(OPENAPI.paths).flatMap(([path, item]) =>
  Object.keys(item)
    .filter((method) => method !== "parameters")
    .map((method) => [method.toUpperCase(), path] as const),
);

test("the OpenAPI file has exactly the router's routes, and the fields and bounds of a fight", async () => {
  const { router } = await startApi();
  const served = router.stack.flatMap(({ route }) =>
    (route?.stack ?? []).map(({ method }) => [method.toUpperCase(), route?.path.replace(":id", "{id}")]),
  );
  expect(served.sort()).toEqual([...OPERATIONS].sort());

  const { properties = {} } = z.toJSONSchema(orderSchema, { io: "input" });
  const described = OPENAPI.components.schemas.Fight.properties;
  expect(described).toMatchObject(properties);
  expect(Object.keys(described)).toEqual(Object.keys(properties));
});

test("without the key, every path answers 401 before it looks at anything else", async () => {
  const { call, service } = await startApi();
  for (const [method, path] of [...OPERATIONS, ["GET", ""], ["PUT", "/nothing"], ["GET", "/rooms/%ff"]]) {
    for (const authorization of ["", "Bearer", KEY, `Basic ${KEY}`, `Bearer ${KEY}x`, `Bearer ${KEY.slice(0, -1)}`]) {
      const { status } = await call(method, path, method === "POST" ? "{" : undefined, { authorization });
      expect([method, path, authorization, status]).toEqual([method, path, authorization, 401]);
    }
  }
  expect(service.rooms.size).toBe(0);
  expect((await call("GET", "/rooms", undefined, { authorization: `bearer ${KEY}` })).status).toBe(200);
  expect((await call("PUT", "/nothing")).status).toBe(404);
});

test("an ordered fight is played by its users, and its result carries the order", async () => {
  const receiver = await startReceiver();
  const { call, join } = await startApi(await startResults({ url: receiver.url }), { ticketSecret });
  const order = { boss: "paper", seed: "week-3", difficulty: 2, allowedUsers: ["ada"], metadata: { raid: [7] } };
  const { status, body } = await call("POST", "/rooms", order);
  const { roomId } = body;
  expect(status).toBe(201);
  expect((await call("GET", `/rooms/${roomId}`)).body).toMatchObject({ plan: order, run: null, seats: [] });

  await expect(join((sdk) => sdk.joinById(roomId), await ticketFor("eve"))).rejects.toThrow("for other players");
  const { room, messages } = await join((sdk) => sdk.joinById(roomId), await ticketFor("ada"));
  expect((await call("GET", "/rooms")).body.rooms).toMatchObject([{ roomId, access: "ordered", users: ["ada"] }]);
  room.send("ready");
  await until(() => room.state.phase === "playing");
  const { run, seats } = (await call("GET", `/rooms/${roomId}`)).body;
  expect(seats).toMatchObject([{ userId: "ada", bot: false, connected: true }]);

  hold(room, FIRE_NORTH);
  const delivered = JSON.parse((await until(() => receiver.deliveries[0])).body);
  expectToFit("#/webhooks/run.finished/post/requestBody", delivered);
  const { seed, difficulty, metadata } = order;
  expect(delivered.data).toMatchObject({ id: run.id, roomId, outcome: "victory", seed, difficulty, metadata });
  expect((await call("GET", `/results/${run.id}`)).body.result).toEqual(delivered.data);
  expect(await until(() => messages.result?.[0])).toEqual({
    saved: true,
    result: { ...delivered.data, metadata: null },
  });
  await expect(room.request("ready")).rejects.toMatchObject({ reason: "This fight is over." });
});

test("one key gives one room, however it is raced or spelt, and never a different fight", async () => {
  const { call, service } = await startApi();
  const order = { seed: "a", metadata: { x: 1, y: [2] } };
  const answers = await Promise.all(Array.from({ length: 8 }, () => call("POST", "/rooms", order, keyed("k"))));
  const { body } = answers[0] ?? {};
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 200, 200, 201]);
  expect(answers.map((answer) => answer.body)).toEqual(Array(8).fill(body));
  expect(service.rooms.size).toBe(1);

  expect(await call("POST", "/rooms", { ...order, seed: "b" }, keyed("k"))).toMatchObject({
    status: 409,
    body: { field: "Idempotency-Key" },
  });
  await call("DELETE", `/rooms/${body.roomId}`);
  await until(() => service.rooms.size === 0);
  const respelt = { metadata: { y: [2], x: 1 }, mode: "boss", seed: "a" };
  expect(await call("POST", "/rooms", respelt, keyed("k"))).toEqual({ status: 200, body });
  for (const headers of [keyed("other"), {}, {}]) await call("POST", "/rooms", order, headers);
  expect(service.rooms.size).toBe(3);
});

test("a key whose order failed can be used again", async () => {
  const { call, service } = await startApi(undefined, { maxRooms: 1 });
  const { roomId } = (await call("POST", "/rooms")).body;
  expect((await call("POST", "/rooms", { boss: "nobody" }, keyed("k"))).status).toBe(400);
  expect(await call("POST", "/rooms", {}, keyed("k"))).toMatchObject({
    status: 503,
    body: { error: expect.stringContaining("--max-rooms") },
  });
  await call("DELETE", `/rooms/${roomId}`);
  await until(() => service.rooms.size === 0);
  expect((await call("POST", "/rooms", {}, keyed("k"))).status).toBe(201);
});

test("a bad request names its field and makes no room", async () => {
  const { call, service } = await startApi();
  const cases: [string, unknown, string | undefined, string][] = [
    ["/rooms", { boss: "papr" }, "boss", 'Did you mean "paper"?'],
    ["/rooms", { mode: "raid" }, "mode", 'Unknown mode "raid"'],
    ["/rooms", { difficulty: "hard" }, "difficulty", "expected number"],
    ["/rooms", { allowedUsers: ["ada", 7] }, "allowedUsers.1", "expected string"],
    ["/rooms", { allowedUsers: ["ada"] }, "allowedUsers", "--ticket-secret"],
    ["/rooms", { sede: "x" }, "sede", "unknown key"],
    ["/rooms", '{"metadata":{"guild":76561198000000001}}', "metadata", "Send it as a string"],
    ["/rooms", `{"metadata":${"[".repeat(8000)}${"]".repeat(8000)}}`, "metadata", "nested over 32"],
    ["/rooms", "{", undefined, "must be a JSON object"],
    ["/rooms", [], undefined, "expected object"],
    ["/rooms/x/kick", {}, "userId", 'either this or "seat"'],
    ["/rooms/x/kick", { userId: "ada", seat: "1" }, "userId", 'either this or "seat"'],
    ["/rooms/x/kick", { seat: 1 }, "seat", "expected string"],
  ];
  for (const [path, sent, field, message] of cases) {
    expect((await call("POST", path, sent)).body).toEqual({
      code: 400,
      field,
      error: expect.stringContaining(message),
    });
  }
  expect((await call("POST", "/rooms", {}, keyed("k".repeat(256)))).body.field).toBe("Idempotency-Key");
  expect((await call("POST", "/rooms", { metadata: "x".repeat(17_000) })).status).toBe(413);
  expect((await call("GET", "/rooms?phase=lobby")).body.field).toBe("phase");
  expect(service.rooms.size).toBe(0);
});

test("an order whose process goes silent before the room is saved gets 503, and its key is free again", async () => {
  const { call } = await startApi();
  vi.spyOn(BossRoom.prototype, "saved").mockRejectedValueOnce(new Error("timed out"));
  expect((await call("POST", "/rooms", {}, keyed("k"))).status).toBe(503);
  expect((await call("POST", "/rooms", {}, keyed("k"))).status).toBe(201);
});

test("players are kicked by user or seat, and closing a room aborts its run", async () => {
  const rig = await startResults();
  const { call, play, join } = await startApi(rig, { ticketSecret });
  const ada = await play({}, await ticketFor("ada"));
  const bob = await play({}, await ticketFor("bob"));
  const cy = await play({}, await ticketFor("cy"));
  const path = `/rooms/${ada.room.roomId}`;
  expect((await call("POST", `${path}/kick`, { userId: "bob", message: "Be nice." })).status).toBe(204);
  expect((await call("POST", `${path}/kick`, { seat: await until(cy.seat) })).status).toBe(204);
  await Promise.all([bob.closed, cy.closed]);
  expect([...(bob.messages.farewell ?? []), ...(cy.messages.farewell ?? [])]).toEqual([
    { reason: "kicked", message: "Be nice." },
    { reason: "kicked", message: "You were removed from the room." },
  ]);
  expect((await call("POST", `${path}/kick`, { userId: "bob" })).body).toMatchObject({ code: 404, field: "userId" });
  await expect(join((sdk) => sdk.joinById(ada.room.roomId), await ticketFor("bob"))).rejects.toMatchObject({
    code: 403,
  });

  ada.room.send("ready");
  await until(() => ada.room.state.phase === "playing");
  expect((await call("DELETE", path)).status).toBe(204);
  expect(await rig.all()).toMatchObject([{ outcome: "aborted", reason: "The room was closed." }]);
  expect((await call("GET", "/results")).body.results).toHaveLength(1);
  await ada.closed;
  await until(async () => (await matchMaker.query({})).length === 0);
  for (const method of ["GET", "DELETE"]) expect((await call(method, path)).status).toBe(404);
});
