/** A number that may change over a sound. A list is passed through at an even pace, by ratios as the ear hears them. */
export type Curve = number | readonly number[] | Reading;
type Reading = (seconds: number, share: number) => number;

export const TURN = 2 * Math.PI;

export function reader(curve: Curve): Reading {
  if (typeof curve === "function") return curve;
  if (typeof curve === "number") return () => curve;
  return (_, share) => {
    const place = share * (curve.length - 1);
    const from = curve[Math.floor(place)] ?? 0;
    return from * ((curve[Math.ceil(place)] ?? from) / from) ** (place % 1);
  };
}

/** Goes most of the way within `seconds`, as a drum's pitch does. */
export function settle(from: number, to: number, seconds: number): Curve {
  return (time) => to + (from - to) * Math.exp((-3 * time) / seconds);
}

/** Vibrato on a pitch, or tremolo on a gain. `depth` is a share of the value. */
export function wobble(curve: Curve, hertz: number, depth: number): Curve {
  const read = reader(curve);
  return (time, share) => read(time, share) * (1 + depth * Math.sin(TURN * hertz * time));
}

export function times(curve: Curve, factor: number): Curve {
  const read = reader(curve);
  return (time, share) => read(time, share) * factor;
}
