import { matchMaker } from "@colyseus/core";
import type { Room } from "@colyseus/sdk";
import { Client } from "@colyseus/sdk";
import { onTestFinished, vi } from "vitest";
import { compileContent } from "../../src/content/compile.ts";
import type { BossRoom } from "../../src/rooms/boss-room.ts";
import type { BossRoomState } from "../../src/schema/index.ts";
import { type ServerOptions, startServer } from "../../src/server/create-server.ts";
import type { Content, Mechanic } from "../../src/sim/index.ts";

const ship = { weapon: "gun", hull: 100, shield: 0 };
const sitting = (health: number) => ({ core: { health, at: { y: -300 } } });

/** Bosses that sit north of the party: `dummy` never dies, `paper` dies to one shot, `reaper` wipes, `busy` does it all. */
export const ROOM_PACK = [
  {
    ships: { scout: ship, hauler: { ...ship, hull: 300, role: "tank" } },
    weapons: {
      gun: { cooldown: 0.2, bullet: { speed: 1500, life: 1, damage: 10 } },
      cannon: { cooldown: 1, bullet: { speed: 1500, life: 1, damage: 50 } },
    },
    enemies: { orb: { health: 30, speed: 150 } },
    statuses: { slowed: { duration: 1, speed: 0.5 } },
    affixes: { summoner: { minion: "orb" } },
    runs: { boss: { levels: [{ kind: "boss", boss: "dummy" }] } },
    rules: { victoryPause: 1 },
  },
  { boss: { id: "dummy", bodies: sitting(1e6) } },
  { boss: { id: "paper", bodies: sitting(10) } },
  { boss: { id: "pair", minPlayers: 2, bodies: sitting(1e6) } },
  { boss: { id: "reaper", bodies: sitting(1e6), phases: { only: { timeline: [{ wait: 0.3 }, "wipe"] } } } },
  {
    boss: {
      id: "busy",
      terrain: [{ pillars: 4, at: { ring: 0.3 }, health: 30 }],
      bodies: {
        core: { health: 1e6, at: { y: -300 }, affixes: [{ affix: "shielded_respawn", anchor: "orb", every: 1 }] },
      },
      abilities: {
        ring: { pattern: "radial_burst", count: 40, bullet: { speed: 300, status: "slowed" } },
        ray: { pattern: "beam", sustain: 0.5, sweep: 90 },
        mark: { pattern: "zone", target: "everyone", follow: true, telegraph: 0.5 },
      },
      phases: {
        first: { timeline: [{ announce: "Here" }, { cast: "ring" }, { cast: "ray", wait: false }, { cast: "mark" }] },
        second: { until: [{ after: 600, next: "first" }] },
      },
      interrupts: [{ after: 600, next: "second" }],
      waves: [{ every: 2, enemy: "orb_legendary", elite: true, at: { ring: 0.4 }, followers: { enemy: "orb" } }],
    },
  },
];

export function roomContent(extra: object[] = [], mechanics: Mechanic[] = []) {
  const pack = (files: object[]) => files.map((data, index) => ({ file: `${index}.yaml`, data }));
  const sources = mechanics.map((mechanic) => ({ file: "mechanics.ts", mechanic }));
  return compileContent({ packs: [pack(ROOM_PACK), pack(extra)], mechanics: sources });
}

/** For `roomContent`, to make its catalogue large. Each enemy has `text` in two entries. */
export function wordyEnemies(count: number, text: string) {
  const enemy = { health: 1, meta: { text } };
  return { enemies: Object.fromEntries(Array.from({ length: count }, (_, at) => [`tome${at}`, enemy])) };
}

export type StockRoom = Room<unknown, BossRoomState>;

/** Waits on a condition. The limit only bounds a failure. */
export function until<T>(condition: () => T | Promise<T>) {
  return vi.waitUntil(condition, { timeout: 30_000, interval: 5 });
}

let plain: Content | undefined;

/** Compiling costs more than most tests of a server do. */
function plainContent() {
  plain ??= roomContent();
  return plain;
}

/** A real server on a free loopback port, closed when the test ends. One at a time. */
export async function startTestServer(options: ServerOptions = {}) {
  const server = await startServer({
    port: 0,
    logLevel: "silent",
    introSeconds: 0,
    content: options.content ?? plainContent(),
    ...options,
  });
  onTestFinished(() => server.close());

  /** Joins with the stock SDK, and waits for the state. */
  const join = async (request: (sdk: Client) => Promise<unknown>, token?: string) => {
    const sdk = new Client(server.url);
    if (token) sdk.http.authToken = token;
    return adopt((await request(sdk)) as StockRoom);
  };
  const play = (joinOptions: object = {}, token?: string) =>
    join((sdk) => sdk.joinOrCreate("boss", joinOptions), token);
  const fight = async (joinOptions: object = {}, token?: string) => {
    const client = await play(joinOptions, token);
    client.room.send("ready");
    await until(() => client.room.state.run > 0);
    return client;
  };
  return { ...server, join, play, fight };
}

export async function adopt(room: StockRoom) {
  const messages: Record<string, unknown[]> = { result: [], farewell: [] };
  const closed = new Promise<number>((resolve) => room.onLeave(resolve));
  room.reconnection.enabled = false;
  room.onMessage("*", (type, payload) => messages[type]?.push(payload));
  await until(() => room.state?.catalogue?.hash);
  const seat = () => [...room.state.seats].find(([, { sessionId }]) => sessionId === room.sessionId)?.[0];
  const hosted = matchMaker.getLocalRoomById(room.roomId) as BossRoom;
  return { room, hosted, messages, closed, seat, ship: () => room.state.ships.get(seat() ?? "") };
}

/** Sends the same controls 30 times a second until the test ends. Returns the fields, to change them. */
export function hold(room: StockRoom, controls: object) {
  const input = room.input<Record<string, unknown>>();
  Object.assign(input.data, controls);
  const timer = setInterval(() => input.send(), 1000 / 30);
  onTestFinished(() => clearInterval(timer));
  return input.data;
}

export const FIRE_NORTH = { fire: true, aim: -Math.PI / 2 };
