import type { RunResult } from "../../src/client/index.ts";
import type { BotError } from "../errors.ts";

export const TIMINGS = ["joinMs", "reconnectMs", "ackMs", "patchGapMs"] as const;
export type Timing = (typeof TIMINGS)[number];

export const COUNTS = [
  "bytesReceived",
  "inputsSent",
  "botSeconds",
  "roomSeconds",
  "fightingSeconds",
  "drops",
  "lateJoins",
  "statesCompared",
] as const;
export type Count = (typeof COUNTS)[number];

/** Something that happened in a fight. */
export interface LogLine {
  room: number;
  /** Into the run. */
  second: number;
  text: string;
}

/** What the bots of one process have seen since they were last asked. Plain data, so that it crosses processes. */
export interface BotStats {
  timings: Record<Timing, number[]>;
  counts: Record<Count, number>;
  outcomes: RunResult["outcome"][];
  errors: BotError[];
  log: LogLine[];
}

/** The stats of a worker's bots, and how the worker itself stands. */
export interface WorkerStats extends BotStats {
  /** Not closed yet. Some may still be joining. */
  openRooms: number;
  rooms: number;
  bots: number;
  /** The share of the time that this process's event loop had work. */
  busyShare: number;
  /** Its p99. */
  loopDelayMs: number;
}

export function emptyStats(): BotStats {
  const timings = recordOf(TIMINGS, (): number[] => []);
  return { timings, counts: recordOf(COUNTS, () => 0), outcomes: [], errors: [], log: [] };
}

/** Returns what has been gathered so far, and starts again. */
export function takeStats(stats: BotStats): BotStats {
  const taken = { ...stats };
  Object.assign(stats, emptyStats());
  return taken;
}

export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueFor: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueFor(key)])) as Record<Key, Value>;
}
