import { setTimeout as delay } from "node:timers/promises";
import type { RoomHost } from "../rooms/host.ts";

const POLL_MS = 100;
/** A room closes once its result is stored. Only a disk or an `onResult` that hangs takes this long. */
const CLOSE_TIMEOUT_MS = 20_000;

/** Starts no more fights, and waits for the running ones to finish, or for the deadline. */
export async function drainRooms(host: RoomHost, seconds: number): Promise<void> {
  host.isDraining = true;
  host.log.info({ rooms: host.rooms.size, seconds }, "draining");
  const deadlineMs = performance.now() + seconds * 1000;
  while (host.rooms.size > 0 && performance.now() < deadlineMs) await delay(POLL_MS);
}

/** Colyseus waits for every room to close, with no deadline. */
export async function waitForShutdown(host: RoomHost, shutdown: Promise<void>): Promise<void> {
  const finished = new AbortController();
  const giveUp = (): void => host.log.error({ rooms: host.rooms.size }, "some rooms did not close in time");
  await Promise.race([shutdown, delay(CLOSE_TIMEOUT_MS, undefined, finished).then(giveUp)]);
  finished.abort();
}
