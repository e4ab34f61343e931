import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";
import { SignJWT, UnsecuredJWT } from "jose";
import { Webhook } from "standardwebhooks";
import { describe, expect, it, onTestFinished } from "vitest";
import { freePort } from "../../scripts/free-port.ts";
import type { ResultNotice, RunResult } from "../../src/schema/index.ts";
import { labelOf, type SettingName, variableOf } from "../../src/server/settings/index.ts";
import { poll } from "../server/raw.ts";
import { BAD_SETTINGS } from "../server/setting-examples.ts";
import {
  begin,
  expectPlaying,
  packWithHook,
  scratchFolder,
  serve,
  spawnServe,
  TICKET_SECRET,
} from "../support/process.ts";
import { FIRE_NORTH, hold, until } from "../support/server.ts";

const WEBHOOK_SECRET = `whsec_${Buffer.alloc(32, 7).toString("base64")}`;

/** A studio's backend. `accepted` holds only what it acknowledged, with a good signature. */
async function startReceiver() {
  const port = await freePort();
  const accepted: { webhookId: unknown; result: RunResult }[] = [];
  const receiver = { misbehave: undefined as ((response: ServerResponse) => void) | undefined, requests: 0 };
  const http = createServer(async (request, response) => {
    const body = await text(request);
    receiver.requests++;
    if (receiver.misbehave) return receiver.misbehave(response);
    const { data } = new Webhook(WEBHOOK_SECRET).verify(body, request.headers as Record<string, string>) as never;
    accepted.push({ webhookId: request.headers["webhook-id"], result: data });
    response.end();
  });
  onTestFinished(() => http.close().closeAllConnections());
  const listen = () => http.listening || once(http.listen(port, "127.0.0.1"), "listening");
  const flags = [
    "--data",
    scratchFolder(),
    "--webhook-url",
    `http://127.0.0.1:${port}/`,
    "--webhook-secret",
    WEBHOOK_SECRET,
  ];
  return Object.assign(receiver, { accepted, listen, flags });
}

describe("starting", () => {
  it("names every bad setting, and exits", async () => {
    const env = Object.fromEntries(Object.entries(BAD_SETTINGS).map(([name, value]) => [variableOf(name), value]));
    const { exited, output } = spawnServe([], env);
    expect(await exited).toBe(1);
    const named = output.stderr
      .trim()
      .split("\n")
      .map((line) => line.split(":")[0]);
    expect(named.sort()).toEqual((Object.keys(BAD_SETTINGS) as SettingName[]).map(labelOf).sort());
  });

  it("takes PORT, and says in one line that a port or a data folder is in use", async () => {
    const [port, data] = [`${await freePort()}`, scratchFolder()];
    expect((await serve(["--data", data], { PORT: port })).url).toBe(`http://127.0.0.1:${port}`);
    const [samePort, sameData] = [spawnServe(["--port", port]), spawnServe(["--data", data])];
    expect([await samePort.exited, await sameData.exited]).toEqual([1, 1]);
    expect(samePort.output.stderr).toMatch(/^--port \(BOSSROOM_PORT\): .*already in use\n$/);
    expect(sameData.output.stderr).toMatch(/^--data \(BOSSROOM_DATA\): Another server is using .*\n$/);
  });
});

it("refuses wrong, expired, unsigned and other-room tickets, and every admin route without its key", async () => {
  const server = await serve(["--ticket-secret", TICKET_SECRET, "--data", scratchFolder()]);
  const [roomId, otherRoom] = [await server.order(), await server.order()];
  const sign = (claims: object, expiry = "1h", secret = TICKET_SECRET) =>
    new SignJWT({ sub: "ada", ...claims })
      .setProtectedHeader({ alg: "HS256" })
      .setExpirationTime(expiry)
      .sign(Buffer.from(secret));
  const refusals: [string | undefined, number, string][] = [
    [undefined, 401, "needs a ticket"],
    [await sign({}, "1h", "another secret, just as long as ours"), 401, "signature is wrong"],
    [await sign({}, "-1h"), 401, "expired"],
    [new UnsecuredJWT({ sub: "ada" }).setExpirationTime("1h").encode(), 401, "must be signed"],
    [await sign({ room: otherRoom }), 403, "another room"],
  ];
  for (const [ticket, code, why] of refusals)
    await expect(server.enter(roomId, ticket)).rejects.toMatchObject({ code, message: expect.stringContaining(why) });
  const player = await begin(await server.enter(roomId, await sign({ room: roomId })));

  const paths: Record<string, object> = JSON.parse(readFileSync("docs/openapi.json", "utf8")).paths;
  const routes = Object.entries(paths).flatMap(([route, methods]) =>
    Object.keys(methods)
      .filter((method) => method !== "parameters")
      .map((method) => [method.toUpperCase(), route.replace(/^\/api/, "").replace(/\{\w+\}/, roomId)] as const),
  );
  expect(routes.length).toBeGreaterThanOrEqual(8);
  for (const [method, route] of routes) {
    for (const authorization of ["", "Bearer not-the-admin-key", `Bearer ${await sign({})}`])
      expect([route, (await server.api(method, route, undefined, { authorization })).status]).toEqual([route, 401]);
  }
  await expectPlaying(player);
});

describe("SIGKILL around the moment of victory", () => {
  it.each([
    ["down", undefined],
    ["slow", () => {}],
    ["answering 500", (response: ServerResponse) => response.writeHead(500).end()],
  ])("loses and doubles no result, with the receiver %s", async (_how, misbehave) => {
    const receiver = await startReceiver();
    receiver.misbehave = misbehave;
    if (misbehave) await receiver.listen();
    const server = await serve(receiver.flags);
    const fights = await Promise.all(Array.from({ length: 8 }, () => server.fight({ private: true, boss: "paper" })));
    const [early, unfinished, ...racing] = fights as [(typeof fights)[0], ...typeof fights];
    hold(early.room, FIRE_NORTH);
    await until(() => early.messages.result?.length && (receiver.requests > 0 || !misbehave));
    // The kill comes as the first of these sees its victory, with the others a few ticks to either side of theirs.
    for (const [index, { room }] of racing.entries()) {
      room.onStateChange(({ phase }) => phase === "victory" && server.signal("SIGKILL"));
      hold(room, FIRE_NORTH);
      const { tick } = room.state;
      if (index % 2 === 1) await until(() => room.state.tick > tick || !server.isRunning());
    }
    await Promise.all([server.exited, ...fights.map(({ closed }) => closed)]);

    receiver.misbehave = undefined;
    await receiver.listen();
    const restarted = await serve(receiver.flags);
    await poll(async () => (await restarted.metric("bossroom_webhook_backlog")) === 0);
    const { accepted } = receiver;
    expect(accepted.map(({ result }) => result.roomId).sort()).toEqual(fights.map(({ room }) => room.roomId).sort());
    for (const notice of fights.flatMap(({ messages }) => messages.result as ResultNotice[])) {
      expect(notice).toMatchObject({ saved: true, result: { outcome: "victory" } });
      expect(accepted).toContainEqual({ webhookId: notice.result.id, result: notice.result });
    }
    expect(accepted.find(({ result }) => result.roomId === unfinished?.room.roomId)?.result).toMatchObject({
      outcome: "aborted",
      reason: "The server stopped unexpectedly.",
    });
  });
});

describe("SIGTERM", () => {
  it("lets a fight be won, through a reconnection, delivers its result, and then exits", async () => {
    const receiver = await startReceiver();
    await receiver.listen();
    const server = await serve(receiver.flags);
    const [dropped, idler] = [await server.fight({ boss: "paper" }), await server.play()];
    server.signal("SIGTERM");
    await poll(async () => (await server.status("/readyz")) === 503);
    expect(await server.status("/healthz")).toBe(200);
    expect(await idler.closed).toBe(4001);
    await expect(server.play()).rejects.toMatchObject({ code: 503 });
    expect((await server.api("POST", "/rooms", {})).status).toBe(503);

    const { reconnectionToken } = dropped.room;
    await dropped.room.leave(false);
    const back = await server.join((sdk) => sdk.reconnect(reconnectionToken));
    hold(back.room, FIRE_NORTH);
    expect(await server.exited).toBe(0);
    expect(await back.closed).toBe(4001);
    expect(back.messages).toMatchObject({
      result: [{ saved: true, result: { outcome: "victory" } }],
      farewell: [{ reason: "shutdown" }],
    });
    expect(receiver.accepted).toMatchObject([{ result: { outcome: "victory" } }]);
  });

  it.each([
    ["at the deadline", "1", false],
    ["at a second signal", "600", true],
  ])("aborts a fight %s, and delivers that", async (_when, seconds, signalsTwice) => {
    const receiver = await startReceiver();
    await receiver.listen();
    const server = await serve([...receiver.flags, "--drain-seconds", seconds]);
    const { messages, closed } = await server.fight();
    server.signal("SIGTERM");
    await until(() => server.output.stderr.includes("draining"));
    if (signalsTwice) server.signal("SIGTERM");
    expect([await server.exited, await closed]).toEqual([0, 4001]);
    expect(messages.result).toMatchObject([{ saved: true, result: { outcome: "aborted" } }]);
    expect(receiver.accepted).toMatchObject([{ result: { outcome: "aborted" } }]);
  });
});

it("a process that is paused in the middle of a hook blames no room for it", async () => {
  const code = `
    function onUpdate({ fight }) {
      if (fight.tick !== 10) return;
      console.log("pausing");
      process.kill(process.pid, "SIGSTOP");
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
    }`;
  const server = await serve(packWithHook("pause", code));
  const player = await server.fight({ boss: "pause" });
  await server.waitFor(() => server.output.stdout.includes("pausing"));
  // The pause itself, at twice what a hook may take.
  await delay(2500);
  server.signal("SIGCONT");
  await expectPlaying(player, 30);
  expect(server.logs().filter(({ msg }) => msg === "room failed")).toEqual([]);
});

it("a hook that prints for ever is broken off between two lines, so the log goes on", async () => {
  const code = `
    // Nothing to read, and slow to write, as on a terminal.
    const { _write } = process.stderr;
    process.stderr._write = function (chunk, ...rest) {
      if (chunk.length === 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      _write.call(this, chunk, ...rest);
    };
    function onUpdate({ fight }) {
      while (fight.tick === 10) process.stderr.write("");
    }`;
  const server = await serve(packWithHook("chatty", code));
  await (await server.fight({ boss: "chatty" })).closed;
  await server.waitFor(() => server.logs().some(({ hook }) => hook === 'onUpdate of the affix "chatty"'));
});
