import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { type DelayProxy, startDelayProxy } from "../../loadtest/delay-proxy.ts";
import { BossroomClient, type Controls, type PlayOptions, type Scene, type Session } from "../../src/client/index.ts";
import { loadContent } from "../../src/content/index.ts";
import type { BossRoom } from "../../src/rooms/boss-room.ts";
import { startServer } from "../../src/server/create-server.ts";
import type { World } from "../../src/sim/world.ts";

export interface Link {
  roundTripMs: number;
  jitterMs: number;
}

export const PACK_FOLDER: string = fileURLToPath(new URL("pack", import.meta.url));
/** Not measured: ships are still being placed and protected, and the first inputs are finding their tick. */
export const WARM_UP_SECONDS = 3;
const FRAME_MS = 16;

/** Is shown each frame's scene, and answers with the controls for the next. */
export type Driver = (scene: Scene, seat: number) => Partial<Controls>;

export interface Fight {
  sessions: Session[];
  room: BossRoom;
  /** The server's own truth. */
  world: World;
  proxy: DelayProxy;
}

export interface FightOrder extends PlayOptions {
  seed: string;
  players: number;
  link?: Link;
}

type Server = Awaited<ReturnType<typeof startServer>>;

/** A real server, and real sessions that reach it through delaying proxies. All on loopback, in this process. */
export class Rig {
  /** For every fight that names no other. */
  readonly link: Link;
  readonly #server: Server;
  readonly #stepListeners = new Set<() => void>();
  #cleanUps: (() => unknown)[] = [];

  static async start(link: Link): Promise<Rig> {
    const content = await loadContent({ folders: [PACK_FOLDER] });
    const limits = { joinsPerMinute: 1000, roomsPerMinute: 1000 };
    // Only dev mode lets a client choose the seed.
    return new Rig(await startServer({ port: 0, logLevel: "error", dev: true, content, ...limits }), link);
  }

  private constructor(server: Server, link: Link) {
    this.link = link;
    this.#server = server;
    const { observer } = server.service;
    server.service.observer = {
      ...observer,
      stepped: (costMs) => {
        observer.stepped?.(costMs);
        for (const listener of this.#stepListeners) listener();
      },
    };
  }

  async startFight({ seed, players, link = this.link, ship = "probe", ...options }: FightOrder): Promise<Fight> {
    const { hostname, port } = new URL(this.#server.url);
    const proxy = await startDelayProxy({ target: { host: hostname, port: Number(port) }, ...link, seed });
    const client = new BossroomClient(`http://127.0.0.1:${proxy.port}`);
    const founder = await client.createParty({ ...options, ship });
    const join = (): Promise<Session> => client.joinParty(founder.state.lobby.code, { ship });
    const sessions = [founder, ...(await Promise.all(Array.from({ length: players - 1 }, join)))];
    this.#cleanUps.push(() => Promise.all(sessions.map((session) => session.leave())).then(proxy.close));

    const started = sessions.map((session) => new Promise((resolve) => session.on("runStarted", resolve)));
    const refusal = await founder.dev({ seed });
    if (refusal) throw new Error(`The run did not start: ${refusal}`);
    await Promise.all(started);
    const room = [...this.#server.service.rooms].find(({ roomId }) => roomId === founder.roomId) as
      | BossRoom
      | undefined;
    const world = room?.runs.current?.simulation.world;
    if (!room || !world) throw new Error("The run ended as soon as it had started.");
    return { sessions, room, world, proxy };
  }

  /** Runs a session at about 60 frames a second, until `clear`. */
  drive(session: Session, driver: Driver): void {
    let controls: Partial<Controls> = {};
    const timer = setInterval(() => {
      controls = driver(session.frame(performance.now(), controls), session.seat ?? 0);
    }, FRAME_MS);
    this.#cleanUps.push(() => clearInterval(timer));
  }

  /** Calls the listener after each step of any room, until `clear`. */
  afterEachStep(listener: () => void): void {
    this.#stepListeners.add(listener);
  }

  /** Ends every fight. */
  async clear(): Promise<void> {
    this.#stepListeners.clear();
    await Promise.all(this.#cleanUps.splice(0).map((cleanUp) => cleanUp()));
  }

  close(): Promise<void> {
    return this.#server.close();
  }
}

export function pass(seconds: number): Promise<void> {
  return delay(seconds * 1000);
}
