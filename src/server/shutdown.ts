import { within } from "../deadline.ts";
import type { RoomService } from "../rooms/service.ts";
import { pollUntil } from "./concurrency/polling.ts";

const POLL_MS = 100;
/** A room closes once its result is stored. Only a disk or an `onResult` that hangs takes this long. */
const CLOSE_TIMEOUT_MS = 20_000;

/** Starts no more fights, and waits for the running ones to finish, or for the deadline. */
export async function drainRooms(service: RoomService, seconds: number): Promise<void> {
  service.isDraining = true;
  service.log.info({ rooms: service.rooms.size, seconds }, "draining");
  await pollUntil(() => service.rooms.size === 0, { intervalMs: POLL_MS, limitMs: seconds * 1000 });
}

/** Colyseus waits for every room to close, with no deadline. */
export async function waitForShutdown(service: RoomService, shutdown: Promise<void>): Promise<void> {
  await within(CLOSE_TIMEOUT_MS, shutdown, () => new Error("some rooms did not close in time")).catch(
    ({ message }: Error) => service.log.error({ rooms: service.rooms.size }, message),
  );
}
