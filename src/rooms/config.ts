import { randomInt } from "node:crypto";
import { z } from "zod";
import { quote, suggest } from "../content/suggest.ts";
import { BOT_SKILLS, type BotSkill, type JoinOptions } from "../schema/index.ts";
import { CODE_CHARACTERS, CODE_LENGTH, mixesLettersAndDigits } from "../schema/party-code.ts";
import { type Content, isBossLevel } from "../sim/definitions/content.ts";
import { MAX_SHIPS } from "../sim/limits.ts";
import { idSchema, userIdSchema } from "./joining/identity.ts";
import { parseOrRefuse, Refused } from "./refusal.ts";
import type { RoomService } from "./service.ts";
import { whole } from "./settings.ts";

export const DEFAULT_MODE = "boss";

/** A fight as a studio's backend orders it. Clients can choose none of `seed`, `difficulty` and `metadata`. */
export interface Order {
  mode: string;
  boss?: string | undefined;
  /** The level of the mode that the run starts at, counted from 1. */
  level?: number | undefined;
  seed?: string | undefined;
  difficulty?: number | undefined;
  maxPlayers?: number | undefined;
  bots?: BotSkill | undefined;
  /** Without it, anyone who has the room's id may join. */
  allowedUsers?: string[] | undefined;
  waitFor?: WaitFor | undefined;
  /** Comes back in the result. Players never see it. */
  metadata?: unknown;
}

/** The part of an order that a content pack has to have. */
export type Fight = Pick<Order, "mode" | "boss" | "level">;

/** The run does not start until this many players, and these users, hold seats, or until the time is up. */
export interface WaitFor {
  players?: number | undefined;
  users?: string[] | undefined;
  seconds: number;
  otherwise: "start" | "cancel";
}

/** What a room is for. `public` rooms take quick play; a `party` needs its code; an `ordered` fight is played once. */
export interface RoomConfig extends Order {
  access: "public" | "party" | "ordered";
  code: string;
}

export const orderSchema: z.ZodType<Order> = z.strictObject({
  mode: idSchema.default(DEFAULT_MODE),
  boss: idSchema.optional(),
  level: z.int().min(1).max(100).optional(),
  seed: idSchema.optional(),
  difficulty: z.number().min(0.1).max(100).optional(),
  maxPlayers: z.int().min(1).max(MAX_SHIPS).optional(),
  bots: z.enum(BOT_SKILLS).optional(),
  allowedUsers: z.array(userIdSchema).min(1).max(64).optional(),
  waitFor: z
    .strictObject({
      players: whole(1, MAX_SHIPS).optional(),
      users: z.array(userIdSchema).min(1).max(MAX_SHIPS).optional(),
      seconds: whole(1, 3600),
      otherwise: z.enum(["start", "cancel"]).default("start"),
    })
    .refine(({ players, users }) => players ?? users, { error: 'needs "players" or "users"' })
    .optional(),
  metadata: z.unknown().optional(),
});

export function configForOrder(written: unknown, service: RoomService): RoomConfig {
  const order = parseOrRefuse(orderSchema, written, "badOptions", "fight");
  const lack = whyUnplayable(service.content, order);
  if (lack) throw new Refused("badOptions", lack.message);
  checkWait(order, service);
  return { ...order, access: "ordered", code: "" };
}

export function canPlay(content: Content, fight: Fight): boolean {
  return whyUnplayable(content, fight) === undefined;
}

/** Why this content cannot play a fight, if it cannot. */
export function whyUnplayable(
  { runs, bosses }: Content,
  { mode, boss, level = 1 }: Fight,
): { field: keyof Fight; message: string } | undefined {
  const levels = runs.get(mode)?.levels;
  if (!levels) return { field: "mode", message: `Unknown mode ${quote(mode)}. ${suggest(mode, runs.keys())}` };
  if (boss !== undefined && !bosses.has(boss))
    return { field: "boss", message: `Unknown boss ${quote(boss)}. ${suggest(boss, bosses.keys())}` };
  const tooHigh = `Bad fight: "level" is ${level}, but the mode ${quote(mode)}`;
  if (level > levels.length) return { field: "level", message: `${tooHigh} ends with level ${levels.length}.` };
  // A chosen boss is met on the last boss level.
  const bossLevel = levels.findLastIndex(isBossLevel) + 1;
  if (boss !== undefined && bossLevel > 0 && level > bossLevel)
    return { field: "level", message: `${tooHigh} has its last boss on level ${bossLevel}. Leave out "boss".` };
  return undefined;
}

/** Refuses a wait that could never be met. */
export function checkWait({ waitFor, allowedUsers, maxPlayers }: Order, service: RoomService): void {
  const { players = 0, users = [] } = waitFor ?? {};
  const refuse = (fault: string): never => {
    throw new Refused("badOptions", `Bad fight: "waitFor" ${fault}.`);
  };
  const most = Math.min(maxPlayers ?? service.settings.maxPlayers, new Set(allowedUsers).size || MAX_SHIPS);
  const barred = users.find((user) => allowedUsers?.includes(user) === false);
  if (barred !== undefined) refuse(`names ${quote(barred)}, who is not in "allowedUsers"`);
  if (Math.max(players, new Set(users).size) > most) refuse(`asks for more players than the ${most} who can join`);
  if (users.length > 0 && !service.authenticate) refuse("names users, which needs tickets");
}

export function configForJoin({ mode = DEFAULT_MODE, boss, bots, private: isPrivate }: JoinOptions): RoomConfig {
  return { mode, boss, bots, access: isPrivate ? "party" : "public", code: isPrivate ? newPartyCode() : "" };
}

/** Quick play puts together those who asked for the same thing. */
export function queueOf({ mode = DEFAULT_MODE, boss, bots }: Pick<Partial<Order>, "mode" | "boss" | "bots">): string {
  return `${mode}/${boss ?? ""}/${bots ?? ""}`;
}

/** For a room that needs protocol 2. No release looks there on behalf of a protocol 1 client. */
export function protocol2QueueOf(requested: Parameters<typeof queueOf>[0]): string {
  return `${queueOf(requested)}/2`;
}

/** One of 739 million. */
function newPartyCode(): string {
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_CHARACTERS[randomInt(CODE_CHARACTERS.length)]).join("");
  return mixesLettersAndDigits(code) ? code : newPartyCode();
}
