import type { Colour, Ramp } from "../palette.ts";
import { chance, easeOut, mix, noise, polar, progress, TURN, times } from "./maths.ts";
import { heat, type Sketch, SMOKE, tone } from "./sketch.ts";

export interface Puff {
  x: number;
  y: number;
  size: number;
  /** From 0 to 1: how much of it has been eaten away, from the side that faces the middle. */
  decay: number;
}

/** Draws puffs from first to last. `light` is 1 on a puff's top left, and about 0 on its far edge. */
export function addPuffs<T extends Puff>(
  sketch: Sketch,
  puffs: readonly T[],
  colourOf: (light: number, puff: T) => Colour | undefined,
): Sketch {
  return sketch.field((x, y) => {
    const puff = puffs.findLast(({ x: centreX, y: centreY, size, decay }) => {
      if (Math.hypot(x - centreX, y - centreY) >= size) return false;
      const [awayX, awayY] = polar(Math.atan2(centreY - 3, centreX), size * (1 - decay * 0.75));
      return Math.hypot(x - centreX + awayX, y - centreY + awayY) >= size * decay * 1.2;
    });
    return (
      puff && colourOf(1 - Math.hypot((x - puff.x) / puff.size + 0.22, (y - puff.y) / puff.size + 0.3) / 1.35, puff)
    );
  });
}

/** A ball of flame that swells to `radius`, cools to smoke from the rim, and opens from the middle. */
export function addFireball(sketch: Sketch, ramp: Ramp, radius: number, time: number): Sketch {
  const growth = mix(0.35, 1, easeOut(progress(time, 0, 0.5)));
  const layers = [
    { count: 12, distance: 0.7, size: 0.25, warmth: 2.9 },
    { count: 7, distance: 0.42, size: 0.29, warmth: 3.9 },
    { count: 2, distance: 0.1, size: 0.3, warmth: 4.9 },
  ];
  const puffs = layers.flatMap(({ count, distance, size, warmth }, layer) =>
    times(count, (index) => {
      const luck = chance(index, layer);
      const [x, y] = polar(((index + luck * 0.5) / count) * TURN, radius * distance * (growth + time * 0.08));
      return {
        x,
        y: y - time * time * 2,
        size: radius * size * growth * mix(0.75, 1.15, chance(index, layer + 5)) * (1 - progress(time, 0.6, 1) * 0.35),
        decay: progress(time, 0.48 - layer * 0.07 + luck * 0.1, 1.02 - layer * 0.14),
        warmth: warmth - time * (5 + layer * 1.2) - luck * 0.4,
      };
    }),
  );
  return addPuffs(sketch, puffs, (light, { warmth }) => {
    const level = warmth + light * 2.8;
    return level > 1 ? heat(ramp, level) : tone(SMOKE, 1 + light * 2.6);
  });
}

/** Streaks that fly out to `radius`, and shorten as they slow. */
export function addSparks(sketch: Sketch, ramp: Ramp, count: number, radius: number, time: number): Sketch {
  for (let index = 0; index < count; index++) {
    const age = time * mix(1, 1.4, chance(index, 11));
    if (age >= 1) continue;
    const angle = ((index + chance(index, 12) * 0.7) / count) * TURN;
    const distance = radius * mix(0.3, 1, easeOut(age)) * mix(0.8, 1, chance(index, 13));
    const tail = distance - radius * 0.3 * (1 - age) ** 2;
    sketch.streak(...polar(angle, tail), ...polar(angle, distance), tone(ramp, 5 - age * 3));
  }
  return sketch;
}

/** A ring that is brightest at its front. As `decay` nears 1, it tapers into arcs and is gone. */
export function addWave(sketch: Sketch, ramp: Ramp, radius: number, width: number, decay: number): Sketch {
  return sketch.field((x, y) => {
    const distance = Math.hypot(x, y);
    const strength = noise((x / distance) * 2.6 + 9, (y / distance) * 2.6 + 4);
    const thickness = width * Math.min(1, (strength - decay) * 2.5 + (1 - decay) * 0.8);
    const depth = radius - distance;
    return thickness > 0.6 && depth >= 0 && depth < thickness && heat(ramp, 5.6 - decay * 2.4 - (depth / width) * 3.4);
  });
}
