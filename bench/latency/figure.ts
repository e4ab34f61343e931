export interface Figure {
  name: string;
  value: number;
  unit: "units" | "%" | "ms" | "times";
  target: { under: number } | { atLeast: number };
  samples: number;
  /** What one sample is. */
  sampleName: string;
  /** With fewer, the figure is a miss whatever its value. */
  minSamples: number;
  detail: string;
}

export function isMet({ value, target, samples, minSamples }: Figure): boolean {
  return samples >= minSamples && ("under" in target ? value < target.under : value >= target.atLeast);
}

/** The percentage of the samples that came out right. */
export function shareOf(
  name: string,
  sampleName: string,
  outcomes: readonly boolean[],
  atLeast: number,
  minSamples: number,
): Figure {
  const [samples, right] = [outcomes.length, outcomes.filter(Boolean).length];
  const detail = `${samples - right} not`;
  return {
    name,
    value: (100 * right) / samples,
    unit: "%",
    target: { atLeast },
    samples,
    sampleName,
    minSamples,
    detail,
  };
}
