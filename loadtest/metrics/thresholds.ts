import { scaled, sumOf } from "../../src/statistics.ts";
import type { CountedError, Sample } from "./sampler.ts";
import type { Summary } from "./summary.ts";

export interface Measurements extends Summary {
  timings: Sample["timings"];
  errors: CountedError[];
}

interface Threshold {
  label: string;
  unit: string;
  read(measured: Measurements): number | undefined;
}

/** Each is a flag of the same name. Its `max` or `min` says which side passes. */
export const THRESHOLDS = {
  maxErrors: { label: "Errors", unit: "", read: ({ errors }) => sumOf(errors, ({ count }) => count) },
  maxJoinMs: { label: "Join time, p99", unit: "ms", read: ({ timings }) => timings.joinMs?.p99 },
  maxAckMs: { label: "Input to acknowledgement, p99", unit: "ms", read: ({ timings }) => timings.ackMs?.p99 },
  maxPatchGapMs: { label: "Patch gap, p99", unit: "ms", read: ({ timings }) => timings.patchGapMs?.p99 },
  maxClientBytes: { label: "Bytes to a client", unit: "B/s", read: (measured) => measured.bytesPerClientSecond },
  minFighting: { label: "Time in a fight", unit: "%", read: ({ fightingShare }) => scaled(fightingShare, 100) },
  maxLoopDelayMs: { label: "Event-loop delay, p99", unit: "ms", read: ({ server }) => server?.loopDelayP99Ms },
  minSteps: { label: "Steps a second", unit: "", read: ({ server }) => server?.stepsPerSecond },
  maxRoomCpuMs: { label: "CPU a room", unit: "ms/s", read: ({ server }) => server?.cpuPerRoomMs },
  maxMemoryGrowth: { label: "Memory growth", unit: "MB/min", read: ({ server }) => server?.memoryGrowthMbPerMinute },
} satisfies Record<`${"max" | "min"}${string}`, Threshold>;

export type ThresholdName = keyof typeof THRESHOLDS;
export type Limits = Partial<Record<ThresholdName, number>>;
export const THRESHOLD_NAMES = Object.keys(THRESHOLDS) as ThresholdName[];

export interface Check {
  name: ThresholdName;
  limit: number;
  value: number | undefined;
  passed: boolean;
}

/** A limit on something that could not be measured fails. */
export function checkLimits(limits: Limits, measured: Measurements): Check[] {
  return THRESHOLD_NAMES.flatMap((name) => {
    const limit = limits[name];
    if (limit === undefined) return [];
    const value = THRESHOLDS[name].read(measured);
    return { name, limit, value, passed: value !== undefined && (isCeiling(name) ? value <= limit : value >= limit) };
  });
}

export function isCeiling(name: ThresholdName): boolean {
  return name.startsWith("max");
}
