import { randomInt } from "node:crypto";
import { z } from "zod";
import { BOT_SKILLS, type BotSkill, type JoinOptions } from "../schema/index.ts";
import type { Content } from "../sim/definitions/content.ts";
import { MAX_SHIPS } from "../sim/limits.ts";
import { idSchema } from "./identity.ts";
import { DEFAULT_MODE } from "./join-options.ts";
import { parseOrRefuse, requireKnown } from "./refusal.ts";

/** A fight as a studio's backend orders it. Clients can choose none of `seed`, `difficulty` and `metadata`. */
export interface FightPlan {
  mode: string;
  boss?: string | undefined;
  seed?: string | undefined;
  difficulty?: number | undefined;
  maxPlayers?: number | undefined;
  bots?: BotSkill | undefined;
  /** Without it, anyone who has the room's id may join. */
  allowedUsers?: string[] | undefined;
  /** Comes back in the result. Players never see it. */
  metadata?: unknown;
}

/** What a room is for. `public` rooms take quick play; a `party` needs its code; an `ordered` fight is played once. */
export interface RoomPlan extends FightPlan {
  access: "public" | "party" | "ordered";
  code: string;
}

export const fightPlanSchema: z.ZodType<FightPlan> = z.strictObject({
  mode: idSchema.default(DEFAULT_MODE),
  boss: idSchema.optional(),
  seed: idSchema.optional(),
  difficulty: z.number().min(0.1).max(100).optional(),
  maxPlayers: z.int().min(1).max(MAX_SHIPS).optional(),
  bots: z.enum(BOT_SKILLS).optional(),
  allowedUsers: z.array(idSchema).min(1).max(64).optional(),
  metadata: z.unknown().optional(),
});

export function parseFightPlan(written: unknown, content: Content): FightPlan {
  const plan = parseOrRefuse(fightPlanSchema, written, "badOptions", "fight");
  requireKnown(content.runs, plan.mode, "mode", "badOptions");
  requireKnown(content.bosses, plan.boss, "boss", "badOptions");
  return plan;
}

export function planFor({ mode = DEFAULT_MODE, boss, bots, private: isPrivate }: JoinOptions): RoomPlan {
  return { mode, boss, bots, access: isPrivate ? "party" : "public", code: isPrivate ? newPartyCode() : "" };
}

/** Quick play puts together those who asked for the same thing. */
export function queueOf({
  mode = DEFAULT_MODE,
  boss,
  bots,
}: Pick<Partial<FightPlan>, "mode" | "boss" | "bots">): string {
  return `${mode}/${boss ?? ""}/${bots ?? ""}`;
}

/** No 0, O, 1, I or L, which people mix up. Six of these give 887 million codes. */
const CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const CODE_LENGTH = 6;

function newPartyCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join("");
}
