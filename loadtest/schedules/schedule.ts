import type { LoadConfig } from "../config.ts";
import type { Sample } from "../metrics/sampler.ts";

/** How many rooms there should be, and when the test is over. */
export interface Schedule {
  /** The test fails if it has not finished by then. */
  readonly limitSeconds: number;
  /** Whether rooms play again after each result. */
  readonly repeats: boolean;
  /** Whether it has more rooms to open before it holds steady. */
  readonly isRamping: boolean;
  /** Called many times a second. */
  roomsAt(second: number): number;
  /** Called with each sample. Returns whether it has finished. */
  observe(sample: Sample): boolean;
}

type FixedLoad = Pick<LoadConfig, "rooms" | "rampSeconds" | "durationSeconds" | "timeLimitSeconds">;

/** Opens rooms evenly over the ramp: the first at once, and the last as it ends. */
export class FixedSchedule implements Schedule {
  readonly limitSeconds: number;
  readonly repeats: boolean;
  isRamping = true;
  readonly #load: FixedLoad;

  constructor(load: FixedLoad) {
    this.#load = load;
    this.repeats = load.durationSeconds !== undefined;
    this.limitSeconds = load.rampSeconds + (load.durationSeconds ?? load.timeLimitSeconds);
  }

  roomsAt(second: number): number {
    const { rooms, rampSeconds } = this.#load;
    this.isRamping = second < rampSeconds && rooms > 1;
    return this.isRamping ? 1 + Math.floor(((rooms - 1) * second) / rampSeconds) : rooms;
  }

  observe({ second }: Sample): boolean {
    return this.repeats && second >= this.limitSeconds;
  }
}
