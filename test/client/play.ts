import { matchMaker } from "@colyseus/core";
import { expect, onTestFinished } from "vitest";
import { startDelayProxy } from "../../loadtest/delay-proxy.ts";
import {
  BossroomClient,
  type Controls,
  type PlayOptions,
  type Session,
  type SessionEvents,
  TICKS_PER_SECOND,
} from "../../src/client/index.ts";
import type { BossRoom } from "../../src/rooms/boss-room.ts";
import type { ServerOptions } from "../../src/server/create-server.ts";
import { startTestServer, until } from "../support/server.ts";

export const TICK_MS = 1000 / TICKS_PER_SECOND;

export async function startClient(options: ServerOptions = {}) {
  const server = await startTestServer(options);
  return { server, client: new BossroomClient(server.url) };
}

/** A way to the server that a test can break. */
export async function startLink(url: string) {
  const proxy = await startDelayProxy({
    target: { host: "127.0.0.1", port: Number(new URL(url).port) },
    roundTripMs: 0,
  });
  onTestFinished(proxy.close);
  return { ...proxy, url: `http://127.0.0.1:${proxy.port}` };
}

export async function startFight(client: BossroomClient, options: PlayOptions = {}) {
  const session = await client.quickPlay(options);
  onTestFinished(() => session.leave());
  await session.ready();
  await until(() => session.state.run > 0);
  return session;
}

export function hostOf(session: Session) {
  return matchMaker.getLocalRoomById(session.roomId) as BossRoom;
}

/** The session's ship in the server's simulation. */
export function trueShip(session: Session) {
  return (
    hostOf(session).runs.current?.simulation.world.ships.find(({ id }) => id === session.seat) ?? expect.unreachable()
  );
}

export function record<Name extends keyof SessionEvents>(session: Session, name: Name) {
  const events: Parameters<SessionEvents[Name]>[0][] = [];
  session.on(name, ((event: never) => void events.push(event)) as SessionEvents[Name]);
  return events;
}

/** Frames on a clock that only the test moves. No patch can arrive between two of them unless the test waits. */
export function screenOf(session: Session) {
  // Half way between two inputs, where rounding cannot change how many are due.
  let nowMs = TICK_MS / 2;
  session.frame(0);
  const frame = (ticksLater = 0, controls: Partial<Controls> = {}) => {
    nowMs += ticksLater * TICK_MS;
    return session.frame(nowMs, controls);
  };
  const ship = (id = session.seat) => frame().ships.find((view) => view.id === id) ?? expect.unreachable();
  const press = (ticks: number, controls: Partial<Controls>) => {
    for (let tick = 0; tick < ticks; tick++) frame(1, controls);
  };
  /** Calls `read` at the very patch that confirms the last input. By the time that an `await` returns, the ship may have coasted on. */
  const confirmed = <Seen = void>(read?: () => Seen) =>
    new Promise<Seen>((resolve) => {
      const stop = session.on("change", () => {
        if (session.stats.inputsInFlight > 0) return;
        stop();
        resolve(read?.() as Seen);
      });
    });
  return { frame, ship, press, confirmed };
}

/** Draws real frames with these controls until the test ends. */
export function holdControls(session: Session, controls: Partial<Controls>) {
  const timer = setInterval(() => session.frame(performance.now(), controls), 16);
  onTestFinished(() => clearInterval(timer));
}

export function memoryStorage() {
  const items = new Map<string, string>();
  return {
    items,
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
    removeItem: (key: string) => void items.delete(key),
  };
}

/** Ends a session as a page that unloads does: it neither says goodbye, nor reconnects, nor clears its storage. */
export async function unload(session: Session, storage: ReturnType<typeof memoryStorage>) {
  const [hosted, { sessionId }, kept] = [hostOf(session), session.room, new Map(storage.items)];
  session.room.connection.close(3000);
  await until(() => session.status === "closed" && !hosted.clients.get(sessionId));
  for (const [key, value] of kept) storage.setItem(key, value);
}
