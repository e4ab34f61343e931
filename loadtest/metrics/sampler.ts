import type { RunResult } from "../../src/client/index.ts";
import { max, type Percentiles, sumOf, TimeHistogram } from "../../src/statistics.ts";
import { COUNTS, type Count, recordOf, TIMINGS, type Timing, type WorkerStats } from "../bots/stats.ts";
import type { BotError } from "../errors.ts";
import type { ServerSample } from "./scraper.ts";

/** Messages may hold ids, so there could be no end to the different ones. */
const MAX_DISTINCT_ERRORS = 50;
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

export interface CountedError extends BotError {
  count: number;
  firstSecond: number;
}

/** Merges the workers' stats into samples, and keeps what cannot be added up from samples afterwards. */
export class Sampler {
  readonly samples: Sample[] = [];
  readonly #errors = new Map<string, CountedError>();
  readonly #overall = recordOf(TIMINGS, () => new TimeHistogram());
  readonly #latest = new TimeHistogram();
  readonly #onNewError: (error: BotError) => void;

  constructor(onNewError: (error: BotError) => void) {
    this.#onNewError = onNewError;
  }

  get errors(): CountedError[] {
    return [...this.#errors.values()];
  }

  get timings(): Record<Timing, Percentiles | undefined> {
    return recordOf(TIMINGS, (timing) => this.#overall[timing].percentilesMs);
  }

  record(
    second: number,
    isRamping: boolean,
    workers: readonly WorkerStats[],
    server: ServerSample | undefined,
  ): Sample {
    const total = (read: (worker: WorkerStats) => number): number => sumOf(workers, read);
    const worst = (read: (worker: WorkerStats) => number): number => max([0, ...workers.map(read)]);
    const errors = workers.flatMap((worker) => worker.errors);
    for (const error of errors) this.countError(second, error);
    const rooms = total((worker) => worker.rooms);
    const sample: Sample = {
      second,
      isSteady: !isRamping && rooms > 0 && rooms === total((worker) => worker.openRooms),
      rooms,
      bots: total((worker) => worker.bots),
      timings: recordOf(TIMINGS, (timing) => this.#time(timing, workers)),
      counts: recordOf(COUNTS, (count) => total((worker) => worker.counts[count])),
      outcomes: countOutcomes((outcome) => total(({ outcomes }) => outcomes.filter((one) => one === outcome).length)),
      errors: errors.length,
      generator: {
        busyShare: worst(({ busyShare }) => busyShare),
        loopDelayMs: worst(({ loopDelayMs }) => loopDelayMs),
      },
      server,
    };
    this.samples.push(sample);
    return sample;
  }

  countError(second: number, given: BotError): void {
    const isKept = this.#errors.has(given.message) || this.#errors.size < MAX_DISTINCT_ERRORS;
    const error = isKept ? given : { kind: given.kind, message: `Other ${given.kind} errors.` };
    const counted = this.#errors.get(error.message) ?? { ...error, count: 0, firstSecond: second };
    this.#errors.set(error.message, counted);
    if (++counted.count === 1) this.#onNewError(error);
  }

  #time(timing: Timing, workers: readonly WorkerStats[]): Percentiles | undefined {
    this.#latest.reset();
    for (const { timings } of workers) {
      this.#overall[timing].add(timings[timing]);
      this.#latest.add(timings[timing]);
    }
    return this.#latest.percentilesMs;
  }
}

export function countOutcomes(count: (outcome: RunResult["outcome"]) => number): Outcomes {
  return recordOf(OUTCOMES, count);
}
