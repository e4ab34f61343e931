import { BONE, GOLD, STEEL } from "../palette.ts";
import type { Animation } from "../sheet.ts";
import { addPuffs, addSparks } from "./clouds.ts";
import { chance, easeOut, mix, polar, progress, TURN, times } from "./maths.ts";
import { disc, ring, star, stroke, turned } from "./shapes.ts";
import { animate, heat, Sketch, VENOM, WHITE } from "./sketch.ts";

/** How far the blade's tip has swept, where its trail ends (both from -1 to 1), and how thick the trail is. */
const SWEEP = [
  [-0.1, -1, 7],
  [0.75, -1, 13],
  [1, -0.85, 13],
  [1, -0.4, 8],
  [1, 0.1, 4],
  [1, 0.55, 2],
] as const;

function slash(index: number): Sketch {
  const [head, tail, girth] = SWEEP[index] ?? SWEEP[0];
  const sketch = new Sketch(40, 60).field((x, y) => {
    const depth = (1 - Math.hypot((x + 20) / 39.5, y / 33)) * 39.5;
    const along = (Math.atan2(y / 33, (x + 20) / 39.5) / 1.12 - tail) / (head - tail);
    if (along <= 0 || along >= 1 || depth < 0) return undefined;
    const thickness = girth * Math.sin(along ** 1.5 * Math.PI);
    if (depth < thickness) return heat(STEEL, 6.3 - (depth / thickness) * 3.6 - (1 - along) * 0.8 - index * 0.2);
    return index < 4 && along > 0.3 && along < 0.8 && Math.abs(depth - girth - 3) < 0.55 && STEEL[2];
  });
  return index > 1 ? sketch.twinkle(12 + index, 12 - index * 4, 5 - index, STEEL) : sketch;
}

function spark(time: number, index: number): Sketch {
  const sketch = new Sketch(21, 21);
  if (index === 0) return sketch.fill(disc(0, 0, 3.5), WHITE).twinkle(0, 0, 7, GOLD);
  if (index === 1) sketch.fill(turned(star(0, 0, 4, 11, 3.4), TURN / 8), GOLD[3]).fill(star(0, 0, 4, 8, 2.6), WHITE);
  if (index === 2) sketch.fill(ring(0, 0, 5.5, 1.2), GOLD[4]);
  return addSparks(sketch, GOLD, 7, 10.4, time * 0.85);
}

function dust(time: number): Sketch {
  const puffs = times(6, (index) => {
    const [x, y] = polar((index / 6 - 0.2) * TURN, mix(2, 7, easeOut(time)));
    const size = mix(3, 4.6, chance(index, 2)) * mix(0.7, 1, easeOut(time));
    return { x, y: y * 0.6 - time * 3, size, decay: progress(time, 0.25, 1) };
  }).sort((first, second) => first.y - second.y);
  return addPuffs(new Sketch(24, 24), puffs, (light) => heat(BONE, 1.4 + light * 2.6 - time));
}

function splash(time: number): Sketch {
  const sketch = new Sketch(25, 25);
  const spread = mix(4, 9, easeOut(time));
  const puddle = disc(0, 3, spread, spread * 0.5);
  const dry = disc(0, 2.6, time * 9.6, time * 5);
  sketch.solid((x, y) => puddle(x, y) && !dry(x, y), VENOM);
  for (let index = 0; index < 7; index++) {
    const at = (age: number): [number, number] => [
      (index - 3) * 3.7 * age,
      2 - Math.sin(age * Math.PI) * (12 - Math.abs(index - 3) * 2 - (index % 2) * 3),
    ];
    const age = time * 0.85 + 0.15;
    const drop = stroke([at(age), at(age - 0.15)], 3.6 - time * 2.4, 1);
    sketch.solid(drop, VENOM, time < 0.5 ? 3 : 2);
  }
  return sketch;
}

export const HITS: Record<string, Animation> = {
  slash: animate(SWEEP.length, 38, (_, index) => slash(index)),
  spark: animate(6, 40, spark),
  dust: animate(7, 55, dust),
  splash: animate(7, 55, splash),
};
