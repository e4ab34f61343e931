import { createHistogram } from "node:perf_hooks";

export function sum(values: Iterable<number>): number {
  return sumOf(values, (value) => value);
}

export function sumOf<Item>(items: Iterable<Item>, read: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += read(item);
  return total;
}

/** `NaN` for no values. */
export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** Unlike `Math.max`, it takes a list of any length. */
export function max(values: readonly number[]): number {
  return values.reduce((most, value) => Math.max(most, value), Number.NEGATIVE_INFINITY);
}

/** Where a quantile lies among `count` sorted values. The median of 1, 2, 3 and 4 is 2.5, 2 and 3 in turn. */
const QUANTILE_INDEX = {
  interpolated: (count: number, share: number): number => share * (count - 1),
  nearestRank: (count: number, share: number): number => Math.ceil(share * count) - 1,
  nextRank: (count: number, share: number): number => Math.min(Math.floor(share * count), count - 1),
};

/** `NaN` for no values. */
export function quantile(
  values: readonly number[],
  share: number,
  method: keyof typeof QUANTILE_INDEX = "interpolated",
): number {
  const sorted = Float64Array.from(values).sort();
  const index = QUANTILE_INDEX[method](sorted.length, share);
  const [below = Number.NaN, above = Number.NaN] = [sorted[Math.floor(index)], sorted[Math.ceil(index)]];
  return below === above ? below : below + (above - below) * (index % 1);
}

export interface Spread {
  median: number;
  min: number;
  max: number;
}

export function spreadOf(values: readonly number[]): Spread {
  return { median: quantile(values, 0.5), min: quantile(values, 0), max: quantile(values, 1) };
}

/** Of the least-squares line. */
export function slope(points: readonly { x: number; y: number }[]): number | undefined {
  const [meanX, meanY] = [mean(points.map(({ x }) => x)), mean(points.map(({ y }) => y))];
  const covariance = sumOf(points, ({ x, y }) => (x - meanX) * (y - meanY));
  const variance = sumOf(points, ({ x }) => (x - meanX) ** 2);
  return ratio(covariance, variance);
}

/** For 95% confidence. */
const Z = 1.96;

export interface Rate {
  rate: number;
  low: number;
  high: number;
}

/** Wilson's score interval, which holds for a handful of tries too, and when all or none of them succeed. */
export function wilson(successes: number, tries: number): Rate {
  const centre = (successes + (Z * Z) / 2) / (tries + Z * Z);
  const margin = (Z * Math.sqrt((successes * (tries - successes)) / tries + (Z * Z) / 4)) / (tries + Z * Z);
  return {
    rate: successes / tries,
    low: successes === 0 ? 0 : centre - margin,
    high: successes === tries ? 1 : centre + margin,
  };
}

export interface Percentiles {
  count: number;
  p50: number;
  p99: number;
  max: number;
}

/** Percentiles of any number of times, in fixed memory and to three significant digits. */
export class TimeHistogram {
  readonly #microseconds = createHistogram();

  add(valuesMs: readonly number[]): void {
    for (const ms of valuesMs) this.#microseconds.record(Math.max(1, Math.round(ms * 1000)));
  }

  get percentilesMs(): Percentiles | undefined {
    const { count, max } = this.#microseconds;
    const at = (percent: number): number => this.#microseconds.percentile(percent) / 1000;
    return count === 0 ? undefined : { count, p50: at(50), p99: at(99), max: max / 1000 };
  }

  reset(): void {
    this.#microseconds.reset();
  }
}

// Below, `undefined` is a figure that could not be measured.

/** A statistic of those values that were measured, if any were. */
export function ofMeasured(
  statistic: (values: readonly number[]) => number,
  values: readonly (number | undefined)[],
): number | undefined {
  const measured = values.filter((value) => value !== undefined);
  return measured.length > 0 ? statistic(measured) : undefined;
}

export function ratio(part: number, whole: number): number | undefined {
  return whole > 0 ? part / whole : undefined;
}

export function scaled(value: number | undefined, factor: number): number | undefined {
  return value === undefined ? undefined : value * factor;
}
