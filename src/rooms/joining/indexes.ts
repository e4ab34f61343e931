import { matchMaker } from "@colyseus/core";
import { type ListedRoom, listRooms } from "./listing.ts";

/**
 * Each question that a join asks of the listings, and the name of the index that answers it. Processes of different
 * releases share indexes, so a name keeps its meaning.
 */
export const INDEX = {
  code: (code: string): string => `code:${code}`,
  user: (userId: string): string => `user:${userId}`,
  queue: (queue: string, oldestClient?: number): string => `queue:${oldestClient ?? ""}:${queue}`,
  watch: (isProtocol1: boolean, mode = ""): string => `watch:${isProtocol1 ? 1 : ""}:${mode}`,
};

/** A driver that keeps the indexes, and so finds a room without reading the others. */
export interface IndexedDriver {
  findFirst(roomName: string, index: string): Promise<ListedRoom | undefined>;
}

/** The indexes that a room is in, with its rank in each. The highest comes first. */
export function ranksOf({ metadata, clients, locked, private: isHidden }: ListedRoom): Map<string, number> {
  const { code, queue, oldestClient, access, mode, phase, players, users, freeSpectatorPlaces, need } = metadata;
  const ranks = new Map<string, number>();
  if (code) ranks.set(INDEX.code(code), 0);
  if (queue && !locked && !isHidden)
    ranks.set(INDEX.queue(queue), clients).set(INDEX.queue(queue, oldestClient), clients);
  // The rest is for rooms with players who are in a run, or have yet to start their first.
  if (!(players > 0 && (phase === "lobby" || phase === "playing"))) return ranks;
  for (const userId of users) ranks.set(INDEX.user(userId), 0);
  if (access !== "public" || freeSpectatorPlaces <= 0) return ranks;
  const interest = phase === "playing" ? 2 : 1;
  // With no room that a protocol 1 client could be shown, it is sent to one that tells it why.
  for (const wanted of [mode, undefined])
    ranks.set(INDEX.watch(false, wanted), interest).set(INDEX.watch(true, wanted), need ? 0 : interest);
  return ranks;
}

/** The first room of an index, on any process. With one of Colyseus's own drivers, it reads every listing. */
export async function findFirst(roomName: string, index: string): Promise<ListedRoom | undefined> {
  const driver = matchMaker.driver as Partial<IndexedDriver>;
  return driver.findFirst ? driver.findFirst(roomName, index) : firstAmong(await listRooms(roomName), index);
}

export function firstAmong(rooms: readonly ListedRoom[], index: string): ListedRoom | undefined {
  let first: ListedRoom | undefined;
  let highest = -1;
  for (const room of rooms) {
    const rank = ranksOf(room).get(index) ?? -1;
    if (rank > highest) [first, highest] = [room, rank];
  }
  return first;
}
