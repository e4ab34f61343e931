import type { RunResult } from "../../src/client/index.ts";
import type { Fault } from "../errors.ts";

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
export interface Remark {
  room: number;
  /** Into the run. */
  second: number;
  text: string;
}

/** What the bots of one process have seen since they were last asked. Plain data, so that it crosses processes. */
export interface Tally {
  timings: Record<Timing, number[]>;
  counts: Record<Count, number>;
  outcomes: RunResult["outcome"][];
  faults: Fault[];
  remarks: Remark[];
}

/** A tally, and how its process stands. */
export interface Reading extends Tally {
  /** Not closed yet. Some may still be joining. */
  openRooms: number;
  rooms: number;
  bots: number;
  /** The share of the time that this process's event loop had work. */
  busyShare: number;
  /** Its p99. */
  loopDelayMs: number;
}

export function emptyTally(): Tally {
  const timings = recordOf(TIMINGS, (): number[] => []);
  return { timings, counts: recordOf(COUNTS, () => 0), outcomes: [], faults: [], remarks: [] };
}

/** Empties a tally, and returns what was in it. */
export function drain(tally: Tally): Tally {
  const taken = { ...tally };
  Object.assign(tally, emptyTally());
  return taken;
}

export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueFor: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueFor(key)])) as Record<Key, Value>;
}
