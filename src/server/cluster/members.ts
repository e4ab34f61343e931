import type { Redis } from "ioredis";

const PREFIX = "bossroom:process:";
/** A process that has not been heard from for this long has stalled, or lost its machine. */
const SILENCE_MS = 6000;

export interface Member {
  processId: string;
  /** Its rooms, with those that it has promised to take. */
  rooms: number;
  /** Differs each time that it announces itself. */
  serial: number;
}

/** The name of the key that a process announces itself in, and of the channel that it listens on. */
export function addressOf(processId: string): string {
  return PREFIX + processId;
}

export function announce(redis: Redis, member: Member): Promise<unknown> {
  return redis.set(addressOf(member.processId), JSON.stringify(member), "PX", SILENCE_MS);
}

/** A killed process loses its channel at once. One that only goes silent keeps that, but its key expires. */
export async function listMembers(redis: Redis): Promise<Member[]> {
  const addresses = (await redis.pubsub("CHANNELS", addressOf("*"))) as string[];
  const announcements = addresses.length > 0 ? await redis.mget(addresses) : [];
  return announcements.flatMap((json) => (json === null ? [] : (JSON.parse(json) as Member)));
}
