/** A linear scale from values to pixels, with round values to label. */
export interface Axis {
  ticks: readonly number[];
  pixelOf(value: number): number;
}

interface AxisOptions {
  /** The axis covers at least these. */
  values: readonly number[];
  /** Where its lowest and its highest value go. */
  pixels: readonly [number, number];
  /** Roughly. */
  tickCount: number;
  /** Whether it goes on to the next tick at each end. */
  endsOnTicks?: boolean;
  /** Counts get no ticks at halves. */
  isWhole?: boolean;
}

export function linearAxis({ values, pixels: [start, end], tickCount, endsOnTicks, isWhole }: AxisOptions): Axis {
  let low = values.reduce((least, value) => Math.min(least, value));
  let high = values.reduce((most, value) => Math.max(most, value));
  if (high === low) high = low + 1;
  const step = Math.max(roundStep((high - low) / tickCount), isWhole ? 1 : 0);
  const first = (endsOnTicks ? Math.floor : Math.ceil)(withoutNoise(low / step));
  const last = (endsOnTicks ? Math.ceil : Math.floor)(withoutNoise(high / step));
  if (endsOnTicks) [low, high] = [first * step, last * step];
  return {
    ticks: Array.from({ length: last - first + 1 }, (_tick, index) => withoutNoise((first + index) * step)),
    pixelOf: (value) => Number((start + ((end - start) * (value - low)) / (high - low)).toFixed(1)),
  };
}

/** A number near `step` that is 1, 2 or 5 times a power of ten. */
function roundStep(step: number): number {
  const power = 10 ** Math.floor(Math.log10(step));
  return power * ([1, 2, 5].find((multiple) => step < 1.5 * multiple * power) ?? 10);
}

/** 0.3 for 3 × 0.1, which is 0.30000000000000004. */
function withoutNoise(value: number): number {
  return Number(value.toPrecision(12));
}
