import { writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { Protocol } from "@colyseus/core";
import { describe, expect, it } from "vitest";
import { openSocket, poll, reserve } from "../server/raw.ts";
import { expectPlaying, scratchFolder, serve } from "../support/process.ts";
import { until } from "../support/server.ts";
import { startCluster } from "./cluster.ts";

const HOUR_MS = 3_600_000;
/** Colyseus keeps a reservation this long, and the other limits are set to match. */
const SECONDS = 8;
/** A busy machine must not be what refuses a room. */
const ANY_LOAD = ["--max-load", "0"];

/** A server whose own `Date` steps at each call of `step`. It is replaced before any library can keep the real one. */
async function serveWithSteps(hours: number, flags: string[]) {
  const file = path.join(scratchFolder(), "clock.mjs");
  writeFileSync(
    file,
    `const realNow = Date.now;
    let steps = 0;
    Date.now = () => realNow() + steps * ${hours * HOUR_MS};
    globalThis.Date = new Proxy(Date, {
      construct: (Real, args, Derived) => Reflect.construct(Real, args.length > 0 ? args : [Date.now()], Derived),
    });
    process.on("SIGUSR2", () => console.log("step", ++steps));`,
  );
  const server = await serve(flags, { NODE_OPTIONS: `--import=${pathToFileURL(file)}` });
  let steps = 0;
  const step = () => {
    const line = `step ${++steps}`;
    server.signal("SIGUSR2");
    return server.waitFor(() => server.output.stdout.includes(line));
  };
  return { ...server, step };
}

/** A limit that went by the wall clock would end at once, or outlast the test. */
async function expectToTake(seconds: number, startMs: number, what: string, ending: Promise<unknown>) {
  await ending;
  expect(performance.now() - startMs, what).toBeGreaterThan((seconds - 1) * 1000);
}

it.each([-5, 5])("when a server's clock steps by %d hours, every limit keeps its length", async (hours) => {
  const limits = ["reconnect", "idle", "countdown"].flatMap((name) => [`--${name}-seconds`, `${SECONDS}`]);
  const others = ["--drain-seconds", "3", "--rooms-per-minute", "4"];
  const server = await serveWithSteps(hours, [
    ...ANY_LOAD,
    ...limits,
    ...others,
    "--max-players",
    "3",
    "--intro-seconds",
    "0",
  ]);
  const { url } = server;
  const [host, stayer] = [await server.fight({ private: true }), await server.fight({ private: true })];
  const codeOf = ({ room }: typeof host) => ({ code: room.state.lobby.code });
  const [returning, leaving] = [await server.play(codeOf(host)), await server.play(codeOf(host))];
  const takeSeat = () => reserve(url, codeOf(stayer));
  const makeFifthRoom = async () => (await reserve(url, { private: true })).status;

  const startMs = performance.now();
  const idler = await server.play({ private: true });
  const [ready] = [await server.play({ protocol: 2 }), await server.play({ protocol: 2 })];
  const order = await server.order({ waitFor: { players: 2, seconds: SECONDS } });
  ready.room.send("ready");
  const { reconnectionToken } = returning.room;
  await Promise.all([returning.room.leave(false), leaving.room.leave(false)]);
  const [reservation] = [await takeSeat(), await takeSeat()];
  expect(await makeFifthRoom()).toBe(429);
  await server.step();

  expect(await makeFifthRoom()).toBe(429);
  await server.join((sdk) => sdk.reconnect(reconnectionToken));
  const flooder = await openSocket(url, reservation);
  // In all, more messages than are allowed in one second.
  const sendSteadily = async () => {
    for (let batch = 0; batch < 8; batch++) {
      for (let count = 0; count < 50; count++) stayer.room.send("stay");
      await expectPlaying(stayer, 12);
    }
  };
  await Promise.all([
    sendSteadily(),
    ...Object.entries({
      reconnection: until(() => host.room.state.seats.size === 2),
      reservation: poll(async () => (await takeSeat()).status === 200),
      countdown: until(() => ready.room.state.run > 0),
      idle: idler.closed,
      order: poll(async () => (await server.api("GET", `/rooms/${order}`)).status === 404),
    }).map(([what, ending]) => expectToTake(SECONDS, startMs, what, ending)),
  ]);
  expect(await flooder.isServed()).toBe(true);
  for (let count = 0; count < 1000; count++) flooder.socket.send(Uint8Array.of(Protocol.PING));
  expect(await flooder.closed).toBe(4002);

  const drainMs = performance.now();
  server.signal("SIGTERM");
  await until(() => server.logs().some(({ msg }) => msg === "draining"));
  await server.step();
  await expectToTake(3, drainMs, "drain", stayer.closed);
  expect(await server.exited).toBe(0);
  expect(Math.round((server.logs().at(-1).time - Date.now()) / HOUR_MS)).toBe(2 * hours);
});

// A key expires at a time on Redis's clock, so moving that time does to it what a step does.
describe("when Redis's clock steps", () => {
  it("back, a process that has stalled is still unlisted", async () => {
    const { redis, b, startTwoFights } = await startCluster(ANY_LOAD);
    const { onA } = await startTwoFights();
    b.signal("SIGSTOP");
    await poll(async () => {
      await redis.client.pexpire(`bossroom:process:${b.processId}`, 5 * HOUR_MS);
      return (await redis.listed()).length === 1;
    });
    expect(await redis.listed()).toEqual([onA.room.roomId]);
  });

  it("forward, rooms are still made, and none is unlisted", async () => {
    const { redis, a, b, startTwoFights } = await startCluster(ANY_LOAD);
    await startTwoFights();
    for (let count = 0; count < 3; count++) {
      await redis.client.del([a, b].map(({ processId }) => `bossroom:process:${processId}`));
      await a.order();
    }
    expect(await redis.listed()).toHaveLength(5);
  });
});
