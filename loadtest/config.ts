import type { BotSkill } from "../src/client/index.ts";
import type { Limits } from "./metrics/thresholds.ts";

/** How the bots of every room behave. */
export interface BotConfig {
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
export interface RoomSpec {
  /** Counts from 1. */
  number: number;
  /** One for each bot. */
  players: { ship: string | undefined; ticket: string | undefined }[];
}

/** A whole load test. It goes into the report, as `plan`, so it holds no secret. */
export interface LoadConfig extends Omit<BotConfig, "repeats"> {
  metricsUrl: string;
  /** Whether the load test started the server itself, on this machine. */
  isOwnServer: boolean;
  workers: number;
  /** In a search for capacity, where it starts. */
  rooms: number;
  rampSeconds: number;
  /** After the ramp. Without it, each room plays one run. */
  durationSeconds: number | undefined;
  timeLimitSeconds: number;
  search: { maxRooms: number; stepSeconds: number } | undefined;
  limits: Limits;
}
