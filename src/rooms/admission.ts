import { randomUUID } from "node:crypto";
import { type AuthContext, matchMaker } from "@colyseus/core";
import type { RoomHost } from "./host.ts";
import { type Identity, identitySchema } from "./identity.ts";
import { parseJoinOptions } from "./join-options.ts";
import { type Applicant, findObjection, type ListedRoom, listRooms } from "./listing.ts";
import { parseFightPlan, planFor, queueOf, type RoomPlan } from "./plan.ts";
import { addressKey, keysOf, userKey } from "./rate-limits.ts";
import { parseOrRefuse, Refused, reasonOf, requireKnown } from "./refusal.ts";

/** What `admit` leaves in place of a client's options. Colyseus filters rooms by it, and hands it to a new one. */
export interface Routing {
  applicant: Applicant;
  fight?: string;
  queue?: string;
  /** The process that took the request. */
  entry: string;
}

// Colyseus tries again with the same options object when a room fills up first. That is still one request.
const applicants = new WeakMap<object, Applicant>();

/** The door for every client's join, on whichever process took the request and before any room is involved. */
export async function admit(
  host: RoomHost,
  token: string | undefined,
  written: unknown,
  context: AuthContext,
): Promise<Applicant> {
  try {
    const applicant = applicants.get(written as object) ?? (await screen(host, token, written, context));
    const options = written as Record<string, unknown>;
    applicants.set(options, applicant);
    const routing = await route(host, applicant, requestOf(context));
    for (const key of Object.keys(options)) delete options[key];
    Object.assign(options, routing, { entry: matchMaker.processId });
    return applicant;
  } catch (error) {
    host.observer.refused?.(reasonOf(error) ?? "error");
    throw error;
  }
}

/** Decides what a new room is for, or refuses to make it. This runs on the process that would host it. */
export async function planRoom(host: RoomHost, options: Partial<Routing> & { plan?: unknown }): Promise<RoomPlan> {
  const { applicant, fight, plan } = options;
  if (applicant && fight !== undefined) throw new Refused("wrongCode", "That room has closed.");
  if (applicant && !host.settings.clientRooms)
    throw new Refused("forbidden", "On this server, only the game's backend creates rooms.");
  if (applicant) await host.limits.spend("roomsPerMinute", keysOf(applicant));
  if (plan !== undefined) return { ...parseFightPlan(plan, host.content), access: "ordered", code: "" };
  return planFor(applicant?.options ?? parseJoinOptions(options, host.content));
}

/** Between processes Colyseus passes on only an error's message. If that is JSON, it takes the code from it too. */
export function forEntryProcess(error: unknown, { entry }: Partial<Routing>): unknown {
  if (!(error instanceof Refused) || entry === undefined || entry === matchMaker.processId) return error;
  return new Refused(error.reason, JSON.stringify({ code: error.code, message: error.message }));
}

/** For a join that the server's own code made, which Colyseus does not pass through `admit`. */
export function applicantFor(host: RoomHost, options: unknown, auth: unknown): Applicant {
  if (typeof auth === "object" && auth !== null && "address" in auth) return auth as Applicant;
  return { options: parseJoinOptions(options, host.content), identity: undefined, address: "" };
}

async function screen(
  host: RoomHost,
  token: string | undefined,
  written: unknown,
  context: AuthContext,
): Promise<Applicant> {
  const address = String(context.ip ?? "");
  await host.limits.spend("joinsPerMinute", [addressKey(address)]);
  const options = parseJoinOptions(written, host.content);
  const identity = await identify(host, token, context);
  if (identity) await host.limits.spend("joinsPerMinute", [userKey(identity.userId)]);
  return { options, identity, address, founderKey: options.private ? randomUUID() : undefined };
}

async function identify(
  host: RoomHost,
  token: string | undefined,
  context: AuthContext,
): Promise<Identity | undefined> {
  if (!host.authenticate) return undefined;
  let vouched: Identity | undefined;
  try {
    vouched = await host.authenticate(token, context);
  } catch (error) {
    if (reasonOf(error)) throw error;
    // The host app's own error may hold anything, even the ticket, so the client gets none of it.
    const detail = token ? String(error).replaceAll(token, "[ticket]") : String(error);
    host.log.debug({ detail }, "authenticate threw");
  }
  if (!vouched) throw new Refused("badTicket", "This server needs a valid ticket.");
  const identity = parseOrRefuse(identitySchema, vouched, "badTicket", "ticket");
  const { ships, weapons, abilities } = host.content;
  requireKnown(ships, identity.ship, "ship in the ticket:", "badTicket");
  requireKnown(weapons, identity.loadout?.weapon, "weapon in the ticket:", "badTicket");
  for (const ability of identity.loadout?.abilities ?? [])
    requireKnown(abilities, ability, "ability in the ticket:", "badTicket");
  return identity;
}

interface MatchmakeRequest {
  method: string;
  /** A room's id for `joinById`. */
  target: string;
}

function requestOf(context: AuthContext): MatchmakeRequest {
  const [, method = "", target = ""] = /\/matchmake\/([^/]+)\/([^/?]+)/.exec(String(context.req?.url)) ?? [];
  return { method, target };
}

async function route(host: RoomHost, applicant: Applicant, request: MatchmakeRequest): Promise<Omit<Routing, "entry">> {
  const { options, founderKey } = applicant;
  // A guess is paid for up front, or many at once would all be tried before the first was counted.
  if (options.code !== undefined) await host.limits.spend("wrongCodesPerMinute", keysOf(applicant));
  const room = await findNamedRoom(applicant, request);
  if (!room) return { applicant, queue: founderKey ?? queueOf(options) };
  if (options.code === room.metadata.code) await host.limits.refund("wrongCodesPerMinute", keysOf(applicant));
  const objection = findObjection(room.metadata, applicant);
  if (objection) throw objection;
  return { applicant, fight: room.roomId };
}

/** The one room that this join can go to, if it is not quick play or a new room. */
async function findNamedRoom(
  { options, identity }: Applicant,
  request: MatchmakeRequest,
): Promise<ListedRoom | undefined> {
  const roomId = request.method === "joinById" ? request.target : identity?.room;
  const mayHoldSeat = identity !== undefined && !options.private && request.method !== "create";
  if (roomId === undefined && options.code === undefined && !options.spectate && !mayHoldSeat) return undefined;
  const rooms = await listRooms();
  const find = (test: (room: ListedRoom) => boolean, missing: string): ListedRoom => {
    const room = rooms.find(test);
    if (!room) throw new Refused("wrongCode", missing);
    return room;
  };
  if (roomId !== undefined) return find((room) => room.roomId === roomId, "That room has closed.");
  if (options.code !== undefined)
    return find(({ metadata }) => metadata.code === options.code, "No party has that code.");
  const live = rooms.filter(
    ({ metadata: { phase, players } }) => players > 0 && (phase === "lobby" || phase === "playing"),
  );
  if (!options.spectate) return live.find(({ metadata }) => metadata.users.includes(identity?.userId ?? ""));
  const isWatchable = ({ metadata: { access, mode, freeSpectatorPlaces } }: ListedRoom): boolean =>
    access === "public" && freeSpectatorPlaces > 0 && mode === (options.mode ?? mode);
  const watchable = live.filter(isWatchable);
  const best = watchable.find(({ metadata }) => metadata.phase === "playing") ?? watchable[0];
  return find((room) => room === best, "There is no fight to watch right now.");
}
