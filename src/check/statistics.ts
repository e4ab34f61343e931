/** For 95% confidence. */
const Z = 1.96;

export interface Rate {
  rate: number;
  low: number;
  high: number;
}

/** Wilson's score interval, which stays honest for a handful of fights and for a clean sweep. */
export function wilson(wins: number, fights: number): Rate {
  const centre = (wins + (Z * Z) / 2) / (fights + Z * Z);
  const spread = (Z * Math.sqrt((wins * (fights - wins)) / fights + (Z * Z) / 4)) / (fights + Z * Z);
  return { rate: wins / fights, low: wins === 0 ? 0 : centre - spread, high: wins === fights ? 1 : centre + spread };
}

/** Interpolates between the two nearest values. */
export function quantile(values: readonly number[], share: number): number | undefined {
  const sorted = Float64Array.from(values).sort();
  const place = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below === undefined || above === undefined ? undefined : below + (above - below) * (place % 1);
}

export function total<T>(items: Iterable<T>, figure: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += figure(item);
  return sum;
}
