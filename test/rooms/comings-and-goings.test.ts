import { matchMaker, Protocol } from "@colyseus/core";
import { describe, expect, it, vi } from "vitest";
import { Reporter } from "../../src/rooms/runs/reporter.ts";
import type { RunResult } from "../../src/schema/index.ts";
import { createLog } from "../../src/server/log.ts";
import { applyStatus } from "../../src/sim/combat/statuses.ts";
import { openSocket, reserve } from "../server/raw.ts";
import { roomContent, startTestServer, until } from "../support/server.ts";

const authenticate = (token: string | undefined) => (token ? { userId: token } : undefined);
const doomedPair = {
  id: "pair",
  minPlayers: 2,
  bodies: { core: { health: 9 } },
  phases: { only: { timeline: ["wipe"] } },
};

it("a run that 256 have passed through takes only them, and quick play goes elsewhere", async () => {
  const server = await startTestServer({ authenticate });
  const { room, hosted } = await server.fight({}, "stayer");
  await (await server.play({}, "ada")).room.leave();
  await until(() => hosted.party.roster.players.length === 1);
  for (let visitor = 3; visitor <= 256; visitor++)
    hosted.runs.current?.join(3, { id: `visitor ${visitor}`, name: "Visitor", ship: "scout" });
  const enter = (user: string) => server.join((sdk) => sdk.joinById(room.roomId), user);
  await expect(enter("newcomer")).rejects.toThrow("as many players as one can");
  const back = await enter("ada");
  await until(() => back.ship());
  expect((await server.play({}, "newcomer")).room.roomId).not.toBe(room.roomId);
  expect(hosted.runs.current?.result("aborted").players).toHaveLength(256);
});

describe("leaving and coming back gains nothing", () => {
  async function startWithTwo(options = {}) {
    const server = await startTestServer({ authenticate, ...options });
    const stayer = await server.fight({}, "stayer");
    const ada = await server.play({}, "ada");
    await until(() => ada.ship());
    const { world } = stayer.hosted.runs.current?.simulation ?? expect.unreachable();
    return { server, stayer, ada, world, ship: world.ships[1] ?? expect.unreachable() };
  }

  it("not when someone else has taken the seat meanwhile", async () => {
    const { server, stayer, ada, ship } = await startWithTwo({ maxPlayers: 3 });
    const third = await server.play({}, "third");
    ship.hp = 10;
    await ada.room.leave();
    const newcomer = await server.play({}, "newcomer");
    await until(() => newcomer.seat() === "2");
    await third.room.leave();
    const back = await server.play({}, "ada");
    await until(() => back.seat() === "3" && stayer.room.state.ships.get("3")?.hull === 10);
  });

  it("and a newcomer gets an unused seat before another user's wreck", async () => {
    const { server, ada, ship } = await startWithTwo();
    ship.hp = 10;
    await ada.room.leave();
    const newcomer = await server.play({}, "newcomer");
    await until(() => newcomer.ship());
    expect([newcomer.seat(), newcomer.ship()?.hull]).toEqual(["3", 100]);
  });

  it("not by asking for another ship", async () => {
    const { server, ship } = await startWithTwo();
    ship.hp = 50;
    const again = await server.play({ ship: "hauler" }, "ada");
    const { tick } = again.room.state;
    await until(() => again.room.state.tick > tick + 4);
    expect(again.ship()?.toJSON()).toMatchObject({ hull: 50, maxHull: 100 });
  });

  it("not by waiting out a status", async () => {
    const { server, stayer, ada, world, ship } = await startWithTwo({
      content: roomContent([{ statuses: { slowed: { duration: 60 } } }]),
    });
    applyStatus(world, ship, "slowed", 1, { cause: "boss:dummy", side: "hostile", body: undefined, power: 1 });
    const endTick = ship.statuses[0]?.endTick ?? 0;
    await ada.room.leave();
    await until(() => !ship.present && stayer.room.state.tick > ship.leftTick + 10);
    await server.play({}, "ada");
    await until(() => ship.present);
    expect(ship.statuses[0]?.endTick).toBeGreaterThan(endTick + 10);
  });
});

it("a bot takes back the seat of a visitor who leaves, and gives it up again when they return", async () => {
  const server = await startTestServer({ bots: "novice" });
  const { room } = await server.fight();
  const visitors = [await server.play(), await server.play()];
  await until(() => room.state.seats.get("3")?.bot === false);
  for (const visitor of visitors) await visitor.room.leave();
  await until(() => room.state.seats.get("3")?.bot && room.state.ships.size === 4);
  const back = await server.play();
  expect(await until(back.seat)).toBe("3");
});

it("a result tells a dropped player from one who left and one who stayed, and comes after the phase", async () => {
  const server = await startTestServer();
  const stayer = await server.fight();
  const [dropper, leaver] = [await server.play(), await server.play()];
  await until(() => stayer.room.state.ships.size === 3);
  await Promise.all([dropper.room.leave(false), leaver.room.leave()]);
  await until(() => stayer.room.state.seats.get("2")?.connected === false && stayer.room.state.ships.size === 2);
  const announced = new Promise((resolve) =>
    stayer.room.onMessage("result", ({ result }) => resolve([stayer.room.state.phase, result.players])),
  );
  Object.assign(stayer.hosted.runs.current?.simulation.world.progress ?? {}, { isConceded: true });
  expect(await announced).toMatchObject([
    "victory",
    [
      { left: false, connected: true },
      { left: false, connected: false },
      { left: true, connected: false },
    ],
  ]);
});

it("a result that is announced while a socket is still joining reaches it once", async () => {
  let commit = () => {};
  const onResult = () =>
    new Promise<void>((resolve) => {
      commit = resolve;
    });
  const server = await startTestServer({ onResult });
  const { room, messages } = await server.fight({ boss: "reaper" });
  await until(() => room.state.phase === "defeat");
  const seat = await reserve(server.url, {}, `joinById/${room.roomId}`);
  const { socket, isServed } = await openSocket(server.url, seat, { acknowledge: false });
  const frames: Buffer[] = [];
  socket.on("message", (frame: Buffer) => frames.push(frame));
  commit();
  await until(() => messages.result?.length);
  socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
  await isServed();
  expect(frames.filter(([opcode]) => opcode === Protocol.ROOM_DATA)).toHaveLength(1);
});

it("a store that never answers leaves the result unsaved, and does not hold the room", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const announce = vi.fn();
  const reporter = new Reporter(() => new Promise(() => {}), createLog("silent"), announce);
  reporter.report({ id: "run" } as RunResult, { playerIds: [], hasReplay: false });
  reporter.release();
  await vi.advanceTimersByTimeAsync(10_000);
  vi.useRealTimers();
  await reporter.done;
  expect(announce).toHaveBeenCalledExactlyOnceWith({
    notice: { result: { id: "run", metadata: null }, saved: false },
    playerIds: [],
    hasReplay: false,
  });
});

describe("matchmaking", () => {
  it("keeps an ordered fight for its players when the first to arrive backs out", async () => {
    const server = await startTestServer({ authenticate });
    const { roomId } = await matchMaker.createRoom("boss", { plan: { allowedUsers: ["ada", "bo"] } });
    const first = await server.join((sdk) => sdk.joinById(roomId), "ada");
    await first.room.leave();
    const { steps } = first.hosted;
    await until(() => first.hosted.steps > steps + 45);
    expect((await server.join((sdk) => sdk.joinById(roomId), "bo")).room.roomId).toBe(roomId);
  });

  it("sends neither a user nor a spectator back to a run that is over", async () => {
    const server = await startTestServer({ authenticate });
    const lost = await server.fight({ boss: "reaper" }, "ada");
    await until(() => lost.room.state.phase === "defeat");
    await expect(server.play({ spectate: true }, "bo")).rejects.toMatchObject({ code: 404 });
    expect((await server.play({}, "ada")).room.roomId).not.toBe(lost.room.roomId);
  });

  it("finds company for a party that wants to play again but is too small", async () => {
    const server = await startTestServer({ content: roomContent([{ boss: doomedPair }]) });
    const [stayer, leaver] = [await server.play({ boss: "pair" }), await server.play({ boss: "pair" })];
    for (const { room } of [stayer, leaver]) room.send("ready");
    await until(() => stayer.room.state.phase === "defeat");
    await leaver.room.leave();
    stayer.room.send("ready");
    await until(() => stayer.hosted.metadata.queue);
    expect((await server.play({ boss: "pair" })).room.roomId).toBe(stayer.room.roomId);
  });

  it("closes a room in which only spectators are left", async () => {
    const server = await startTestServer();
    const { room } = await server.fight();
    const spectator = await server.play({ spectate: true });
    await room.leave();
    await spectator.closed;
    expect(spectator.messages).toMatchObject({
      result: [{ result: { outcome: "abandoned" } }],
      farewell: [{ reason: "closed" }],
    });
  });
});
