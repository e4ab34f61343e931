import type { ServerOptions } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import type { RoomHost } from "../rooms/host.ts";

export interface Cluster {
  options: Pick<ServerOptions, "presence" | "driver" | "publicAddress" | "selectProcessIdToCreateRoom">;
  /** Why this process cannot take part right now, if it cannot. */
  readonly fault: string | undefined;
}

export async function joinCluster(redisUrl: string, publicAddress: string, _host: RoomHost): Promise<Cluster> {
  return {
    options: { presence: new RedisPresence(redisUrl), driver: new RedisDriver(redisUrl), publicAddress },
    fault: undefined,
  };
}
