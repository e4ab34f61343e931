import type { Player } from "../../run/result.ts";
import type { BotSkill } from "../../schema/index.ts";
import { cleanName } from "../joining/names.ts";
import { userKey } from "../joining/rate-limits.ts";
import type { JoinRequest } from "../joining/request.ts";

/** About a page reload. For this long a dropped player still counts in the ready check, and still leads. */
const RELOAD_GRACE_MS = 6000;
/** Strangers who have said nothing in a lobby for this long no longer count towards its half. */
const IDLE_AFTER_MS = 60_000;
const BOT_NAMES = ["Ash", "Birch", "Cedar", "Dune", "Ember", "Flint", "Gale", "Hazel"];

/** Anyone in a room: a player, a spectator or a bot. A user's `id` is the same with every join, and a guest's is new. */
export interface Member extends Player {
  /** Both are empty until they are seated, unless they asked for one. */
  name: string;
  ship: string;
  /** Set when a ticket names the ship. */
  readonly isShipFixed: boolean;
  readonly protocol: number;
  /** What they asked for as they joined. */
  readonly showsIntro: boolean;
  readonly wantsReplays: boolean;
  /** From 1. A spectator has 0. */
  seat: number;
  /** Their latest socket's. Empty for a bot. */
  sessionId: string;
  /** The session with which they joined, or last took their place over. Retries must name it. */
  firstSessionId: string;
  /** Once they have been sent a secret. */
  secretHash?: string;
  connected: boolean;
  /** For how long they have not been connected. */
  awayMs: number;
  /** They were connected until their room was restored, and are not back yet. */
  isAwaited: boolean;
  /** They are away from a private party that had nobody else connected. */
  keepsEmptyParty: boolean;
  /** Time in a lobby of strangers since they last did anything. */
  silentMs: number;
  ready: boolean;
  /** Whether they entered the latest run. */
  isInRun: boolean;
  inheritedDamage: boolean;
  /** They came after the last run had ended. */
  missedRun: boolean;
}

const ON_JOIN = {
  ...{ seat: 0, connected: true, awayMs: 0, isAwaited: false, keepsEmptyParty: false, silentMs: 0 },
  ...{ ready: false, isInRun: false, inheritedDamage: false, missedRun: false },
};

export function newMember(sessionId: string, { options, identity }: JoinRequest): Member {
  const { protocol = 1, intro = false, replays = false } = options;
  return {
    id: identity ? userKey(identity.userId) : `guest:${sessionId}`,
    sessionId,
    firstSessionId: sessionId,
    userId: identity?.userId,
    name: cleanName(identity?.name ?? "") || cleanName(options.name ?? ""),
    ship: identity?.ship ?? options.ship ?? "",
    isShipFixed: identity?.ship !== undefined,
    loadout: identity?.loadout,
    protocol,
    showsIntro: intro && protocol > 1,
    wantsReplays: replays && protocol > 1,
    ...ON_JOIN,
  };
}

export function newBot(serial: number, seat: number, skill: BotSkill, ship: string): Member {
  const name = `${BOT_NAMES[seat - 1]} (bot)`;
  return {
    id: `bot:${serial}`,
    sessionId: "",
    firstSessionId: "",
    name,
    skill,
    ship,
    isShipFixed: false,
    protocol: 0,
    showsIntro: false,
    wantsReplays: false,
    ...ON_JOIN,
    seat,
    ready: true,
  };
}

/** As they will be in the room once it is restored: without a socket, unless they are a bot, and with their timers reset. */
export function savedMember(member: Member): Member {
  const isAwaited = member.secretHash !== undefined && (member.connected || member.isAwaited);
  return { ...member, connected: member.skill !== undefined, isAwaited, awayMs: 0, silentMs: 0 };
}

/** Whether they are here, or have been gone for no longer than a reload takes. */
export function isAround({ connected, awayMs }: Member): boolean {
  return connected || awayMs < RELOAD_GRACE_MS;
}

export function isIdle({ silentMs }: Member): boolean {
  return silentMs >= IDLE_AFTER_MS;
}

/** A protocol 1 client cannot sit out, so it enters every run. */
export function wantsToEnter({ connected, ready, protocol }: Member): boolean {
  return connected && (ready || protocol === 1);
}
