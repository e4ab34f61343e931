import type { RunResult } from "../../src/client/index.ts";
import { max, type Percentiles, sumOf, TimeHistogram } from "../../src/statistics.ts";
import { COUNTS, type Count, type Reading, recordOf, TIMINGS, type Timing } from "../bots/stats.ts";
import type { Fault } from "../errors.ts";
import type { ServerSample } from "./scraper.ts";

/** Messages may hold ids, so there could be no end to the different ones. */
const MAX_DISTINCT_FAULTS = 50;
const OUTCOMES = ["victory", "defeat", "abandoned", "aborted"] as const;
export type Outcomes = Record<RunResult["outcome"], number>;

/** About a second of a load test. */
export interface Sample {
  /** When it ended. */
  second: number;
  /** Whether the ramp was over, and every open room had its bots. */
  isSteady: boolean;
  rooms: number;
  bots: number;
  timings: Record<Timing, Percentiles | undefined>;
  counts: Record<Count, number>;
  outcomes: Outcomes;
  errors: number;
  /** Of the worker that was worst off. */
  generator: { busyShare: number; loopDelayMs: number };
  server: ServerSample | undefined;
}

export interface CountedFault extends Fault {
  count: number;
  firstSecond: number;
}

/** Merges the workers' readings into samples, and keeps what cannot be added up from samples afterwards. */
export class Recorder {
  readonly samples: Sample[] = [];
  readonly #faults = new Map<string, CountedFault>();
  readonly #overall = recordOf(TIMINGS, () => new TimeHistogram());
  readonly #latest = new TimeHistogram();
  readonly #onNewFault: (fault: Fault) => void;

  constructor(onNewFault: (fault: Fault) => void) {
    this.#onNewFault = onNewFault;
  }

  get faults(): CountedFault[] {
    return [...this.#faults.values()];
  }

  get timings(): Record<Timing, Percentiles | undefined> {
    return recordOf(TIMINGS, (timing) => this.#overall[timing].percentilesMs);
  }

  record(second: number, isRamping: boolean, readings: readonly Reading[], server: ServerSample | undefined): Sample {
    const total = (read: (reading: Reading) => number): number => sumOf(readings, read);
    const worst = (read: (reading: Reading) => number): number => max([0, ...readings.map(read)]);
    const faults = readings.flatMap((reading) => reading.faults);
    for (const fault of faults) this.fault(second, fault);
    const rooms = total((reading) => reading.rooms);
    const sample: Sample = {
      second,
      isSteady: !isRamping && rooms > 0 && rooms === total((reading) => reading.openRooms),
      rooms,
      bots: total((reading) => reading.bots),
      timings: recordOf(TIMINGS, (timing) => this.#time(timing, readings)),
      counts: recordOf(COUNTS, (count) => total((reading) => reading.counts[count])),
      outcomes: countOutcomes((outcome) => total(({ outcomes }) => outcomes.filter((one) => one === outcome).length)),
      errors: faults.length,
      generator: {
        busyShare: worst(({ busyShare }) => busyShare),
        loopDelayMs: worst(({ loopDelayMs }) => loopDelayMs),
      },
      server,
    };
    this.samples.push(sample);
    return sample;
  }

  fault(second: number, given: Fault): void {
    const isKept = this.#faults.has(given.message) || this.#faults.size < MAX_DISTINCT_FAULTS;
    const fault = isKept ? given : { kind: given.kind, message: `Other ${given.kind} errors.` };
    const counted = this.#faults.get(fault.message) ?? { ...fault, count: 0, firstSecond: second };
    this.#faults.set(fault.message, counted);
    if (++counted.count === 1) this.#onNewFault(fault);
  }

  #time(timing: Timing, readings: readonly Reading[]): Percentiles | undefined {
    this.#latest.reset();
    for (const { timings } of readings) {
      this.#overall[timing].add(timings[timing]);
      this.#latest.add(timings[timing]);
    }
    return this.#latest.percentilesMs;
  }
}

export function countOutcomes(count: (outcome: RunResult["outcome"]) => number): Outcomes {
  return recordOf(OUTCOMES, count);
}
