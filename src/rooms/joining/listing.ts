import { type IRoomCache, matchMaker } from "@colyseus/core";
import type { RoomPhase } from "../../schema/index.ts";
import type { Content } from "../../sim/definitions/content.ts";
import { protocol2QueueOf, queueOf, type RoomConfig } from "../config.ts";
import type { Party } from "../party/party.ts";
import { othersTooOldFor, tooOldFor } from "../protocol-needs.ts";
import { Refused } from "../refusal.ts";
import { isProtocol1, type JoinRequest, shipNeedOf } from "./request.ts";

export const MAX_SPECTATORS = 16;

/**
 * A room's matchmaking metadata, which every process can read. Clients never see it. In a rolling upgrade another
 * release writes it too, so keys keep their names and new ones are optional.
 */
export interface Listing extends Pick<RoomConfig, "access" | "code" | "mode" | "boss" | "allowedUsers"> {
  /** The two fields that matchmaking filters on: the room's own id, and its quick-play queue while it is open. */
  fight: string;
  queue: string;
  phase: RoomPhase;
  players: number;
  /** Seats that are empty or held by bots, less those kept for someone. */
  freeSeats: number;
  freeSpectatorPlaces: number;
  /** Those who hold a seat, connected or not. */
  users: string[];
  /** Those for whom one is kept: they are on their way in, or an order waits for them. */
  expectedUsers?: string[];
  bannedUsers: string[];
  secretHashes?: string[];
  /** The lowest protocol among those who are here or on their way in. Matchmaking may filter on it too. */
  oldestClient?: number;
  /** Why a protocol 1 client cannot join now, if it cannot. */
  need?: string | undefined;
  /** Higher each time that the room is restored or handed over. Without it, 0. */
  generation?: number;
  /** Whether the room may come back once its listing is gone. One that closes for good first says that it will not. */
  isRestorable?: boolean;
}

export type ListedRoom = IRoomCache & { metadata: Listing };

/** The rooms of one definition, on every process. It reads them all, so a join uses `findFirst`. */
export async function listRooms(roomName: string): Promise<ListedRoom[]> {
  return (await matchMaker.query({ name: roomName })) as ListedRoom[];
}

export async function findRoom(roomName: string, roomId: string): Promise<ListedRoom | undefined> {
  const room = await matchMaker.getRoomById(roomId);
  return room?.name === roomName ? (room as ListedRoom) : undefined;
}

export function listingOf(roomId: string, party: Party, phase: RoomPhase): Listing {
  const { config, roster, reservations, freeSeats, expectedUsers, oldestClient, need } = party;
  const { access, code, mode, boss, allowedUsers } = config;
  const queue = need ? protocol2QueueOf(config) : queueOf(config);
  return {
    ...{ access, code, mode, boss, allowedUsers, phase, freeSeats, expectedUsers, oldestClient, need },
    fight: roomId,
    queue: access === "public" && freeSeats > 0 && party.takesQuickPlay ? queue : "",
    players: roster.players.length,
    freeSpectatorPlaces: MAX_SPECTATORS - roster.spectators.length - reservations.toWatch.length,
    users: roster.players.flatMap(({ userId }) => userId ?? []),
    bannedUsers: [...roster.bannedUsers],
    secretHashes: roster.members.flatMap(({ secretHash }) => secretHash ?? []),
  };
}

/** Why this room will not have them, if it will not. Asked of the listing for a clear answer, then of the room itself. */
export function whyRefused(
  room: Listing,
  request: JoinRequest,
  content: Content,
  isFounder = false,
): Refused | undefined {
  const { options, identity, secretHash } = request;
  const isAmong = (users: string[] = []): boolean => identity !== undefined && users.includes(identity.userId);
  if (secretHash !== undefined)
    return room.secretHashes?.includes(secretHash) ? undefined : new Refused("wrongCode", "Your seat is gone.");
  if (identity?.room !== undefined && identity.room !== room.fight)
    return new Refused("forbidden", "This ticket is for another room.");
  if (isAmong(room.bannedUsers)) return new Refused("forbidden", "You were removed from this room.");
  if (room.allowedUsers && !isAmong(room.allowedUsers))
    return new Refused("forbidden", "This fight is for other players.");
  if (room.access === "party" && options.code !== room.code && !isAmong(room.users) && !isFounder)
    return new Refused("wrongCode", "This is a private party. Join it with its code.");
  const ownNeed = shipNeedOf(request, content);
  const need = room.need ?? ownNeed;
  if (need && isProtocol1(request)) return tooOldFor(need);
  if (ownNeed && room.oldestClient === 1) return othersTooOldFor(ownNeed);
  if (options.spectate && room.freeSpectatorPlaces <= 0)
    return new Refused("roomFull", "This room has no place left to watch from.");
  const hasPlace = options.spectate || room.freeSeats > 0 || isAmong(room.users) || isAmong(room.expectedUsers);
  return hasPlace ? undefined : new Refused("roomFull", "This room is full.");
}
