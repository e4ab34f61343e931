import type { MatchmakingCall } from "../../colyseus/matchmaking.ts";
import { PROTOCOL_VERSION } from "../../schema/index.ts";
import { DEFAULT_MODE, protocol2QueueOf, queueOf } from "../config.ts";
import { fightNeed } from "../protocol-needs.ts";
import { Refused } from "../refusal.ts";
import type { RoomService } from "../service.ts";
import { findFirst, INDEX } from "./indexes.ts";
import { findRoom, type ListedRoom, whyRefused } from "./listing.ts";
import { addressKey, keysOf } from "./rate-limits.ts";
import { isProtocol1, type JoinRequest, requirePlayable, shipNeedOf } from "./request.ts";

/** One room by its id, or any open room of a quick-play queue. Where a queue has none, Colyseus makes one. */
export interface Destination {
  fight?: string;
  queue?: string;
  /** Only a room with no older client than this. */
  oldestClient?: number;
}

/** Says where a request goes, or refuses it with the reason that its room would give. */
export async function match(service: RoomService, request: JoinRequest, call: MatchmakingCall): Promise<Destination> {
  const { options, founderKey, secretHash, address } = request;
  // A guess is paid for up front, or many at once would all be tried before the first was counted.
  if (options.code !== undefined) await service.limits.spend("wrongCodesPerMinute", keysOf(request));
  const room = await findOnlyRoom(service.definition.name, request, call);
  if (!room) {
    requirePlayable(request, service.content);
    return founderKey === undefined ? chooseQueue(service, request) : { queue: founderKey };
  }
  if (options.code === room.metadata.code) await service.limits.refund("wrongCodesPerMinute", keysOf(request));
  const refusal = whyRefused(room.metadata, request, service.content);
  if (secretHash !== undefined)
    await service.limits.spend("joinsPerMinute", [refusal ? addressKey(address) : `secret:${secretHash}`]);
  if (refusal) throw refusal;
  return { fight: room.roomId };
}

/** A newer client fills the rooms that only it can play first, and otherwise plays beside older ones if its ship allows. */
async function chooseQueue({ content, definition }: RoomService, request: JoinRequest): Promise<Destination> {
  const { options } = request;
  const [forAll, forNewer] = [queueOf(options), protocol2QueueOf(options)];
  if (isProtocol1(request) || Object.values(content.needs).every(({ size }) => size === 0)) return { queue: forAll };
  if (fightNeed(content, options.mode ?? DEFAULT_MODE, options.boss)) return { queue: forNewer };
  if (await findFirst(definition.name, INDEX.queue(forNewer))) return { queue: forNewer };
  return { queue: forAll, ...(shipNeedOf(request, content) && { oldestClient: PROTOCOL_VERSION }) };
}

/** The one room that this request can go to, unless it is for quick play or a new room. */
async function findOnlyRoom(
  roomName: string,
  request: JoinRequest,
  call: MatchmakingCall,
): Promise<ListedRoom | undefined> {
  const { options, identity, secretHash } = request;
  const roomId = call.roomId ?? identity?.room;
  if (roomId !== undefined) return (await findRoom(roomName, roomId)) ?? refuse("That room has closed.");
  if (secretHash !== undefined) throw new Refused("badOptions", 'Bad join options: "secret" goes with joinById.');
  if (options.code !== undefined)
    return (await findFirst(roomName, INDEX.code(options.code))) ?? refuse("No party has that code.");
  if (options.spectate) {
    const room = await findFirst(roomName, INDEX.watch(isProtocol1(request), options.mode));
    return room ?? refuse("There is no fight to watch right now.");
  }
  if (!identity || options.private || call.isCreate) return undefined;
  return findFirst(roomName, INDEX.user(identity.userId));
}

function refuse(message: string): never {
  throw new Refused("wrongCode", message);
}
