import { clamp } from "./geometry.ts";
import { SECONDS_PER_TICK } from "./tick.ts";

/** A number that was `value` at `tick`, and drifts from there until it meets a bound. */
export interface MeterCourse {
  min: number;
  max: number;
  value: number;
  tick: number;
  perSecond: number;
}

export function meterAt(meter: MeterCourse, tick: number): number {
  return clamp(meter.value + meter.perSecond * Math.max(0, tick - meter.tick) * SECONDS_PER_TICK, meter.min, meter.max);
}
