import type { Redis } from "ioredis";
import { REDIS_STATS_KEY } from "../../colyseus/matchmaking.ts";

const PREFIX = "bossroom:process:";
/** The ids of the processes that have announced themselves or listed a room, until they have been cleared up after. */
export const PROCESSES_KEY = "bossroom:processes";
/** A process that has not been heard from for this long has stalled, or lost its machine. */
const SILENCE_MS = 6000;

export interface Member {
  processId: string;
  /** Its rooms, with those that it has promised to take. */
  rooms: number;
  /** The share of a core that they take or are about to. Release 1 gives none. */
  load?: number;
  /** Differs each time that it announces itself. */
  serial: number;
  /** Release 1 gives none. It keeps no indexes, and does not say what it can play. */
  release?: number;
}

/** The name of the key that a process announces itself in, and of the channel that it listens on. */
export function addressOf(processId: string): string {
  return PREFIX + processId;
}

export function announce(redis: Redis, member: Member): Promise<unknown> {
  return Promise.all([
    redis.set(addressOf(member.processId), JSON.stringify(member), "PX", SILENCE_MS),
    redis.sadd(PROCESSES_KEY, member.processId),
  ]);
}

/**
 * Living or not. Release 1 is known only by Colyseus's figures. Asking Redis for channels by a pattern would find them
 * too, but it would go through those of every room and seat.
 */
export async function listProcessIds(redis: Redis): Promise<string[]> {
  return [...new Set((await Promise.all([redis.smembers(PROCESSES_KEY), redis.hkeys(REDIS_STATS_KEY)])).flat())];
}

/** A killed process loses its channel at once. One that only goes silent keeps that, but its key expires. */
export async function findMembers(redis: Redis, processIds: readonly string[]): Promise<Member[]> {
  if (processIds.length === 0) return [];
  const addresses = processIds.map(addressOf);
  const [announcements, listeners] = await Promise.all([redis.mget(addresses), redis.pubsub("NUMSUB", ...addresses)]);
  // Each address is followed by its count.
  return announcements.flatMap((json, index) => (json && listeners[2 * index + 1] ? (JSON.parse(json) as Member) : []));
}
