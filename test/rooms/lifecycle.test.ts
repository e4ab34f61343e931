import { describe, expect, it } from "vitest";
import type { RunResult } from "../../src/schema/index.ts";
import { defineAffix, SEALED_ARENA_HALF_SIZE, sealedArenaWalls } from "../../src/sim/index.ts";
import { countLiveWorlds } from "../../src/sim/physics.ts";
import { FIRE_NORTH, hold, roomContent, startTestServer, until } from "../support/server.ts";

describe("a room's life", () => {
  it("waits in the lobby, with no world, until everyone present is ready", async () => {
    const server = await startTestServer();
    const [ada, bo] = [await server.play({ name: "Ada" }), await server.play({ name: "Bo", ship: "hauler" })];
    ada.room.send("ready");
    await until(() => bo.room.state.seats.get("1")?.ready);
    expect(bo.room.state.phase).toBe("lobby");
    expect(bo.room.state.arena.state).toBe("none");
    expect(countLiveWorlds()).toBe(0);

    bo.room.send("ready");
    await until(() => ada.room.state.phase === "playing");
    expect([...ada.room.state.ships.values()].map(({ maxHull }) => maxHull)).toEqual([100, 300]);
    expect(countLiveWorlds()).toBe(1);
  });

  it("seals around four clients, and drops the walls for all of them when the boss dies", async () => {
    const server = await startTestServer({
      content: roomContent([{ rules: { victoryPause: 30 }, ships: { scout: { weapon: "gun", speed: 1000 } } }]),
    });
    const clients = await Promise.all([1, 2, 3, 4].map(() => server.play({ boss: "paper" })));
    const [first] = clients as [(typeof clients)[0]];
    for (const { room } of clients) room.send("ready");
    await until(() => clients.every(({ room }) => room.state.arena.state === "locked"));
    const { x, y } = first.room.state.arena;
    const { physics } = first.hosted.runs.current?.simulation.world ?? expect.unreachable();
    for (const { room } of clients) expect(room.state.arena.walls.toJSON()).toEqual(sealedArenaWalls(x, y));
    expect(physics.walls).toHaveLength(4);

    const controls = clients.map(({ room }) => hold(room, FIRE_NORTH));
    await until(() => clients.every(({ room }) => room.state.phase === "victory"));
    expect(physics.walls).toEqual([]);
    for (const { room } of clients) expect(room.state.arena.toJSON()).toMatchObject({ state: "none", walls: [] });
    for (const held of controls) held.moveX = 1;
    await until(() => clients.every(({ ship }) => (ship()?.x ?? 0) > x + SEALED_ARENA_HALF_SIZE + 100));
  });

  it("changes phase at once, sends the result only once it is stored, and plays again", async () => {
    let commit = () => {};
    const stored: RunResult[] = [];
    const onResult = (result: RunResult) =>
      new Promise<void>((resolve) => {
        stored.push(result);
        commit = resolve;
      });
    const server = await startTestServer({ onResult });
    const { room, messages } = await server.fight({ boss: "reaper", name: "Ada" });
    await until(() => room.state.phase === "defeat");
    // Whatever was sent with that patch comes before this answer.
    await room.request("ready", false);
    expect(messages.result).toEqual([]);
    commit();
    await until(() => messages.result?.length);
    expect(messages.result).toEqual([{ result: stored[0], saved: true }]);
    expect(stored[0]).toMatchObject({
      outcome: "defeat",
      players: [{ name: "Ada", left: false, downs: [{ cause: "boss:reaper" }] }],
    });

    room.send("ready");
    await until(() => stored.length === 2);
    commit();
    expect(room.state.run).toBe(2);
    expect(stored[1]?.id).not.toBe(stored[0]?.id);
    expect(stored[1]?.seed).not.toBe(stored[0]?.seed);
  });

  it("marks a result unsaved when storing it fails", async () => {
    const server = await startTestServer({ onResult: () => Promise.reject(new Error("disk full")) });
    const { messages } = await server.fight({ boss: "reaper" });
    await until(() => messages.result?.length);
    expect(messages.result).toMatchObject([{ saved: false, result: { outcome: "defeat" } }]);
  });

  it("holds a boss back until the party is large enough, and counts bots", async () => {
    const server = await startTestServer();
    const { room } = await server.play({ boss: "pair" });
    room.send("ready");
    await until(() => room.state.seats.get("1")?.ready);
    expect(room.state.toJSON()).toMatchObject({ phase: "lobby", lobby: { minPlayers: 2 } });
    room.send("addBot");
    await until(() => room.state.phase === "playing");
  });
});

describe("however a room ends, its world is freed", () => {
  const cursed = (onUpdate: () => void) => {
    const affix = defineAffix({ id: "cursed", name: "Cursed", priority: 1, onUpdate });
    return roomContent([{ boss: { id: "dummy", bodies: { core: { health: 100, affixes: ["cursed"] } } } }], [affix]);
  };
  const start = async (options = {}, joinOptions = {}) => {
    const results: RunResult[] = [];
    const server = await startTestServer({
      onResult: (result) => void results.push(result),
      reconnectSeconds: 1,
      ...options,
    });
    const client = await server.fight(joinOptions);
    const expectEnd = async (outcome: string) => {
      await until(() => countLiveWorlds() === 0 && results.length > 0);
      expect(results.map((result) => result.outcome)).toEqual([outcome]);
    };
    return { ...client, server, expectEnd };
  };

  it("after the victory period", async () => {
    const { room, expectEnd } = await start({}, { boss: "paper" });
    hold(room, FIRE_NORTH);
    await expectEnd("victory");
  });

  it("on defeat", async () => (await start({}, { boss: "reaper" })).expectEnd("defeat"));

  it("when the last player leaves, even with bots still flying", async () => {
    const { room, server, expectEnd } = await start({ bots: "novice" });
    await room.leave();
    await expectEnd("abandoned");
    await until(() => server.service.rooms.size === 0);
  });

  it("when only a spectator is left", async () => {
    const { room, server, expectEnd } = await start({ bots: "novice" });
    const spectator = await server.play({ spectate: true });
    await room.leave();
    await expectEnd("abandoned");
    await until(() => spectator.room.state.arena.state === "none");
  });

  it("when a dropped player does not come back", async () => {
    const { room, expectEnd } = await start();
    await room.leave(false);
    await expectEnd("abandoned");
  });

  it("when the server closes", async () => {
    const { server, messages, closed, expectEnd } = await start();
    await server.close();
    await expectEnd("aborted");
    expect(await closed).toBe(4001);
    expect(messages).toMatchObject({
      result: [{ result: { outcome: "aborted" } }],
      farewell: [{ reason: "shutdown" }],
    });
  });

  it("when a hook throws, which ends no other room and tells players nothing of the code", async () => {
    let isArmed = false;
    const content = cursed(() => {
      if (isArmed) throw new Error("secret detail");
    });
    const { server, messages, closed } = await start({ content });
    const bystander = await server.fight({ boss: "busy" });
    isArmed = true;
    await closed;
    expect(messages).toMatchObject({ result: [{ result: { outcome: "aborted" } }], farewell: [{ reason: "fault" }] });
    expect(JSON.stringify(messages)).not.toContain("secret");
    const { tick } = bystander.room.state;
    await until(() => bystander.room.state.tick > tick + 10);
    expect(countLiveWorlds()).toBe(1);
  });
});
