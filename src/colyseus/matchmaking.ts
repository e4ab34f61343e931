import {
  type AuthContext,
  type IRoomCache,
  LocalDriver,
  type MatchMakerDriver,
  matchMaker,
  ServerError,
  type SortOptions,
} from "@colyseus/core";

/** The hash in which Colyseus's Redis driver keeps listings. */
export const REDIS_LISTINGS_KEY = "roomcaches";
/** The hash in which each process keeps its counts of rooms and clients. */
export const REDIS_STATS_KEY = "roomcount";
/** Every key and channel that Colyseus uses in Redis, as patterns. */
export const REDIS_KEYS: readonly string[] = [REDIS_LISTINGS_KEY, REDIS_STATS_KEY, "ch:*", "swept:*"];
export const REDIS_CHANNELS: readonly string[] = ["p:*", "ipc:*", "concurrent:*", "$*"];

/** What a client called. `onAuth` is not told, so it is read from the request's address. */
export interface MatchmakingCall {
  /** Whether it called `create`, and so wants no room that exists. */
  isCreate?: boolean;
  /** What it passed to `joinById`. */
  roomId?: string | undefined;
}

export function callOf(context: AuthContext): MatchmakingCall {
  const [, method, target] = /\/matchmake\/([^/]+)\/([^/?]+)/.exec(String(context.req?.url)) ?? [];
  return { isCreate: method === "create", roomId: method === "joinById" ? target : undefined };
}

/** After `onAuth`, Colyseus filters rooms by the very object that it was given, and passes it to a new room. */
export function replaceOptions(options: object, replacement: object): void {
  for (const key of Object.keys(options)) Reflect.deleteProperty(options, key);
  Object.assign(options, replacement);
}

/** Between processes Colyseus passes on only an error's message. If that is JSON, it takes the code from it too. */
export function forAnotherProcess({ code, message }: ServerError): ServerError {
  return new ServerError(code, JSON.stringify({ code, message }));
}

/** Whether `requestFromIPC` rejected because no answer came. */
export function isIpcTimeout({ message }: Error): boolean {
  return message === "ipc_timeout";
}

/** Creates a room on this process, under a given id. Resolves to false if another process has listed that id. */
export async function createRoomWithId(roomName: string, roomId: string, options: object): Promise<boolean> {
  await matchMaker.handleCreateRoom(roomName, options, undefined, roomId);
  return Boolean(matchMaker.getLocalRoomById(roomId));
}

/** Filters and sorts listings as Colyseus's drivers do. */
export function selectRooms(rooms: IRoomCache[], conditions: Partial<IRoomCache>, sort?: SortOptions): IRoomCache[] {
  return Object.assign(new LocalDriver(), { rooms }).query(conditions, sort);
}

/** A room leaves it to the driver to change the listing that it holds. */
export function applyUpdate(room: IRoomCache, operations: Parameters<MatchMakerDriver["update"]>[1]): void {
  new LocalDriver().update(room, operations);
}

/** A room that closes removes its listing three times, by the id in it. By then a newer room may have that id. */
export function disown(room: IRoomCache): void {
  Object.assign(room, { roomId: undefined });
}
