import { slope, sum } from "../src/statistics.ts";
import type { Stretch } from "./bystanders.ts";
import type { Reading } from "./server/process.ts";
import type { Tally } from "./tally.ts";

export const MEGABYTE = 2 ** 20;
/** 29.4 steps a second, for 30. */
const MIN_PACE = 0.98;
/** Code is compiled and the rate limits' minute fills up in these. */
const WARM_UP_ROUNDS = 3;
/** From the first round after those to the last. The allocator keeps some of what is freed, so RSS wanders. */
const MAX_GROWTH: Reading["bytes"] = { heap: 4 * MEGABYTE, external: 4 * MEGABYTE, rss: 48 * MEGABYTE };

/** Its counts and bytes are from afterwards, with the server at rest and its garbage collected. */
export interface Round extends Pick<Reading, "counts" | "bytes" | "cpuMs"> {
  stretch: Stretch;
  /** Frames and requests, so far. */
  read: number;
}

export interface Observations {
  tally: Tally;
  cases: number;
  faults: string[];
  gaps: string[];
  start?: Reading["counts"];
  /** The bystanders' fight before any case, if pace and memory are to be judged. */
  quiet?: Stretch;
  rounds: Round[];
}

export type Findings = Record<"Faults" | "Not covered" | "Leaks" | "Pace" | "Memory", string[]>;

export function judge({ faults, gaps, start, quiet, rounds }: Observations): Findings {
  const end = rounds.at(-1);
  const pace = quiet && end ? paceOf(rounds.map(({ stretch }) => stretch)) / paceOf([quiet]) : 1;
  return {
    Faults: faults,
    "Not covered": gaps,
    Leaks: start && end ? findLeaks(start, end.counts) : [],
    Pace:
      pace >= MIN_PACE ? [] : [`The bystanders' fight ran at ${pace.toFixed(3)} of its pace. ${MIN_PACE} is needed.`],
    Memory: Object.entries(growthOf(rounds)).flatMap(([kind, bytes]) => {
      const most = MAX_GROWTH[kind as keyof Reading["bytes"]];
      return bytes <= most
        ? []
        : `${kind} grew by ${(bytes / MEGABYTE).toFixed(1)} MB. ${most / MEGABYTE} are allowed.`;
    }),
  };
}

export function findLeaks(start: Reading["counts"], end: Reading["counts"]): string[] {
  return Object.entries(start).flatMap(([kind, before]) => {
    const after = end[kind as keyof typeof end];
    return after === before ? [] : `${kind}: ${before} at the start, and ${after} at the end`;
  });
}

/** In steps a second. */
export function paceOf(stretches: readonly Stretch[]): number {
  return (1000 * sum(stretches.map(({ steps }) => steps))) / sum(stretches.map(({ ms }) => ms));
}

/** Along the line that best fits the rounds after the warm-up. */
export function growthOf(rounds: readonly Round[]): Reading["bytes"] {
  const warm = rounds.slice(WARM_UP_ROUNDS);
  const span = (warm.at(-1)?.read ?? 0) - (warm[0]?.read ?? 0);
  const growth = (kind: keyof Reading["bytes"]): number =>
    span * (slope(warm.map(({ read, bytes }) => ({ x: read, y: bytes[kind] }))) ?? 0);
  return { heap: growth("heap"), external: growth("external"), rss: growth("rss") };
}
