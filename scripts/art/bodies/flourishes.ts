import type { Ramp } from "../palette.ts";
import { Cel } from "./cel.ts";
import { cycle, type Point, turn, wave } from "./point.ts";

/** The trail of a swing round the pivot, thickest at its end. Angles are clockwise from straight up. */
export function smear(ramp: Ramp, radius: number, width: number, from: number, to: number): Cel {
  return Cel.painted(
    [
      [-radius, -radius],
      [radius, radius],
    ],
    (x, y) => {
      const share = ((Math.atan2(x, -y) * 180) / Math.PI - from) / (to - from);
      const depth = (radius - Math.hypot(x, y)) / (width * share ** 1.4 + 0.6);
      return share > 0 && share <= 1 && depth >= 0 && depth <= 1 && ramp[depth < 0.55 ? 4 : 3];
    },
  );
}

/** A four-pointed glint. */
export function glint(ramp: Ramp, radius: number): Cel {
  return Cel.painted(
    [
      [-radius, -radius],
      [radius, radius],
    ],
    (x, y) => {
      const reach = (Math.abs(x) ** 0.62 + Math.abs(y) ** 0.62) / radius ** 0.62;
      return reach <= 1 && (reach < 0.6 ? 0xffffff : ramp[reach < 0.85 ? 4 : 3]);
    },
  );
}

/** A ring of sparks. */
export function sparks(ramp: Ramp, radius: number, count: number, twist = 0): Cel {
  const ring = new Cel();
  for (const angle of cycle(count, (phase) => phase * 360 + twist))
    ring.dot(turn([0, radius - 1], angle), ramp[3]).dot(turn([0, radius], angle), ramp[4]);
  return ring;
}

/** A spell's light, from its first spark at stage 1 to its last at 4. */
export function flare(ramp: Ramp, stage: number): Cel {
  const [core, ring]: Point = (
    [
      [2, 7],
      [4, 6],
      [7, 6],
      [3, 8],
    ] as const
  )[stage - 1] ?? [0, 0];
  return core ? glint(ramp, core).add(sparks(ramp, ring, 4, stage === 1 ? 20 : 45)) : new Cel();
}

/** A tongue of flame that stands on the pivot. It repeats at each whole `phase`. */
export function flame(ramp: Ramp, radius: number, height: number, phase: number): Cel {
  return Cel.painted(
    [
      [-radius * 2, -height],
      [radius * 2, radius],
    ],
    (x, y) => {
      const up = Math.max(0, -y / height);
      const side = (x - wave(up * 0.9 - phase) * up * radius * 0.7) / radius;
      const lick = 1 + 0.22 * wave(side * 0.9 + phase);
      const heat = 1 - (y > 0 ? Math.hypot(side, y / radius) : Math.abs(side) ** 1.3 + (up * lick) ** 1.4);
      return heat > 0.02 && ramp[heat > 0.62 ? 4 : heat > 0.3 ? 3 : 2];
    },
  );
}

/** Motes that drift up from the pivot, within `spread` of it. They repeat at each whole `phase`. */
export function embers(ramp: Ramp, count: number, spread: number, phase: number): Cel {
  const cel = new Cel();
  for (let index = 0; index < count; index++) {
    const age = (phase + index * 0.618) % 1;
    const at: Point = [(index / count - 0.5) * spread + wave(age + index / 3) * 1.5, -age * 16];
    cel.line(at, [at[0], at[1] + (age < 0.5 ? 1 : 0)], ramp[age < 0.35 ? 4 : age < 0.7 ? 3 : 2]);
  }
  return cel;
}
