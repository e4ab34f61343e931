import type { BotSkill } from "../src/client/index.ts";

/** How the bots of every room behave. */
export interface BotPlan {
  url: string;
  players: number;
  mode?: string | undefined;
  boss?: string | undefined;
  skill: BotSkill;
  /** Whether only one bot in each room decodes the state. */
  light: boolean;
  /** Whether a room plays again after each result, until it is closed. */
  repeats: boolean;
  /** Drops and late joins, in each room. */
  churnPerMinute: number;
  latencyMs: number;
  jitterMs: number;
}

/** One room to open. */
export interface RoomOrder {
  /** Counts from 1. */
  number: number;
  /** One for each bot. */
  players: { ship: string | undefined; ticket: string | undefined }[];
}
