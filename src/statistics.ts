import { createHistogram } from "node:perf_hooks";

export interface Spread {
  count: number;
  p50: number;
  p99: number;
  max: number;
}

/** Percentiles of any number of times, in fixed memory and to three significant digits. */
export class Distribution {
  readonly #microseconds = createHistogram();

  add(valuesMs: readonly number[]): void {
    for (const ms of valuesMs) this.#microseconds.record(Math.max(1, Math.round(ms * 1000)));
  }

  get spread(): Spread | undefined {
    const { count, max } = this.#microseconds;
    const at = (percent: number): number => this.#microseconds.percentile(percent) / 1000;
    return count === 0 ? undefined : { count, p50: at(50), p99: at(99), max: max / 1000 };
  }

  /** The spread so far. It then starts again. */
  take(): Spread | undefined {
    const { spread } = this;
    this.#microseconds.reset();
    return spread;
  }
}

// Each of these passes over what was not measured, and gives `undefined` if nothing was.

type Measured = readonly (number | undefined)[];

const known = (values: Measured): number[] => values.filter((value) => value !== undefined);

export function sum(values: Measured): number {
  return known(values).reduce((total, value) => total + value, 0);
}

export function ratio(part: number, whole: number): number | undefined {
  return whole > 0 ? part / whole : undefined;
}

export function mean(values: Measured): number | undefined {
  return ratio(sum(values), known(values).length);
}

/** Of two middle values, the higher. */
export function median(values: Measured): number | undefined {
  const sorted = known(values).sort((a, b) => a - b);
  return sorted[sorted.length >> 1];
}

export function highest(values: Measured): number | undefined {
  return known(values).reduce<number | undefined>((most, value) => Math.max(most ?? value, value), undefined);
}

export function scaled(value: number | undefined, factor: number): number | undefined {
  return value === undefined ? undefined : value * factor;
}

/** Of the least-squares line. */
export function slope(points: readonly { x: number; y: number }[]): number | undefined {
  const [meanX = 0, meanY = 0] = [mean(points.map(({ x }) => x)), mean(points.map(({ y }) => y))];
  return ratio(sum(points.map(({ x, y }) => (x - meanX) * (y - meanY))), sum(points.map(({ x }) => (x - meanX) ** 2)));
}
