import { type IRoomCache, matchMaker } from "@colyseus/core";
import type { JoinOptions, RoomPhase } from "../schema/index.ts";
import type { Identity } from "./identity.ts";
import type { RoomPlan } from "./plan.ts";
import { Refused } from "./refusal.ts";

/** A room's matchmaking metadata, which every process can read. Clients never see it. */
export interface Listing extends Pick<RoomPlan, "access" | "code" | "mode" | "boss" | "allowedUsers"> {
  /** The two fields that matchmaking filters on: the room's own id, and its quick-play queue while it is open. */
  fight: string;
  queue: string;
  phase: RoomPhase;
  players: number;
  /** Seats that are empty or held by bots, less those promised to players on their way in. */
  freeSeats: number;
  freeSpectatorPlaces: number;
  /** Those who hold a seat, connected or not. */
  users: string[];
  bannedUsers: string[];
}

/** Someone who has asked to join, and has passed the checks that need no room. */
export interface Applicant {
  options: JoinOptions;
  identity: Identity | undefined;
  address: string;
  /** Proves that they made this party, whose code they do not know yet. */
  founderKey?: string | undefined;
}

export type ListedRoom = IRoomCache & { metadata: Listing };

/** The boss rooms of every process. Other kinds of room in the same app are left out. */
export async function listRooms(): Promise<ListedRoom[]> {
  const rooms = await matchMaker.query({});
  return rooms.filter(
    (room): room is ListedRoom => typeof room.metadata?.fight === "string" && Array.isArray(room.metadata.users),
  );
}

/** Why this room will not have them, if it will not. Asked of the listing for a clear answer, then of the room itself. */
export function findObjection(room: Listing, { options, identity }: Applicant, isFounder = false): Refused | undefined {
  const userId = identity?.userId;
  const isSeated = userId !== undefined && room.users.includes(userId);
  if (identity?.room !== undefined && identity.room !== room.fight)
    return new Refused("forbidden", "This ticket is for another room.");
  if (userId !== undefined && room.bannedUsers.includes(userId))
    return new Refused("forbidden", "You were removed from this room.");
  if (room.allowedUsers && (userId === undefined || !room.allowedUsers.includes(userId))) {
    return new Refused("forbidden", "This fight is for other players.");
  }
  if (room.access === "party" && options.code !== room.code && !isSeated && !isFounder) {
    return new Refused("wrongCode", "This is a private party. Join it with its code.");
  }
  if (options.spectate)
    return room.freeSpectatorPlaces > 0
      ? undefined
      : new Refused("roomFull", "This room has no place left to watch from.");
  return isSeated || room.freeSeats > 0 ? undefined : new Refused("roomFull", "This room is full.");
}
