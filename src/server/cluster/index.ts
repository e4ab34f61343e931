import type { ServerOptions } from "@colyseus/core";
import type { RoomService } from "../../rooms/service.ts";
import { ROOM_NAME } from "../../schema/index.ts";
import { ClusterDriver } from "./driver.ts";
import { Listings } from "./listings.ts";
import { Placement } from "./placement.ts";
import { ClusterPresence } from "./presence.ts";
import { Upkeep } from "./reconciler.ts";
import { RedisLink } from "./redis/connections.ts";

const HEARTBEAT_MS = 1000;

export interface Cluster {
  readonly options: Pick<ServerOptions, "presence" | "driver" | "publicAddress" | "selectProcessIdToCreateRoom">;
  /** Why this process cannot take part right now, if it cannot. */
  readonly fault: string | undefined;
  /** Starts to take rooms. Call it once the server is listening. */
  start(): Promise<void>;
  roomRequested(): void;
  /** Whether a room that can be restored lost its listing in the last minute, and has not been listed since. */
  isAway(roomId: string): Promise<boolean>;
  /** Never waits for a Redis that is away. */
  close(): Promise<void>;
}

/** Rejects with a `SettingsError` if Redis cannot be used now. Later on, fights outlast any outage. */
export async function joinCluster(redisUrl: string, publicAddress: string, service: RoomService): Promise<Cluster> {
  const link = await RedisLink.open(redisUrl, service.log);
  const presence = await ClusterPresence.open(link);
  const placement = new Placement(link, service);
  const listings = new Listings(link);
  const driver = new ClusterDriver(link, listings);
  const upkeep = new Upkeep(link, listings, driver, service.log);
  let timer: NodeJS.Timeout | undefined;
  let isClosed = false;

  const beat = async (): Promise<void> => {
    await link.probe(() => placement.announce());
    await upkeep.run().catch((error: unknown) => link.fail(error));
    if (!isClosed) timer = setTimeout(beat, HEARTBEAT_MS);
  };

  return {
    options: {
      presence,
      driver,
      publicAddress,
      selectProcessIdToCreateRoom: (roomName, options) => placement.choose(roomName === ROOM_NAME ? options : {}),
    },
    get fault() {
      return link.fault;
    },
    start: () => placement.listen().then(beat),
    roomRequested: () => placement.redeem(),
    isAway: (roomId) => listings.isAway(roomId),
    async close() {
      isClosed = true;
      clearTimeout(timer);
      await link.close();
    },
  };
}
