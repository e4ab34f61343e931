import type { Sample } from "../metrics/sampler.ts";
import { type Summary, summarise } from "../metrics/summary.ts";
import type { Schedule } from "./schedule.ts";

export const MAX_LOOP_DELAY_MS = 20;
export const MIN_STEPS_PER_SECOND = 29.7;
/** Gentle enough that the first step past the limit slows the server down without breaking it. */
const GROWTH = 1.5;
/** The search ends when it knows the capacity to this share. */
const PRECISION = 0.05;
const ROOMS_OPENED_PER_SECOND = 10;
/** The server's gauges lag by up to two of its windows. */
const SETTLE_SECONDS = 4;

export interface SearchConfig {
  startRooms: number;
  maxRooms: number;
  stepSeconds: number;
  timeLimitSeconds: number;
}

export interface CapacityStep extends Pick<Summary, "server" | "fightingShare" | "generator"> {
  rooms: number;
  /** Why the server did not keep up, if it did not. */
  failure: string | undefined;
}

export interface Capacity {
  /** The most that passed, or 0. */
  rooms: number;
  /** Of the process whose metrics were read. */
  roomsPerCore: number;
  playersPerCore: number;
  /** Whether a step failed. If none did, the server may hold more. */
  isLimitFound: boolean;
  steps: CapacityStep[];
}

/** Adds rooms until the server falls behind, then halves the gap between what passed and what failed. */
export class CapacitySearch implements Schedule {
  readonly limitSeconds: number;
  readonly repeats = true;
  isRamping = true;
  readonly #config: SearchConfig;
  readonly #onStep: (step: CapacityStep) => void;
  readonly #steps: CapacityStep[] = [];
  #change: { from: number; to: number; second: number };
  /** Since the rooms of this step were all there. */
  #samples: Sample[] = [];

  constructor(config: SearchConfig, onStep: (step: CapacityStep) => void) {
    this.#config = config;
    this.#onStep = onStep;
    this.limitSeconds = config.timeLimitSeconds;
    this.#change = { from: 1, to: config.startRooms, second: 0 };
  }

  roomsAt(second: number): number {
    const { from, to, second: since } = this.#change;
    const rooms = Math.min(to, from + Math.floor((second - since) * ROOMS_OPENED_PER_SECOND));
    this.isRamping = rooms < to;
    return rooms;
  }

  observe(sample: Sample): boolean {
    // After an error rooms may be missing, so no later step would hold what it claims to.
    if (sample.errors > 0) return true;
    const rooms = this.#change.to;
    if (sample.rooms !== rooms) return false;
    this.#samples.push(sample);
    const settledSecond = (this.#samples[0]?.second ?? 0) + SETTLE_SECONDS;
    if (sample.second < settledSecond + this.#config.stepSeconds) return false;

    const { server, fightingShare, generator } = summarise(
      this.#samples.filter(({ second }) => second > settledSecond),
    );
    const step = { rooms, server, fightingShare, generator, failure: findFailure(server) };
    this.#steps.push(step);
    this.#onStep(step);
    const next = this.#nextRooms();
    this.#samples = [];
    this.#change = { from: rooms, to: next ?? rooms, second: sample.second };
    return next === undefined;
  }

  result(playersPerRoom: number): Capacity {
    const { passed, failed } = this.#bounds();
    // A process has one event loop, so it gets one core. Where its helper threads took more, that counts against it.
    const cores = Math.max(1, passed?.server?.coresUsed ?? 1);
    // In a cluster only some of the rooms are on the process that was measured.
    const roomsPerCore = Math.floor((passed?.server?.rooms ?? 0) / cores);
    const perCore = { roomsPerCore, playersPerCore: roomsPerCore * playersPerRoom };
    return { rooms: passed?.rooms ?? 0, ...perCore, isLimitFound: failed !== undefined, steps: this.#steps };
  }

  #nextRooms(): number | undefined {
    const { passed, failed } = this.#bounds();
    const low = passed?.rooms ?? 0;
    if (!failed)
      return low < this.#config.maxRooms ? Math.min(this.#config.maxRooms, Math.ceil(low * GROWTH)) : undefined;
    return failed.rooms - low > Math.max(1, low * PRECISION) ? Math.floor((low + failed.rooms) / 2) : undefined;
  }

  /** Each step lies between the bounds before it, so the last of each kind is the closest. */
  #bounds(): Record<"passed" | "failed", CapacityStep | undefined> {
    return {
      passed: this.#steps.findLast(({ failure }) => failure === undefined),
      failed: this.#steps.findLast(({ failure }) => failure !== undefined),
    };
  }
}

function findFailure(server: Summary["server"]): string | undefined {
  const { loopDelayP99Ms, stepsPerSecond } = server ?? {};
  if (loopDelayP99Ms === undefined || stepsPerSecond === undefined) return "no metrics";
  if (loopDelayP99Ms > MAX_LOOP_DELAY_MS) return `loop delay over ${MAX_LOOP_DELAY_MS} ms`;
  return stepsPerSecond < MIN_STEPS_PER_SECOND ? `under ${MIN_STEPS_PER_SECOND} steps a second` : undefined;
}
