import { type Spread, spreadOf } from "../src/statistics.ts";

/** One row of a part's table. Its median is held against its target. */
export interface Figure extends Spread {
  name: string;
  unit: string;
  atLeast?: number;
  atMost?: number;
}

export function one(value: number): Spread {
  return spreadOf([value]);
}

/** The ratio of each round's pair, so that a slow moment of the machine falls on both sides. */
export function ratioOf(numerators: readonly number[], denominators: readonly number[]): Spread {
  return spreadOf(numerators.map((numerator, round) => numerator / (denominators[round] ?? Number.NaN)));
}
