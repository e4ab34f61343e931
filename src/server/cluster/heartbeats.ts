import type { Redis } from "ioredis";
import { REDIS_STATS_KEY } from "../../colyseus/matchmaking.ts";
import { channelOf } from "./peers.ts";

/** The ids of the processes that have sent a heartbeat or listed a room, until their listings have been removed. */
export const PROCESSES_KEY = "bossroom:processes";
/** A process with no heartbeat for this long has stalled, or lost its machine. */
const HEARTBEAT_TTL_MS = 6000;

/** What a process tells the others about itself, once a second. */
export interface Heartbeat {
  processId: string;
  /** Its rooms, with those that it has reserved capacity for. */
  rooms: number;
  /** The share of a core that they take or are about to. Release 1 gives none. */
  load?: number;
  /** Differs in each heartbeat. */
  serial: number;
  /** Release 1 gives none. It keeps no indexes, and does not say what it can play. */
  release?: number;
}

export function heartbeatKeyOf(processId: string): string {
  return `bossroom:process:${processId}`;
}

export function writeHeartbeat(redis: Redis, heartbeat: Heartbeat): Promise<unknown> {
  return Promise.all([
    redis.set(heartbeatKeyOf(heartbeat.processId), JSON.stringify(heartbeat), "PX", HEARTBEAT_TTL_MS),
    redis.sadd(PROCESSES_KEY, heartbeat.processId),
  ]);
}

/**
 * Alive or dead. A process of release 1 appears only in Colyseus's stats. `PUBSUB CHANNELS` would find them all too,
 * but it scans the channels of every room and seat.
 */
export async function listProcessIds(redis: Redis): Promise<string[]> {
  return [...new Set((await Promise.all([redis.smembers(PROCESSES_KEY), redis.hkeys(REDIS_STATS_KEY)])).flat())];
}

/** Of those that are alive. A killed process loses its subscription at once. A stalled one's heartbeat expires. */
export async function readHeartbeats(redis: Redis, processIds: readonly string[]): Promise<Heartbeat[]> {
  if (processIds.length === 0) return [];
  const [heartbeats, subscribers] = await Promise.all([
    redis.mget(processIds.map(heartbeatKeyOf)),
    redis.pubsub("NUMSUB", ...processIds.map((processId) => channelOf("process", processId))),
  ]);
  // Each channel is followed by its count.
  return heartbeats.flatMap((json, index) =>
    json && subscribers[2 * index + 1] ? (JSON.parse(json) as Heartbeat) : [],
  );
}
