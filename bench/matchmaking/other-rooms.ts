import { initializeRoomCache } from "@colyseus/core";
import { pino } from "pino";
import { protocol2QueueOf, queueOf } from "../../src/rooms/config.ts";
import type { Listing } from "../../src/rooms/joining/listing.ts";
import { ROOM_NAME } from "../../src/schema/index.ts";
import { heartbeatKeyOf, writeHeartbeat } from "../../src/server/cluster/heartbeats.ts";
import { Listings } from "../../src/server/cluster/listings.ts";
import { channelOf } from "../../src/server/cluster/peers.ts";
import { RedisConnections } from "../../src/server/cluster/redis/connections.ts";

const PROCESSES = 12;
const BATCH = 500;
/** How Colyseus marks an answer between processes. */
const IPC_SUCCESS = 0;

/** The rest of a cluster, as Redis sees it. Its rooms have listings and channels but no fights, and grant any seat. */
export interface OtherRooms {
  /** Adds rooms until there are this many. */
  growTo(count: number): Promise<void>;
  close(): void;
}

// Of one length, so that a join's bytes do not depend on which room it finds.
export const roomIdOf = (index: number): string => `room${`${index}`.padStart(5, "0")}`;
export const codeOf = (index: number): string =>
  `A${index
    .toString(8)
    .padStart(5, "0")
    .replace(/\d/g, (digit) => `${Number(digit) + 2}`)}`;
export const userOf = (index: number, seat: number): string => `user-${seat}-of-${roomIdOf(index)}`;

export async function startOtherRooms(redisUrl: string): Promise<OtherRooms> {
  const connections = await RedisConnections.open(redisUrl, pino({ level: "silent" }));
  const listings = new Listings(connections);
  const listener = connections.client.duplicate().on("error", () => {});
  listener.on("message", (channel: string, message: string) => {
    const [, requestId] = JSON.parse(message) as [string, string];
    // Rooms say yes to a seat, and processes no to a new room.
    connections.send(
      connections.client.publish(`ipc:${requestId}`, JSON.stringify([IPC_SUCCESS, channel.startsWith("$")])),
    );
  });
  for (let index = 0; index < PROCESSES; index++) {
    const processId = processIdOf(index);
    await listener.subscribe(channelOf("process", processId));
    await writeHeartbeat(connections.client, { processId, rooms: 1000, serial: 1, release: 2 });
    // In place of a heartbeat, which would count as the measured process's traffic.
    await connections.client.persist(heartbeatKeyOf(processId));
  }
  const add = (index: number): Promise<unknown> => {
    const [roomId, processId, metadata] = [roomIdOf(index), processIdOf(index), listingOf(index)];
    const room = initializeRoomCache({ name: ROOM_NAME, roomId, processId, clients: metadata.players, metadata });
    const seats = metadata.users.map((userId) => `bossroom:seat:${userId}`);
    return Promise.all([listings.write(room, "token"), listener.subscribe(`$${roomId}`, ...seats)]);
  };
  let size = 0;
  return {
    async growTo(count) {
      while (size < count) await Promise.all(Array.from({ length: Math.min(BATCH, count - size) }, () => add(size++)));
    },
    close() {
      listener.disconnect();
      connections.client.disconnect();
    },
  };
}

function processIdOf(index: number): string {
  return `other-${`${index % PROCESSES}`.padStart(3, "0")}`;
}

/** In turn: a party, a room in the usual queue, one in a protocol 2 queue, and a full one. */
function listingOf(index: number): Listing {
  const kind = index % 4;
  const players = kind === 3 ? 4 : 3;
  const users = Array.from({ length: players }, (_, seat) => userOf(index, seat));
  return {
    access: kind === 0 ? "party" : "public",
    code: kind === 0 ? codeOf(index) : "",
    fight: roomIdOf(index),
    queue: ["", queueOf({}), protocol2QueueOf({ bots: "novice" }), ""][kind] ?? "",
    need: kind === 2 ? "a ship has no dash" : undefined,
    ...{ mode: "boss", phase: "playing", players, freeSeats: 4 - players, freeSpectatorPlaces: 16, oldestClient: 2 },
    ...{ users, expectedUsers: [], bannedUsers: [], secretHashes: users.map(() => "h".repeat(22)) },
  };
}
