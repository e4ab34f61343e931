import { FIRE, GOLD, type Ramp, SOUL } from "../palette.ts";
import type { Animation } from "../sheet.ts";
import { addFlash, addWave } from "./clouds.ts";
import { chance, easeOut, mix, polar, progress, TURN, times } from "./maths.ts";
import { disc, paired, polygon, ring, star, stroke, turned, union, without } from "./shapes.ts";
import { animate, heat, ICE, Sketch, WHITE } from "./sketch.ts";

function addGlints(sketch: Sketch, ramp: Ramp, count: number, time: number): Sketch {
  for (let index = 0; index < count; index++) {
    const start = mix(0.25, 0.6, chance(index, 3));
    const age = (time - start) / 0.42;
    const [x, y] = polar(index * 2.4, 26 * Math.sqrt((index + 1) / count));
    if (age > 0 && age < 1) sketch.twinkle(x, y - age * 3, 3.2 * (1 - age), ramp);
  }
  return sketch;
}

function frostBurst(time: number): Sketch {
  const sketch = new Sketch(64, 64);
  if (time === 0) return addFlash(sketch, ICE, 16);
  const [growth, thaw] = [easeOut(progress(time, -0.04, 0.36)), progress(time, 0.42, 1)];
  sketch.fill(ring(0, 0, 29 * growth, 29 * (1 - thaw) ** 2), ICE[2], 0.3);
  addWave(sketch, ICE, 31.5 * growth, 2.4, progress(time, 0.2, 0.75));
  for (const [count, offset, reach, girth] of [
    [12, 0.5, 22, 2.8],
    [6, 0.5, 26, 3.6],
    [6, 0, 31, 5],
  ] as const) {
    for (let index = 0; index < count; index++) {
      const [cos, sin] = polar(((index + offset) / count + 0.25) * TURN, 1);
      const [tip, root, half] = [
        reach * growth,
        reach * mix(0.05, 0.92, Math.sqrt(thaw)),
        girth * growth * (1 - thaw * 0.8),
      ];
      const waist = mix(root, tip, 0.62);
      const shard = polygon([
        [root, 0],
        [waist, -half],
        [tip, 0],
        [waist, half],
      ]);
      sketch.field((x, y) => {
        const [along, across] = [x * cos + y * sin, y * cos - x * sin];
        const isLit = across * (cos - sin) < 0;
        return (
          shard(along, across) &&
          heat(
            ICE,
            (isLit ? 3 : 1) + Number(along > waist) + Number(time < 0.25) + Number(isLit && Math.abs(across) < 0.9),
          )
        );
      });
    }
  }
  if (time < 0.45) sketch.fill(star(0, 0, 6, 13 - time * 18, 6 - time * 9), WHITE);
  return addGlints(sketch, ICE, 13, time);
}

function holyBurst(time: number): Sketch {
  const sketch = new Sketch(64, 64);
  const [growth, fade] = [easeOut(progress(time, -0.06, 0.42)), progress(time, 0.3, 0.9)];
  sketch.fill(ring(0, 0, 30 * growth, 8 * (1 - fade) ** 2), FIRE[2], 0.22);
  for (let index = 0; index < 12 && fade < 0.9; index++) {
    const [root, tip, half] = [mix(4, 25, fade), (index % 2 ? 23 : 28) * growth, 2.6 * (1 - fade)];
    const ray = polygon([
      [root, 0],
      [mix(root, tip, 0.45), -half],
      [tip, 0],
      [mix(root, tip, 0.45), half],
    ]);
    sketch.fill(turned(ray, ((index + 0.5) / 12) * TURN), index % 2 ? GOLD[3] : GOLD[4]);
  }
  addWave(sketch, GOLD, 31.5 * growth, 4 - fade * 2.5, fade * 0.85);
  if (time < 0.55) addWave(sketch, GOLD, 19 * growth, 1.4, fade);
  const girth = 9 * (1 - progress(time, 0.1, 0.72));
  for (const [layer, colour] of [GOLD[3], GOLD[4], WHITE].entries()) {
    const size = 1 - layer * 0.22;
    sketch.fill(
      (x, y) => Math.abs(x) ** 0.55 + Math.abs(y * 0.8) ** 0.55 < (girth * 3.6 * size * growth) ** 0.55 * 1.1,
      colour,
    );
  }
  return addGlints(sketch, GOLD, 14, time);
}

const SKULL = without(
  union(disc(0, -3, 11, 10), paired(polygon("0,0 10,0 9,6 6,7 5.5,13 0,13"))),
  paired(
    union(polygon("1.6,0.5 8,-3.5 8.5,1 6,3.5 2.5,3"), polygon("0,3 2,7 0,7"), polygon("1,9.5 2.2,9.5 2.2,14 1,14")),
  ),
);

function soulBurst(time: number): Sketch {
  const sketch = new Sketch(64, 64);
  if (time === 0) return addFlash(sketch, SOUL, 17);
  const [growth, fade] = [easeOut(progress(time, -0.05, 0.5)), progress(time, 0.35, 1)];
  sketch.fill(disc(0, 0, 29 * growth), SOUL[0], 0.6 * (1 - fade));
  addWave(sketch, SOUL, 31.5 * growth, 2, 0.25 + fade * 0.9);
  for (const [layer, width] of [8.5, 6, 3.2].entries()) {
    const path = times(6, (step) =>
      polar(time * 2.2 - step * mix(0.22, 0.06, fade) * (1 - layer * 0.2), (26 - step * mix(2.6, 0.6, fade)) * growth),
    );
    const wisp = stroke(path, width * (1 - fade * 0.85) * growth, 0);
    sketch.fill(
      union(...times(7, (index) => turned(wisp, (index / 7) * TURN))),
      heat(SOUL, 2.9 + layer - fade * 1.5) ?? WHITE,
    );
  }
  const size = mix(0.6, 1.1, growth);
  sketch.field((x, y) => {
    const [acrossSkull, downSkull] = [x / size, (y + time * 5) / size];
    const isLeft = downSkull + Math.sin(x * 0.9) * 3 < mix(26, -18, fade * 1.15);
    return (
      isLeft &&
      SKULL(acrossSkull, downSkull) &&
      heat(SOUL, 5.9 - time * 2.2 - Math.hypot(acrossSkull + 2, downSkull + 5) * 0.11)
    );
  });
  return addGlints(sketch, SOUL, 7, time);
}

export const BURSTS: Record<string, Animation> = {
  frost_burst: animate(11, 48, frostBurst),
  holy_burst: animate(11, 48, holyBurst),
  soul_burst: animate(11, 50, soulBurst),
};
