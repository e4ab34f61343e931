import type { Room } from "@colyseus/sdk";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import type { BossRoomState } from "../../src/schema/index.ts";
import { until } from "../support/server.ts";
import { startLink } from "./link.ts";
import { type Package, RELEASES, WORKING_COPY } from "./packages.ts";
import { clientOf, FIRE_NORTH, play, watchWarnings } from "./player.ts";
import { heroPackFlags, roomPackFlags, serve } from "./server.ts";

type StockRoom = Room<unknown, BossRoomState>;
type Picture = Record<string, unknown>;

const TICKS_COMPARED_PER_STAGE = 30;
const FIGHTS = [
  {
    boss: "busy",
    flags: roomPackFlags,
    filled: ["ships", "enemies", "terrain", "volleys", "beams", "zones", "cues"],
  },
  { boss: "broodmother", flags: () => [], filled: ["ships", "enemies", "volleys"] },
  { boss: "gate", flags: heroPackFlags, filled: ["catalogue", "ships", "enemies", "volleys"] },
];

/** A copy of a state as plain data, with only the fields that the release's classes have. */
function releasedFields(release: Package, state: BossRoomState) {
  const { Metadata } = release.load("@colyseus/schema");
  const copy = (value: unknown, type: unknown): unknown => {
    if (value === undefined) return undefined;
    if (typeof type === "function") {
      const fields = Object.entries(Metadata.getFields(type));
      return Object.fromEntries(fields.map(([name, field]) => [name, copy((value as Picture)[name], field)]));
    }
    const { map, array } = Object(type);
    if (map)
      return Object.fromEntries(Array.from(value as Map<string, unknown>, ([key, item]) => [key, copy(item, map)]));
    return array ? Array.from(value as unknown[], (item) => copy(item, array)) : value;
  };
  return copy(state, release.load("bossroom/schema").BossRoomState) as Picture;
}

/** What a room decodes, by tick, from now on. Give the token of a socket that has had its first state. */
function record(release: Package, room: StockRoom, settledToken?: string) {
  const pictures = new Map<number, Picture>();
  let token = settledToken;
  room.onStateChange((state) => {
    // A socket's first state falls between two patches, so nobody else sees quite that one. The next builds on it.
    if (token === room.reconnectionToken && state.phase === "playing")
      pictures.set(state.tick, releasedFields(release, state));
    token = room.reconnectionToken;
  });
  return pictures;
}

/** Flies in circles and fires, until the test ends. */
function fly(room: StockRoom) {
  room.onMessage("*", () => {});
  const input = room.input<Picture>();
  const timer = setInterval(() => {
    const heading = room.state.tick / 10;
    Object.assign(input.data, FIRE_NORTH, { moveX: Math.cos(heading), moveY: Math.sin(heading) });
    if (room.connection.isOpen) input.send();
  }, 1000 / 30);
  onTestFinished(() => {
    clearInterval(timer);
    room.reconnection.enabled = false;
  });
  return room;
}

// Generated C# and GDScript classes decode the same way: by the fields that they were built with, not by reflection.
describe.each(RELEASES)("a stock SDK with the state classes of $name", (release) => {
  it.each(FIGHTS)("sees $boss as the new client does, also after joining late and reconnecting", async (fight) => {
    const { Client } = release.load("@colyseus/sdk");
    const { BossRoomState: RootClass, PROTOCOL_VERSION: protocol } = release.load("bossroom/schema");
    const warnings = watchWarnings();
    // The SDK tells of each step of a reconnection.
    vi.spyOn(console, "info").mockImplementation(() => {});
    const server = await serve(WORKING_COPY, fight.flags());
    const link = await startLink(server.port);
    const sdk = new Client(link.url);
    // A client of protocol 1 need not name it.
    const options = protocol === 1 ? {} : { protocol };

    const first = fly(await sdk.create("boss", { ...options, boss: fight.boss, bots: "expert" }, RootClass));
    const witness = await play(clientOf(WORKING_COPY, server.url).joinRoom(first.roomId), FIRE_NORTH);
    const expected = record(release, witness.session.room, witness.session.room.reconnectionToken);
    const filled = new Set<string>();
    const expectSameFight = async (...rooms: StockRoom[]) => {
      const recordings = rooms.map((room) => record(release, room));
      await until(() => warnings().length > 0 || recordings.every(({ size }) => size >= TICKS_COMPARED_PER_STAGE));
      expect(warnings()).toEqual([]);
      for (const [tick, picture] of recordings.flatMap((pictures) => [...pictures])) {
        await until(() => witness.session.state.tick >= tick);
        expect(picture, `tick ${tick}`).toEqual(expected.get(tick));
        for (const [name, value] of Object.entries(picture))
          if (Object.keys(Object(value)).length > 0) filled.add(name);
      }
    };

    first.send("ready");
    await witness.session.ready();
    await until(witness.ship);
    // A map that these classes lack.
    expect(await witness.session.ping()).toBeUndefined();
    await expectSameFight(first);

    const late = fly(await sdk.joinById(first.roomId, options, RootClass));
    await expectSameFight(first, late);

    // One comes back with fresh classes. The other is brought back by the SDK, which decodes onto the state that it had.
    first.reconnection.enabled = false;
    late.reconnection.minUptime = 0;
    const lateToken = late.reconnectionToken;
    link.cut();
    const back = fly(await sdk.reconnect(first.reconnectionToken, RootClass));
    await until(() => late.reconnectionToken !== lateToken);
    await expectSameFight(back, late);

    expect(back.state).toBeInstanceOf(RootClass);
    expect([...filled]).toEqual(expect.arrayContaining(fight.filled));
    for (const room of [back, late]) {
      const [seat] = [...room.state.seats].find(([, { sessionId }]) => sessionId === room.sessionId) ?? [];
      const aims = [...expected.values()].map(({ ships }) => Object(ships)[`${seat}`]?.aim);
      // Its inputs were taken: the new client saw its ship aim north.
      expect(aims.map(Math.sin)).toContainEqual(expect.closeTo(-1));
    }
  });
});
