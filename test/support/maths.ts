import seedrandom from "seedrandom";

export const MATHS = ["sin", "cos", "atan2", "exp", "log"] as const;

/** The same 20,000 pairs of arguments on every machine, from thousandths to hundreds of millions. */
export function sampleArguments(): [number, number][] {
  const random = seedrandom("maths");
  const scales = [0.01, 1, 7, 700, 1e8];
  const draw = () => (2 * random.double() - 1) * (scales[Math.floor(random() * scales.length)] as number);
  return Array.from({ length: 20_000 }, () => [draw(), draw()]);
}
