import { type Spread, spreadOf } from "./statistics.ts";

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
