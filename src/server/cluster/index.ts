import type { ServerOptions } from "@colyseus/core";
import type { RoomService } from "../../rooms/service.ts";
import { ROOM_NAME } from "../../schema/index.ts";
import { repeat, sleep } from "../concurrency/polling.ts";
import { ClusterDriver } from "./driver.ts";
import { Listings } from "./listings.ts";
import { Placement } from "./placement.ts";
import { ClusterPresence } from "./presence.ts";
import { Reconciler } from "./reconciler.ts";
import { RedisConnections } from "./redis/connections.ts";

const HEARTBEAT_MS = 1000;

export interface Cluster {
  readonly options: Pick<ServerOptions, "presence" | "driver" | "publicAddress" | "selectProcessIdToCreateRoom">;
  /** Why this process cannot take part right now, if it cannot. */
  readonly fault: string | undefined;
  /** Starts to take rooms. Call it once the server is listening. */
  start(): Promise<void>;
  roomRequested(): void;
  /** Whether a room that can be restored lost its listing in the last minute, and has not been listed since. */
  isAwaitingRestore(roomId: string): Promise<boolean>;
  /** Never waits for a Redis that is down. */
  close(): Promise<void>;
}

/** Rejects with a `SettingsError` if Redis cannot be used now. Later on, fights outlast any outage. */
export async function joinCluster(redisUrl: string, publicAddress: string, service: RoomService): Promise<Cluster> {
  const redis = await RedisConnections.open(redisUrl, service.log);
  const presence = await ClusterPresence.open(redis);
  const placement = new Placement(redis, service);
  const listings = new Listings(redis);
  const driver = new ClusterDriver(redis, listings);
  const reconciler = new Reconciler(redis, listings, driver, service.log);
  const closed = new AbortController();

  const beat = async (): Promise<void> => {
    await redis.probe(() => placement.sendHeartbeat());
    await reconciler.run().catch((error: unknown) => redis.reportFailure(error));
  };

  return {
    options: {
      presence,
      driver,
      publicAddress,
      selectProcessIdToCreateRoom: (roomName, options) => placement.choose(roomName === ROOM_NAME ? options : {}),
    },
    get fault() {
      return redis.fault;
    },
    async start() {
      await placement.listen();
      await beat();
      void sleep(HEARTBEAT_MS, closed.signal).then(() => repeat(HEARTBEAT_MS, closed.signal, beat));
    },
    roomRequested: () => placement.useReservation(),
    isAwaitingRestore: (roomId) => listings.isAwaitingRestore(roomId),
    async close() {
      closed.abort();
      await redis.close();
    },
  };
}
