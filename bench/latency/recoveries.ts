import { TICKS_PER_SECOND } from "../../src/motion/index.ts";
import { quantile } from "../../src/statistics.ts";

const TICK_MS = 1000 / TICKS_PER_SECOND;

/** The time from sending an input to the step that took it. */
export interface Delay {
  takenMs: number;
  delayMs: number;
}

export function normalDelayMs(calm: readonly Delay[]): number {
  return quantile(
    calm.map(({ delayMs }) => delayMs),
    0.95,
    "nearestRank",
  );
}

/**
 * Input delay moves in whole ticks, so it is back to normal once it stays within one tick of that. If the stall did not
 * even show, the calm was too rough to judge by, and this is no sample.
 */
export function recoveryMs(
  log: readonly Delay[],
  normalMs: number,
  stallEndMs: number,
  nowMs: number,
): number | undefined {
  const lastSlow = log.findLastIndex(({ delayMs }) => delayMs > normalMs + TICK_MS);
  if ((log[lastSlow]?.takenMs ?? 0) < stallEndMs) return undefined;
  return (log[lastSlow + 1]?.takenMs ?? nowMs) - stallEndMs;
}
