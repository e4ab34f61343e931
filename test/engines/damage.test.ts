import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { matchMaker } from "@colyseus/core";
import seedrandom from "seedrandom";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { WebSocketServer } from "ws";
import { ENGINES } from "../../scripts/engines.ts";
import { readRecording } from "../../src/conformance/kit.ts";
import { startTestServer } from "../support/server.ts";
import { expectBack, expectToSteer, type Game, startFight, startGame } from "./game.ts";

const hex = (text: string) => Buffer.from(text.replaceAll(" ", ""), "hex");
const PATCH = "8f 00000000 00000000";
const RESULT = `0d a6 ${Buffer.from("result").toString("hex")}`;
const DAMAGED = {
  "a header that is cut short": "8f 0000",
  "a value that is cut short": `${PATCH} 80 01`,
  "an id that nothing has": `${PATCH} ff ce ffffff7f 80 00`,
  "a field that there is not": `${PATCH} be 00`,
  "a string of 4 GB": `${PATCH} 81 db ffffffff`,
  "a list of four billion items in a message": `${RESULT} dd ffffffff`,
  "a message nested 100,000 deep": `${RESULT} ${"91".repeat(100_000)} c0`,
};

const { reservation, steps } = readRecording("victory");
const FRAMES = steps.flatMap((step) => ("receive" in step ? [Buffer.from(step.receive, "base64")] : []));

/** Puts a frame among those that the room sends it. */
async function send(game: Game, frame: Buffer) {
  for (const client of matchMaker.getLocalRoomById(await game.get("roomId")).clients) client.raw(frame);
}

/** Takes every join, and sends its socket these frames. */
async function startMadeUpServer(frames: Buffer[], answer = JSON.stringify(reservation)) {
  const http = createServer((_, response) => response.end(answer)).listen(0, "127.0.0.1");
  const sockets = new WebSocketServer({ server: http }).on("connection", (socket) => {
    socket.on("error", () => {});
    for (const frame of frames) socket.send(frame);
  });
  await once(http, "listening");
  onTestFinished(() => {
    for (const socket of sockets.clients) socket.terminate();
    http.close().closeAllConnections();
  });
  return `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
}

describe.each(ENGINES)("%s", (engine) => {
  it("gives an error for each kind of damaged frame, and plays on with a new socket", async () => {
    const game = await startFight(engine, (await startTestServer()).url);
    for (const [damage, frame] of Object.entries(DAMAGED)) {
      await expectBack(game, () => send(game, hex(frame)));
      expect(game.events("error").splice(0), damage).toEqual([expect.stringMatching(/damaged|decoded/)]);
    }
  });

  it("skips a frame of a kind that it does not know, even of 3 MB", async () => {
    const game = await startFight(engine, (await startTestServer()).url);
    await send(game, Buffer.alloc(3 << 20, 0x1e));
    await expectToSteer(game);
    expect([game.events("error"), game.events("status")]).toEqual([[], []]);
  });

  it("lives through real patches with bytes changed at random", async () => {
    const game = await startFight(engine, (await startTestServer({ dev: true })).url);
    expect(await game.session("dev", { boss: "busy", invulnerable: true })).toBeNull();
    const [client] = matchMaker.getLocalRoomById(await game.get("roomId")).clients;
    const random = seedrandom.alea("damage");
    const prototype = Object.getPrototypeOf(client);
    const { raw } = prototype;
    let changed = 0;
    const spy = vi.spyOn(prototype, "raw").mockImplementation(function (this: unknown, bytes, ...rest) {
      const frame = Buffer.from(bytes as Uint8Array);
      if (frame[0] === 0x8f && frame.length > 20 && random() < 0.3) {
        frame[9 + Math.floor(random() * (frame.length - 9))] = Math.floor(256 * random());
        changed++;
      }
      return raw.call(this, frame, ...rest);
    });
    onTestFinished(() => spy.mockRestore());
    for (let count = 1; count <= 50; count++)
      await game.waitFor(() => changed >= count || game.events("closed").length > 0);
    expect(game.events("error").length).toBeGreaterThan(0);
    expect(await game.get("scene")).toHaveProperty("tick");
  });

  it("fails a join whose answer or handshake is damaged", async () => {
    const [handshake = hex(""), state = hex("")] = FRAMES;
    const game = await startGame(engine, "http://127.0.0.1:1");
    for (const url of [
      await startMadeUpServer([], "<html>Sign in to this network</html>"),
      await startMadeUpServer([handshake.subarray(0, 500)]),
      await startMadeUpServer([state]),
      await startMadeUpServer([handshake, state.subarray(0, 103)]),
    ]) {
      await game.newClient(url);
      const failure = {
        reason: expect.stringMatching(/^(unavailable|unreachable)$/),
        message: expect.stringMatching(/\w\.$/),
      };
      await expect(game.client("quickPlay", {})).rejects.toMatchObject(failure);
    }
  });
});
