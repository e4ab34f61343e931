/** The simulation steps at this fixed rate, and counts all time in ticks. */
export const TICKS_PER_SECOND = 30;
/** The length of one step. */
export const SECONDS_PER_TICK = 1 / TICKS_PER_SECOND;

/** The end tick of something that lasts until it is removed. Fits a `uint32`. */
export const NEVER = 0xffffffff;

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/**
 * No hostile attack starts sooner than this after it is made, and content may ask for more with `minWarning`. Patches go
 * out every second tick, so a client hears of it at least 8 ticks ahead, and one at 150 ms draws about 7 ticks ahead.
 */
export const MIN_WARNING_TICKS = 9;
