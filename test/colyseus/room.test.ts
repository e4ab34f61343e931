import { readFileSync } from "node:fs";
import { type AuthContext, type Client, CloseCode, defineRoom, matchMaker } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { schema, t } from "@colyseus/schema";
import { Client as Sdk } from "@colyseus/sdk";
import type { Redis } from "ioredis";
import { beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { callOf, REDIS_LISTINGS_KEY, replaceOptions } from "../../src/colyseus/matchmaking.ts";
import { AdaptedRoom, checkColyseusInternals } from "../../src/colyseus/room.ts";
import { dropSocket, ignoreFrames, interceptFrames, skipDecoding } from "../../src/colyseus/sdk.ts";
import { openSocket, reserve } from "../server/raw.ts";
import { until } from "../support/server.ts";
import { startStudioApp } from "../support/studio-app.ts";

// One test for each reach into Colyseus, on a room that is no game. When an upgrade moves one, its test says which.

const Node = schema({ kept: t.uint8(), optional: t.uint8().optional() }, "Node");
const State = schema({ old: t.uint8().default(1), newer: t.uint8().default(2), nodes: t.map(Node) }, "State");
const Input = schema({ x: t.float32(), y: t.float32() }, "Input");
const OLD_FIELDS = new Map<unknown, number>([
  [State, 1],
  [Input, 1],
]);
let heard: unknown[][] = [];

class Probe extends AdaptedRoom<{ state: InstanceType<typeof State>; input: InstanceType<typeof Input> }> {
  override readonly inputs = this.defineInput(Input, { bufferMaxSize: 8, tickRate: 30 });
  protected override readonly busyClasses = [Node];
  override sendPatch = super.sendPatch;
  override dismiss = super.dismiss;
  override dropStalledClients = super.dropStalledClients;

  static override async onAuth(_token: unknown, options: { isOld?: boolean; refuse?: boolean }, context: AuthContext) {
    const auth = { ...options, call: callOf(context) };
    replaceOptions(options, { replaced: true });
    return auth;
  }

  override onCreate(options: unknown) {
    heard.push(["create", options]);
    this.state = new State();
    this.onMessage("known", () => "answered");
    this.onUnknownMessage((_client, type, context) => {
      heard.push(["unknown", type]);
      context.reject(`no ${type}`);
    });
    this.stopTimers();
    this.sendPatch();
  }

  protected onReserve = (_id: string, _options: unknown, auth: unknown) => !Object(auth).refuse;
  protected inputOf = (values: Readonly<Float64Array>) => [...values];
  protected onStateSent = () => void heard.push(["stateSent"]);
  protected onOffence = (_client: Client, offence: string) => void heard.push([offence]);
  protected fieldsKnownTo = (client: Client) => (client.auth.isOld ? OLD_FIELDS : undefined);
  override onDrop = (client: Client) => this.awaitReconnection(client);
  override onLeave = () => void heard.push(["leave"]);
}

beforeEach(() => {
  heard = [];
});

async function start() {
  Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });
  const url = await startStudioApp({ boss: defineRoom(Probe) });
  const sdk = new Sdk(url);
  const client = await sdk.create<InstanceType<typeof State>>("boss");
  client.reconnection.enabled = false;
  await until(() => client.state?.old);
  return { url, sdk, client, room: matchMaker.getLocalRoomById(client.roomId) as Probe };
}

it("the methods that are overridden exist", () => {
  expect(checkColyseusInternals).not.toThrow();
});

it("onAuth learns what was called, and what it puts in the options reaches a new room", async () => {
  const { sdk, room } = await start();
  await sdk.joinById(room.roomId);
  expect(heard[0]).toEqual(["create", { replaced: true }]);
  expect([...room.clients].map(({ auth }) => auth.call)).toEqual([
    { isCreate: true },
    { isCreate: false, roomId: room.roomId },
  ]);
});

it("a reservation can be declined", async () => {
  const { sdk, room } = await start();
  await expect(sdk.joinById(room.roomId, { refuse: true })).rejects.toThrow("already full");
});

it("each socket gets the handshake, the state and the patches of its own protocol", async () => {
  const { sdk, client, room } = await start();
  const [old, newer] = await Promise.all([true, false].map((isOld) => sdk.joinById(room.roomId, { isOld })));
  await until(() => heard.filter(([event]) => event === "stateSent").length === 3);
  room.state.assign({ old: 3, newer: 4 });
  room.sendPatch();
  await until(() => [client, old, newer].every((one) => one?.state.old === 3));
  expect([old, newer].map((one) => one?.state.toJSON())).toEqual([{ old: 3 }, { old: 3, newer: 4, nodes: {} }]);
  expect("newer" in Object(old?.state)).toBe(false);
  expect([old, newer].map((one) => ["x", "y"].filter((field) => field in Object(one?.input().data)))).toEqual([
    ["x"],
    ["x", "y"],
  ]);
});

it("a patch tells the SDK how many inputs were taken, and the handshake at what rate", async () => {
  const { client, room } = await start();
  const input = client.input();
  for (let sent = 0; sent < 3; sent++) input.send();
  const buffer = room.inputs.get(client.sessionId);
  await until(() => buffer.size === 3);
  buffer.next();
  buffer.next();
  room.sendPatch();
  await until(() => input.lastProcessed > 0);
  expect([input.lastProcessed, input.tickRate]).toEqual([2, 30]);
});

it("a full buffer drops its oldest inputs, a dropped socket all of them, and they count as taken", async () => {
  const { client, room } = await start();
  const [input, buffer] = [client.input(), room.inputs.get(client.sessionId)];
  for (let x = 1; x <= 11; x++) {
    Object.assign(input.data as object, { x });
    input.send();
  }
  await until(() => buffer.consumedCount === 3);
  expect([buffer.size, buffer.next(), buffer.next()]).toEqual([8, [4, 0], [5, 0]]);
  dropSocket(client);
  await until(() => room.clients.length === 0);
  expect([buffer.size, buffer.consumedCount, buffer.next()]).toEqual([0, 11, undefined]);
});

it("an input is buffered as the values of its fields, which stay until they change or the socket does", async () => {
  const { sdk, client, room } = await start();
  const send = async (from: typeof client, fields: object) => {
    Object.assign(from.input().data as object, fields);
    from.input().send();
    await until(() => room.inputs.get(from.sessionId).size === 1);
    return room.inputs.get(from.sessionId).next();
  };
  expect(await send(client, { x: 0.5, y: -2 })).toEqual([0.5, -2]);
  expect(await send(client, { y: 3 })).toEqual([0.5, 3]);
  dropSocket(client);
  await until(() => room.clients.length === 0);
  const back = await sdk.reconnect(client.reconnectionToken);
  await until(() => heard.length === 3);
  expect(await send(back, { y: 4 })).toEqual([0, 4]);
});

it("the stock SDK, which reconnects with the state that it had, is not misled by an id that is now another node's", async () => {
  const { client, room } = await start();
  room.state.nodes.set("gone", new Node({ kept: 1, optional: 1 }));
  room.sendPatch();
  await until(() => client.state.nodes.has("gone"));
  Object.assign(client.reconnection, { enabled: true, minUptime: 0 });
  const unheard = vi.spyOn(room.clients[0] as Client, "raw").mockImplementation(() => {});
  room.state.nodes.delete("gone");
  room.sendPatch();
  room.state.nodes.set("new", new Node({ kept: 2 }));
  room.sendPatch();
  expect(unheard).toHaveBeenCalledTimes(2);
  (room.clients[0] as Client).leave(CloseCode.MAY_TRY_RECONNECT);
  await until(() => client.state.nodes.has("new"));
  expect(client.state.nodes.toJSON()).toEqual({ new: { kept: 2 } });
  client.reconnection.enabled = false;
});

it("a room is left with no timer, and with a clock that is not the wall's", async () => {
  const { room } = await start();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "Date"] });
  onTestFinished(() => void vi.useRealTimers());
  await matchMaker.createRoom("boss", {});
  expect(vi.getTimerCount()).toBe(0);
  vi.setSystemTime(Date.now() + 3_600_000);
  room.sendPatch();
  expect(Math.abs(room.clock.elapsedTime)).toBeLessThan(3_600_000);
});

it("a bad frame, and a socket that never answers the handshake, are offences", async () => {
  const { url, room } = await start();
  const { socket, closed } = await openSocket(url, await reserve(url), { acknowledge: false });
  socket.send(Uint8Array.of(0xff));
  await until(() => heard.some(([event]) => event === "badFrame"));
  for (let second = 0; second < 6; second++) room.dropStalledClients();
  await closed;
  expect(heard.slice(1, 4)).toEqual([["stateSent"], ["badFrame"], ["neverJoined"]]);
});

it("a message with no handler of its own can be declined, whether it is sent or requested", async () => {
  const { client } = await start();
  client.send("sent");
  client.send(7);
  await expect(client.request("__proto__")).rejects.toMatchObject({ reason: "no __proto__" });
  expect(await client.request("known")).toBe("answered");
  expect(heard.slice(2)).toEqual(["sent", "7", "__proto__"].map((type) => ["unknown", type]));
});

it("a dropped socket's token is good until its session is dismissed", async () => {
  const { sdk, client, room } = await start();
  dropSocket(client);
  await until(() => room.clients.length === 0);
  const back = await sdk.reconnect(client.reconnectionToken);
  back.reconnection.enabled = false;
  await until(() => heard.length === 3);
  dropSocket(back);
  await until(() => room.clients.length === 0);
  room.dismiss(back.sessionId);
  await until(() => heard.length === 4);
  expect(heard.slice(1)).toEqual([["stateSent"], ["stateSent"], ["leave"]]);
  await expect(sdk.reconnect(back.reconnectionToken)).rejects.toThrow("expired");
});

it("the SDK's frames can be counted, left undecoded and ignored", async () => {
  const { client, room } = await start();
  let frames = 0;
  interceptFrames(client, (_frame, deliver) => {
    deliver();
    frames++;
  });
  const patch = async (old: number) => {
    const before = frames;
    room.state.old = old;
    room.sendPatch();
    await until(() => frames > before);
    return client.state.old;
  };
  expect(await patch(5)).toBe(5);
  skipDecoding(client);
  expect(await patch(6)).toBe(5);
  ignoreFrames(client);
  room.sendPatch();
  const closed = new Promise((resolve) => client.onLeave(resolve));
  room.dismiss(client.sessionId);
  await closed;
  expect(frames).toBe(2);
});

it("the Redis driver keeps listings where the cluster's own insert puts them", async () => {
  const redis = Object.assign(Object.create((await import("ioredis")).Redis.prototype) as Redis, { hset: vi.fn() });
  await new RedisDriver(redis).persist({ roomId: "room" } as never);
  expect(redis.hset).toHaveBeenCalledWith(REDIS_LISTINGS_KEY, "room", expect.any(String));
});

it("Rapier's version is exact, since replays depend on its arithmetic and physics.ts on its raw sets", () => {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(dependencies["@dimforge/rapier2d-compat"]).toMatch(/^\d+\.\d+\.\d+$/);
});
