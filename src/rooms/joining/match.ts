import type { MatchmakingCall } from "../../colyseus/matchmaking.ts";
import { queueOf } from "../config.ts";
import { Refused } from "../refusal.ts";
import type { RoomService } from "../service.ts";
import { findObjection, findRoom, type ListedRoom, listRooms } from "./listing.ts";
import { addressKey, keysOf } from "./rate-limits.ts";
import type { JoinRequest } from "./request.ts";

/** One room by its id, or any open room of a quick-play queue. Where a queue has none, Colyseus makes one. */
export interface Destination {
  fight?: string;
  queue?: string;
}

/** Says where a request goes, or refuses it with the reason that its room would give. */
export async function match(service: RoomService, request: JoinRequest, call: MatchmakingCall): Promise<Destination> {
  const { options, founderKey, secretHash, address } = request;
  // A guess is paid for up front, or many at once would all be tried before the first was counted.
  if (options.code !== undefined) await service.limits.spend("wrongCodesPerMinute", keysOf(request));
  const room = await findOnlyRoom(service.definition.name, request, call);
  if (!room) return { queue: founderKey ?? queueOf(options) };
  if (options.code === room.metadata.code) await service.limits.refund("wrongCodesPerMinute", keysOf(request));
  const objection = findObjection(room.metadata, request);
  if (secretHash !== undefined)
    await service.limits.spend("joinsPerMinute", [objection ? addressKey(address) : `secret:${secretHash}`]);
  if (objection) throw objection;
  return { fight: room.roomId };
}

/** The one room that this request can go to, unless it is for quick play or a new room. */
async function findOnlyRoom(
  roomName: string,
  { options, identity, secretHash }: JoinRequest,
  call: MatchmakingCall,
): Promise<ListedRoom | undefined> {
  const roomId = call.roomId ?? identity?.room;
  if (roomId !== undefined) return (await findRoom(roomName, roomId)) ?? refuse("That room has closed.");
  if (secretHash !== undefined) throw new Refused("badOptions", 'Bad join options: "secret" goes with joinById.');
  if (options.code !== undefined) {
    const rooms = await listRooms(roomName);
    return rooms.find(({ metadata }) => metadata.code === options.code) ?? refuse("No party has that code.");
  }
  if (options.spectate) {
    const watchable = (await listLiveRooms(roomName)).filter(
      ({ metadata: { access, mode, freeSpectatorPlaces } }) =>
        access === "public" && freeSpectatorPlaces > 0 && mode === (options.mode ?? mode),
    );
    const best = watchable.find(({ metadata }) => metadata.phase === "playing") ?? watchable[0];
    return best ?? refuse("There is no fight to watch right now.");
  }
  if (!identity || options.private || call.isCreate) return undefined;
  return (await listLiveRooms(roomName)).find(({ metadata }) => metadata.users.includes(identity.userId));
}

/** Those with players who are in a run, or have yet to start their first. */
async function listLiveRooms(roomName: string): Promise<ListedRoom[]> {
  const rooms = await listRooms(roomName);
  return rooms.filter(({ metadata: { phase, players } }) => players > 0 && (phase === "lobby" || phase === "playing"));
}

function refuse(message: string): never {
  throw new Refused("wrongCode", message);
}
