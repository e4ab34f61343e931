import type { Colour, Ramp } from "../palette.ts";
import { chance, easeOut, mix, noise, polar, progress, TURN, times } from "./maths.ts";
import { disc, type Shape, star, stroke } from "./shapes.ts";
import { heat, type Sketch, SMOKE, tone, WHITE } from "./sketch.ts";

export interface Puff {
  x: number;
  y: number;
  size: number;
  /** From 0 to 1: how much of it has been eaten away, from the side that faces the middle. */
  decay: number;
}

/** Draws puffs from first to last, with ragged edges. `light` is 1 on a puff's top left, and about 0 on its far edge. */
export function addPuffs(
  sketch: Sketch,
  puffs: readonly Puff[],
  colourOf: (light: number, x: number, y: number) => Colour | undefined,
): Sketch {
  const grain = Math.max(...puffs.map(({ size }) => size)) * 0.5;
  return sketch.field((trueX, trueY) => {
    const warp = (seed: number): number => (noise(trueX / grain + seed, trueY / grain + seed) - 0.5) * grain * 0.85;
    const [x, y] = [trueX + warp(40), trueY + warp(90)];
    const puff = puffs.findLast(({ x: centreX, y: centreY, size, decay }) => {
      if (Math.hypot(x - centreX, y - centreY) >= size) return false;
      const [awayX, awayY] = polar(Math.atan2(centreY - 3, centreX), size * (1 - decay * 0.75));
      return Math.hypot(x - centreX + awayX, y - centreY + awayY) >= size * decay * 1.2;
    });
    if (!puff) return undefined;
    return colourOf(1 - Math.hypot((x - puff.x) / puff.size + 0.25, (y - puff.y) / puff.size + 0.4) / 1.45, x, y);
  });
}

/** A ball of flame that bursts out to `radius` in spikes, cools to smoke from the rim, and opens from the middle. */
export function addFireball(sketch: Sketch, ramp: Ramp, radius: number, time: number): Sketch {
  const growth = mix(0.35, 1, easeOut(progress(time, 0, 0.5)));
  for (let index = 0; index < 11 && time < 0.4; index++) {
    const angle = ((index + chance(index, 20) * 0.6) / 11) * TURN;
    const reach = radius * Math.min(1.05, growth * mix(1.2, 1.5, chance(index, 21)));
    const spike = (width: number): Shape => stroke([polar(angle, reach * 0.5), polar(angle, reach)], radius * width, 0);
    sketch.fill(spike(0.36 - time * 0.5), tone(ramp, 3.5 - time * 5)).fill(spike(0.18 - time * 0.4), ramp[4]);
  }
  const layers = [
    { count: 11, distance: 0.68, size: 0.27 },
    { count: 6, distance: 0.4, size: 0.32 },
    { count: 2, distance: 0.1, size: 0.3 },
  ];
  const puffs = layers.flatMap(({ count, distance, size }, layer) =>
    times(count, (index) => {
      const luck = chance(index, layer);
      const [x, y] = polar(((index + luck * 0.5) / count) * TURN, radius * distance * (growth + time * 0.08));
      return {
        x,
        y: y - time * time * 2,
        size: radius * size * growth * mix(0.75, 1.15, chance(index, layer + 5)) * (1 - progress(time, 0.6, 1) * 0.3),
        decay: progress(time, 0.48 - layer * 0.07 + luck * 0.1, 1.04 - layer * 0.14),
      };
    }),
  );
  return addPuffs(sketch, puffs, (light, x, y) => {
    // While it is young its lumps glow; later the fire is left only in the creases of the smoke.
    const lumps = (light - 0.5) * (time < 0.5 ? 2.3 : -3);
    const level = 7.3 - time * 5.2 - (Math.hypot(x, y) / (radius * growth)) * 3.9 + lumps;
    return level > 1 ? heat(ramp, level) : tone(SMOKE, 1.2 + light * 2.8);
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

export function addFlash(sketch: Sketch, ramp: Ramp, radius: number): Sketch {
  return sketch
    .fill(star(0, 0, 8, radius, radius * 0.48), ramp[3])
    .fill(star(0, 0, 4, radius * 1.3, radius * 0.36), ramp[4])
    .fill(disc(0, 0, radius * 0.45), WHITE);
}
