import type { Socket } from "node:net";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { BossroomClient, type ClientOptions, type Session } from "../../src/client/index.ts";
import { distance } from "../../src/motion/index.ts";
import { startTestServer, until } from "../support/server.ts";
import { hostOf, memoryStorage, record, screenOf, startFight, startLink, trueShip, unload } from "./play.ts";

async function startOverLink(options: ClientOptions = {}) {
  const server = await startTestServer();
  const link = await startLink(server.url);
  const storage = memoryStorage();
  const reload = () => new BossroomClient(link.url, { storage, ...options });
  const session = await startFight(reload());
  return {
    server,
    link,
    storage,
    reload,
    session,
    statuses: record(session, "status"),
    closures: record(session, "closed"),
  };
}

/** It is the ship with this scar, it answers the controls, and they are predicted right. */
async function expectToFly(session: Session, hull: number) {
  const { press, ship, confirmed } = screenOf(session);
  const start = ship();
  press(3, { moveX: 1 });
  const predicted = ship();
  const shown = await confirmed(ship);
  expect(shown).toMatchObject({ id: 1, hull });
  expect(trueShip(session).x).toBeGreaterThan(start.x);
  expect(distance(shown, predicted)).toBeLessThan(0.5);
}

describe("by itself", () => {
  it("gets the same ship back after a drop in the first second, and after the next, without a word on the console", async () => {
    const { link, session, statuses } = await startOverLink();
    const chatter = (["log", "info", "warn", "error"] as const).map((level) => vi.spyOn(console, level));
    onTestFinished(() => void vi.restoreAllMocks());
    const repeats = [record(session, "runStarted"), record(session, "arenaSealed")];
    trueShip(session).hp = 77;
    for (const drops of [1, 2]) {
      // Lost with the socket, so they must not be predicted on top of the next one's.
      screenOf(session).press(5, { moveY: 1 });
      link.cut();
      await until(() => statuses.length === 2 * drops);
    }
    expect(statuses).toEqual(["reconnecting", "connected", "reconnecting", "connected"]);
    await expectToFly(session, 77);
    expect([...repeats.flat(), ...chatter.flatMap(({ mock }) => mock.calls)]).toEqual([]);
  });

  it("notices a link that has gone silent without closing, before the server does", async () => {
    const { session, statuses } = await startOverLink();
    const host = hostOf(session);
    const onDrop = vi.spyOn(host, "onDrop");
    const dropsWhenNoticed: number[] = [];
    session.on("status", () => dropsWhenNoticed.push(onDrop.mock.calls.length));
    const { _socket: socket } = (host.clients[0] ?? expect.unreachable()).ref as unknown as { _socket: Socket };
    Object.assign(socket.pause(), { write: () => true });
    onTestFinished(() => void socket.destroy());
    trueShip(session).hp = 77;
    await until(() => statuses.length === 2);
    expect([statuses, dropsWhenNoticed[0]]).toEqual([["reconnecting", "connected"], 0]);
    await expectToFly(session, 77);
  });

  it("does not tell of a result again", async () => {
    const link = await startLink((await startTestServer()).url);
    const session = await startFight(new BossroomClient(link.url), { boss: "reaper" });
    await until(() => session.result);
    const [results, statuses] = [record(session, "result"), record(session, "status")];
    link.cut();
    await until(() => statuses.length === 2);
    // Its answer comes after whatever the server sends to someone who is back.
    await session.ready(false);
    expect(results).toEqual([]);
  });

  it("gives up at once when the seat is gone", async () => {
    const { link, storage, session, closures } = await startOverLink();
    const host = hostOf(session);
    link.cut();
    host.kick({ seat: "1" });
    await until(() => closures.length > 0);
    expect(closures).toEqual([{ reason: "lost", message: "The connection to the server was lost." }]);
    expect(storage.items.size).toBe(0);
  });

  it("gives up in the end when the server cannot be reached", async () => {
    const { link, statuses, closures } = await startOverLink({ reconnectSeconds: 0.2 });
    await link.close();
    await until(() => closures.length > 0);
    expect([statuses, closures]).toMatchObject([["reconnecting", "closed"], [{ reason: "lost" }]]);
  });

  it("leaving meanwhile closes at once, and still frees the seat", async () => {
    const { server, link, storage, session, statuses, closures } = await startOverLink();
    const { room: friend } = await server.play();
    await until(() => friend.state.seats.size === 2);
    const left = new Promise((resolve) => session.on("status", () => resolve(session.leave())));
    link.cut();
    await left;
    expect(closures).toMatchObject([{ reason: "left" }]);
    // Left to lapse, the seat would outlast this wait.
    await vi.waitUntil(() => friend.state.seats.size === 1, { timeout: 20_000, interval: 5 });
    expect([statuses, storage.items.size]).toEqual([["reconnecting", "closed"], 0]);
  });
});

describe("resume()", () => {
  it("gets the same ship back after a reload, though the old page's socket is still open", async () => {
    const { storage, reload, session, closures } = await startOverLink();
    trueShip(session).hp = 77;
    const resumed = (await reload().resume()) ?? expect.unreachable();
    await until(() => closures.length > 0);
    await expectToFly(resumed, 77);
    expect(closures).toEqual([{ reason: "replaced", message: "You joined from somewhere else." }]);
    expect([...storage.items.values()]).toEqual([expect.stringContaining(resumed.room.sessionId)]);
    await resumed.leave();
    expect(await reload().resume()).toBeUndefined();
  });

  it("works after the page's socket has closed, and after a reconnection", async () => {
    const { link, storage, reload, session, statuses } = await startOverLink();
    link.cut();
    await until(() => statuses.length === 2);
    const ship = trueShip(session);
    await unload(session, storage);
    expect(trueShip((await reload().resume()) ?? expect.unreachable())).toBe(ship);
  });

  it("has nothing to go back to if the storage is full, which does not stop the join", async () => {
    const setItem = () => {
      throw new Error("The quota has been exceeded.");
    };
    const { session, reload } = await startOverLink({ storage: { ...memoryStorage(), setItem } });
    expect([session.status, await reload().resume()]).toEqual(["connected", undefined]);
  });

  it("brings a spectator back as a spectator", async () => {
    const { reload, session } = await startOverLink();
    await reload().spectate();
    expect(await reload().resume()).toMatchObject({ roomId: session.roomId, seat: undefined, status: "connected" });
  });

  it("forgets a seat that is gone, and keeps one that it only cannot reach", async () => {
    const { link, storage, reload, session } = await startOverLink();
    const [[key, value] = ["", ""]] = storage.items;
    await session.leave();
    storage.setItem(key, value);
    expect([await reload().resume(), storage.items.size]).toEqual([undefined, 0]);
    storage.setItem(key, value);
    await link.close();
    await expect(reload().resume()).rejects.toMatchObject({ reason: "unreachable" });
    expect(storage.items.size).toBe(1);
  });
});
