import { readFile } from "node:fs/promises";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { openReplay } from "../../src/replay/format/index.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import type { Identity } from "../../src/rooms/joining/identity.ts";
import type { ServerOptions } from "../../src/server/create-server.ts";
import { scratchFolder } from "../support/replay.ts";
import { roomContent, startTestServer, until } from "../support/server.ts";

const ADMIN_KEY = "a key for this test alone";
const NEW = { protocol: 2 };
const bodies = { core: { health: 1e6, at: { y: -300 } } };
const meters = { heat: { max: 9, shown: true } };
const level = (...boss: string[]) => ({ kind: "boss", boss });

/** `gauge` and `glow` need protocol 2, and so do the ship `tamer` and the ability `call`. */
const PACK = [
  { boss: { id: "gauge", bodies, meters } },
  { boss: { id: "glow", bodies, meters, phases: { only: { timeline: ["win"] } } } },
  { boss: { id: "brief", bodies, phases: { only: { timeline: ["win"] } } } },
  { boss: { id: "duo", minPlayers: 2, bodies } },
  {
    enemies: { pet: { health: 5, side: "party" } },
    abilities: { call: { pattern: "summon", spawn: { enemy: "pet" } } },
    ships: { tamer: { weapon: "gun", abilities: ["call"] } },
    runs: {
      either: { levels: [level("gauge", "dummy")] },
      crowd: { levels: [level("gauge", "duo")] },
      ahead: { levels: [level("dummy"), level("gauge", "paper")] },
      behind: { levels: [level("glow"), level("dummy")] },
      many: { levels: Array.from({ length: 8 }, () => level("glow", "brief")) },
      metered: { meters, levels: [level("dummy")] },
    },
    rules: { victoryPause: 0.1 },
  },
];

async function start(options: ServerOptions = {}) {
  const server = await startTestServer({ content: roomContent(PACK), ...options });
  const byId = (roomId: string, joinOptions: object = {}, token?: string) =>
    server.join((sdk) => sdk.joinById(roomId, joinOptions), token);
  const order = async (fight: object) => {
    const headers = { authorization: `Bearer ${ADMIN_KEY}`, "content-type": "application/json" };
    const response = await fetch(`${server.url}/api/rooms`, { method: "POST", headers, body: JSON.stringify(fight) });
    return ((await response.json()) as { roomId: string }).roomId;
  };
  return { ...server, byId, order };
}

const refused = (joining: Promise<unknown>, words: string) =>
  expect(joining).rejects.toMatchObject({ code: 403, message: expect.stringContaining(words) });
const declined = (asking: Promise<unknown>, words: string) =>
  expect(asking).rejects.toMatchObject({ reason: expect.stringContaining(words) });
const GAUGE = 'the boss "gauge" has a meter that is shown, which needs protocol 2';

describe("a protocol 1 client", () => {
  it("is refused a boss, a mode or a ship that needs more, and no room is made", async () => {
    const server = await start();
    await refused(server.play({ boss: "gauge" }), GAUGE);
    await refused(server.play({ boss: "gauge", private: true, protocol: 1 }), GAUGE);
    await refused(server.play({ mode: "metered" }), 'the mode "metered" has a meter');
    await refused(server.play({ mode: "behind" }), 'the mode "behind" has a meter');
    await refused(server.play({ ship: "tamer" }), 'the ship "tamer" has an ally');
    expect(server.service.rooms.size).toBe(0);
  });

  it("is refused such a room by code, id and order, and as a spectator", async () => {
    const server = await start({ adminKey: ADMIN_KEY });
    const { room: party } = await server.play({ ...NEW, boss: "gauge", private: true });
    const { room: open } = await server.play({ ...NEW, boss: "gauge" });
    const ordered = await server.order({ boss: "gauge" });
    const { code } = party.state.lobby;
    for (const spectate of [false, true]) {
      await refused(server.play({ code, spectate }), GAUGE);
      for (const roomId of [open.roomId, ordered]) await refused(server.byId(roomId, { spectate }), GAUGE);
    }
    await refused(server.play({ spectate: true }), GAUGE);
    await expect(server.byId(party.roomId)).rejects.toThrow("private party");
    expect(await (await fetch(`${server.url}/invite?code=${code}`)).json()).toEqual({ open: true });
    expect((await server.byId(ordered, NEW)).room.roomId).toBe(ordered);

    const { room: plain } = await server.play(NEW);
    expect((await server.play({ spectate: true })).room.roomId).toBe(plain.roomId);
  });

  it.each([
    ["ahead", "gauge"],
    ["behind", "glow"],
  ])("is refused a run of %s that newer clients began", async (mode, boss) => {
    const server = await start();
    const { room } = await server.fight({ ...NEW, mode });
    await until(() => [...server.service.content.bosses.keys()][room.state.boss.kind] === "dummy");
    for (const spectate of [false, true]) await refused(server.byId(room.roomId, { spectate }), `the boss "${boss}"`);
  });

  it("is sent by quick play past a run that it cannot play, and into one that it can", async () => {
    const server = await start();
    const barred = await server.fight({ ...NEW, mode: "ahead" });
    expect((await server.play({ ...NEW, mode: "ahead" })).room.roomId).toBe(barred.room.roomId);
    expect((await server.play({ mode: "ahead" })).room.roomId).not.toBe(barred.room.roomId);

    const open = await server.fight({ ...NEW, mode: "ahead", boss: "paper" });
    const late = await server.play({ mode: "ahead", boss: "paper" });
    expect(late.room.roomId).toBe(open.room.roomId);
    await until(late.ship);
  });

  it("narrows the draw of bosses, in a replay that verifies", async () => {
    const data = await scratchFolder();
    const server = await start({ data, adminKey: ADMIN_KEY });
    const playThrough = async (...clients: object[]) => {
      const roomId = await server.order({ mode: "many", seed: "fixed" });
      const players = await Promise.all(clients.map((options) => server.byId(roomId, options)));
      for (const { room } of players) room.send("ready");
      const notice = await until(() => players[0]?.messages.result?.[0]);
      return (notice as { result: { bossesKilled: string[]; replay: string } }).result;
    };
    expect((await playThrough(NEW)).bossesKilled).toContain("glow");
    const mixed = await playThrough(NEW, {});
    expect(mixed.bossesKilled).toEqual(Array(8).fill("brief"));

    await server.close();
    const replay = await openReplay(await readFile(path.join(data, "replays", mixed.replay)));
    expect(replay.header.options.protocol).toBe(1);
    expect(await verifyReplay(replay)).toMatchObject({ status: "verified" });
  });

  it("makes the party as large as the bosses that are left need, for as long as it stays", async () => {
    const server = await start();
    const { room } = await server.play({ ...NEW, mode: "crowd" });
    expect(room.state.lobby.minPlayers).toBe(1);
    const old = await server.play({ mode: "crowd" });
    await until(() => room.state.lobby.minPlayers === 2);
    await old.room.leave();
    await until(() => room.state.lobby.minPlayers === 1);
  });

  it.each([false, true])("narrows the party's choices until it leaves (spectating: %s)", async (spectate) => {
    const server = await start();
    const { room } = await server.play({ ...NEW, private: true });
    const { code } = room.state.lobby;
    const old = await server.play({ code, spectate });
    await declined(room.request("chooseFight", { boss: "gauge" }), GAUGE);
    await declined(room.request("chooseFight", { mode: "metered" }), "Someone in this room");
    await declined(room.request("ship", "tamer"), 'the ship "tamer"');
    await declined(room.request("addBot", { ship: "tamer" }), 'the ship "tamer"');
    await declined(
      spectate ? old.room.request("takeSeat", { ship: "tamer" }) : old.room.request("ship", "tamer"),
      "Your game",
    );
    await refused(server.play({ ...NEW, code, ship: "tamer" }), "Someone in this room");
    await room.request("chooseFight", { mode: "either" });

    await old.room.leave();
    await until(() => room.state.seats.size + room.state.lobby.spectators === 1);
    await room.request("ship", "tamer");
    await refused(server.play({ code, spectate }), 'the ship "tamer"');
    await room.request("chooseFight", { boss: "gauge" });
  });

  it("keeps bots to the ships that it can show", async () => {
    const server = await start({ bots: "novice" });
    const shipsWith = async (options: object) => {
      const { state } = (await server.fight({ ...options, private: true })).room;
      await until(() => state.ships.size === 4);
      return new Set(Array.from(state.ships.values(), ({ kind }) => [...server.service.content.ships.keys()][kind]));
    };
    expect(await shipsWith({})).toEqual(new Set(["scout", "hauler"]));
    expect(await shipsWith(NEW)).toEqual(new Set(["scout", "hauler", "tamer"]));
  });

  it("gets the first ship that it can show, and is refused if there is none", async () => {
    const needing = { weapon: "gun", meters };
    const server = await start({ content: roomContent([{ ships: { scout: needing } }]) });
    const { room, ship } = await server.fight();
    expect(room.state.catalogue.ships[(await until(ship)).kind]?.id).toBe("hauler");
    await server.close();
    const strict = await start({ content: roomContent([{ ships: { scout: needing, hauler: needing } }]) });
    await refused(strict.play(), 'the ship "scout"');
  });

  it("is kept apart from a loadout that needs more, even after its owner has left the run", async () => {
    const authenticate = (token = ""): Identity => ({
      userId: token,
      ...(token.startsWith("tamer") && { loadout: { abilities: ["call"] } }),
    });
    const server = await start({ authenticate });
    await refused(server.play({}, "tamer"), 'the ability "call" has an ally');
    const old = await server.play({}, "old");
    await refused(server.byId(old.room.roomId, NEW, "tamer"), "Someone in this room");
    const tamer = await server.fight(NEW, "tamer");
    expect(tamer.room.roomId).not.toBe(old.room.roomId);

    const friend = await server.fight(NEW, "friend");
    expect(friend.room.roomId).toBe(tamer.room.roomId);
    await until(friend.ship);
    await tamer.room.leave();
    await until(() => friend.room.state.seats.size === 1);
    await refused(server.byId(friend.room.roomId, {}, "late"), 'the ability "call"');
  });

  it("is told why when a reload makes its fight need more", async () => {
    const server = await start({ dev: true });
    const [old, newer] = [await server.play(), await server.play(NEW)];
    server.service.content = roomContent([{ boss: { id: "dummy", bodies, meters } }]);
    await old.closed;
    expect(old.messages.farewell).toEqual([{ reason: "kicked", message: expect.stringContaining("a meter") }]);
    await until(() => newer.room.state.seats.size === 1);
  });
});

it("quick play puts a ship that needs protocol 2 with other newer clients", async () => {
  const server = await start();
  const first = await server.play(NEW);
  expect((await server.play({ ...NEW, ship: "tamer" })).room.roomId).toBe(first.room.roomId);
  const rush = await Promise.all([1, 2, 3].map(() => server.play({ ...NEW, boss: "gauge" })));
  expect(new Set(rush.map(({ room }) => room.roomId)).size).toBe(1);
});
