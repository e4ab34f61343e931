import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { defineRoom, defineServer, logger, matchMaker, Room } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { Client } from "@colyseus/sdk";
import { WebSocketTransport } from "@colyseus/ws-transport";
import express from "express";
import { pino } from "pino";
import { describe, expect, it, onTestFinished } from "vitest";
import { BossroomClient } from "../../src/client/index.ts";
import { type BossRoomOptions, defineBossRoom, guardHttp, type RunResult } from "../../src/server/index.ts";
import { memoryStorage } from "../client/play.ts";
import { begin } from "../support/process.ts";
import { adopt, FIRE_NORTH, hold, roomContent, type StockRoom, until } from "../support/server.ts";
import { startStudioApp } from "../support/studio-app.ts";
import { sendRaw } from "./raw.ts";

class Chat extends Room {
  override messages = {
    "a-message-type-longer-than-any-that-a-boss-room-takes": (_client: unknown, sent: unknown) => sent,
  };
}

const processWideState = () => ({
  roomMethods: Object.getOwnPropertyDescriptors(Room.prototype),
  onAuth: Room.onAuth,
  controller: { ...matchMaker.controller, exposedMethods: [...matchMaker.controller.exposedMethods] },
  placement: matchMaker.selectProcessIdToCreateRoom,
  bufferSize: Encoder.BUFFER_SIZE,
  logger,
  console: { ...console },
  webSocket: globalThis.WebSocket,
  listeners: ["SIGTERM", "SIGINT", "uncaughtException"].map((event) => process.listenerCount(event)),
});

describe("in a stock Colyseus app", () => {
  it("plays a fight beside a foreign room, and changes nothing else about the process", async () => {
    // Colyseus itself loads this where it is installed, and it adds listeners of its own.
    await import("@pm2/io").catch(() => {});
    const before = processWideState();
    const results: RunResult[] = [];
    const http = createServer();
    const raid = defineBossRoom({
      content: roomContent(),
      authenticate: (token) => (token === "ada's session" ? { userId: "ada" } : undefined),
      onResult: (result) => void results.push(result),
      log: pino({ level: "silent" }),
    });
    const app = defineServer({
      rooms: { raid, chat: defineRoom(Chat) },
      transport: new WebSocketTransport({ server: http }),
      express: (routes) =>
        void routes.post("/upload", express.text(), ({ body }, response) => response.json(body.length)),
      gracefullyShutdown: false,
      greet: false,
    });
    await app.listen(0, "127.0.0.1");
    onTestFinished(() => app.gracefullyShutdown(false));
    guardHttp(http, { maxBodyBytes: 100_000 });
    const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;

    const sdk = new Client(url);
    const chat = await sdk.joinOrCreate("chat", { anything: ["goes"] });
    await expect(sdk.joinOrCreate("raid")).rejects.toMatchObject({ code: 401 });
    sdk.http.authToken = "ada's session";
    const { room, messages } = await begin(
      await adopt((await sdk.joinOrCreate("raid", { boss: "paper" })) as StockRoom),
    );
    hold(room, FIRE_NORTH);
    await until(() => messages.result?.length);
    expect(results).toMatchObject([{ outcome: "victory", players: [{ userId: "ada" }] }]);
    expect(messages.result).toMatchObject([{ saved: true }]);

    expect((await sendRaw(url, { method: "TRACE" })).status).toBe(405);
    expect(
      (await sendRaw(url, { target: "/__healthcheck", headers: { "x-forwarded-proto": "https, http" } })).status,
    ).toBe(200);
    expect(await (await fetch(`${url}/upload`, { method: "POST", body: "x".repeat(90_000) })).json()).toBe(90_000);
    expect(await chat.request("a-message-type-longer-than-any-that-a-boss-room-takes", new Date(0))).toEqual(
      new Date(0),
    );
    expect(processWideState()).toEqual(before);
  });

  it("two definitions share no rooms, codes, seats, limits or settings", async () => {
    const define = (maxPlayers: number) =>
      defineBossRoom({
        ...{ content: roomContent(), log: pino({ level: "silent" }), maxPlayers, maxRooms: 2 },
        authenticate: (token = "") => ({ userId: token }),
      });
    const url = await startStudioApp({ raid: define(8), duel: define(2) });
    const storage = memoryStorage();
    const as = (ticket: string, roomName: string) =>
      new BossroomClient(url, { ticket, roomName, storage: ticket === "ada" ? storage : undefined });

    const raid = await as("ada", "raid").quickPlay();
    await expect(as("bo", "duel").spectate()).rejects.toThrow("no fight to watch");
    const party = await as("cy", "raid").createParty();
    await expect(as("bo", "duel").joinParty(party.state.lobby.code)).rejects.toThrow("No party has that code.");
    const duel = await as("ada", "duel").quickPlay();
    // An answer from each, so that a claim on the first seat would have been heard by now.
    expect([await duel.ready(), await raid.ready()]).toEqual([undefined, undefined]);
    await until(() => [raid, duel].every(({ state }) => state.phase === "playing"));
    expect([raid, duel].map(({ state }) => state.lobby.maxPlayers)).toEqual([8, 2]);
    const resumed = [await as("ada", "raid").resume(), await as("ada", "duel").resume()];
    expect(resumed.map((session) => session?.roomId)).toEqual([raid.roomId, duel.roomId]);
    await Promise.all([party, ...resumed].map((session) => session?.leave()));
  });

  it.each([
    [{ content: undefined }, '"content": must be what `await loadContent()` gives'],
    [{ content: Promise.resolve() }, '"content"'],
    [{ maxPlayers: 9 }, '"maxPlayers": must be a whole number from 1 to 8'],
    [{ joinsPerMinute: Number.NaN }, '"joinsPerMinute"'],
    [{ dev: "false" }, '"dev"'],
    [{ authenticate: true }, '"authenticate": must be a function'],
    [{ log: { warn: () => {} } }, '"log": must be a pino logger'],
    [{ onResults: () => {} }, '"onResults"'],
  ])("defineBossRoom refuses %o", (options, message) => {
    expect(() => defineBossRoom({ content: roomContent(), ...options } as BossRoomOptions)).toThrow(message);
  });

  it("guardHttp refuses bad options, and a server that Colyseus has yet to attach to", () => {
    const http = createServer();
    expect(() => guardHttp(http, { origins: ["example.com"] })).toThrow('"origins"');
    expect(() => guardHttp(http, { trustProxy: ["nginx"] })).toThrow('"trustProxy"');
    expect(() => guardHttp(http, { maxBodyBytes: Number.NaN })).toThrow('"maxBodyBytes"');
    expect(() => guardHttp(http)).toThrow("once listen() has resolved");
  });
});
