import { randomUUID } from "node:crypto";
import { type AuthContext, matchMaker } from "@colyseus/core";
import { callOf, forAnotherProcess, replaceOptions } from "../../colyseus/matchmaking.ts";
import { isPhysicsLost } from "../../sim/physics.ts";
import type { BossRoom } from "../boss-room.ts";
import { configForJoin, configForOrder, DEFAULT_MODE, type Fight, orderSchema, type RoomConfig } from "../config.ts";
import { FAREWELLS } from "../farewells.ts";
import { Refused, reasonOf } from "../refusal.ts";
import type { RoomService } from "../service.ts";
import { authenticate } from "./identity.ts";
import { type Destination, match } from "./match.ts";
import { addressKey, keysOf, userKey } from "./rate-limits.ts";
import { hashSecret, type JoinRequest, parseJoinOptions, requirePlayable } from "./request.ts";

/**
 * What `admit` leaves in place of a client's options. Colyseus filters rooms by it, and hands it to a new one. In a
 * rolling upgrade another release may read it, so its keys keep their names.
 */
export interface Routing extends Destination {
  applicant: JoinRequest;
  /** The process that took the request. */
  entry: string;
}

/** What a room is created with: a join's routing, an order as `plan`, or join options from the server's own code. */
export type CreateOptions = Partial<Routing> & { plan?: unknown };

// Colyseus tries again with the same options object when a room fills up first. That is still one request.
const checked = new WeakMap<object, JoinRequest>();

/** The first half of every join, on whichever process took the request. `seating.ts` has the second, in the room. */
export async function admit(
  service: RoomService,
  token: string | undefined,
  written: unknown,
  context: AuthContext,
): Promise<JoinRequest> {
  try {
    const request = checked.get(written as object) ?? (await checkRequest(service, token, written, context));
    const destination = await match(service, request, callOf(context));
    const routing: Routing = { ...destination, applicant: request, entry: matchMaker.processId };
    checked.set(written as object, request);
    replaceOptions(written as object, routing);
    return request;
  } catch (error) {
    service.observer.refused?.(reasonOf(error) ?? "error");
    throw error;
  }
}

/** Parse, authenticate, limit. */
export async function checkRequest(
  service: RoomService,
  token: string | undefined,
  written: unknown,
  context: AuthContext,
): Promise<JoinRequest> {
  const address = String(context.ip ?? "");
  // An address pays first, so that bad requests count too. A good secret has a limit of its own, in `match`.
  if (Object(written).secret === undefined) await service.limits.spend("joinsPerMinute", [addressKey(address)]);
  const { secret, ...options } = parseJoinOptions(written, service.content);
  // It stands in for the ticket as well, which may have expired since the join.
  if (secret !== undefined) return { options, identity: undefined, address, secretHash: hashSecret(secret) };
  const identity = await authenticate(service, token, context);
  if (identity) await service.limits.spend("joinsPerMinute", [userKey(identity.userId)]);
  return { options, identity, address, founderKey: options.private ? randomUUID() : undefined };
}

/** What a room that is made with these options would play, if they say. */
export function fightOf({ plan, applicant }: CreateOptions): Fight | undefined {
  const requested: Partial<Fight> | undefined =
    plan === undefined ? applicant?.options : orderSchema.safeParse(plan).data;
  return requested && { mode: requested.mode ?? DEFAULT_MODE, boss: requested.boss, level: requested.level };
}

/** Counts a new room in and decides what it is for, or refuses to make it. This runs on the process that would host it. */
export async function admitRoom(service: RoomService, room: BossRoom, options: CreateOptions): Promise<RoomConfig> {
  const { applicant: request, fight, entry = matchMaker.processId, plan } = options;
  service.observer.roomRequested?.();
  try {
    if (request && fight !== undefined) throw new Refused("wrongCode", "That room has closed.");
    if (request && !service.settings.clientRooms)
      throw new Refused("forbidden", "On this server, only the game's backend creates rooms.");
    // The process that took the request may have other content.
    if (request) requirePlayable(request, service.content);
    if (request) await service.limits.spend("roomsPerMinute", keysOf(request));
    if (service.isDraining || isPhysicsLost()) throw new Refused("unavailable", FAREWELLS.shutdown.message);
    if (service.isFull) throw new Refused("unavailable", "The server is full (--max-rooms).");
    if (!service.load.hasHeadroom())
      throw new Refused("unavailable", "The server is too busy for another room (--max-load).");
    const config =
      plan === undefined
        ? configForJoin(request?.options ?? parseJoinOptions(options, service.content))
        : configForOrder(plan, service);
    service.rooms.add(room);
    return config;
  } catch (error) {
    service.observer.refused?.(reasonOf(error) ?? "error");
    throw error instanceof Refused && entry !== matchMaker.processId ? forAnotherProcess(error) : error;
  }
}
