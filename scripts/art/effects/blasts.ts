import { BONE, FIRE, type Ramp } from "../palette.ts";
import type { Animation } from "../sheet.ts";
import { addFireball, addFlash, addPuffs, addSparks, addWave } from "./clouds.ts";
import { chance, easeOut, mix, polar, progress, TURN, times } from "./maths.ts";
import { disc, moved, polygon, star, stroke, turned, union } from "./shapes.ts";
import { animate, heat, Sketch, SMOKE, tone } from "./sketch.ts";

const CRACKS = union(
  ...times(7, (index) => {
    const [bend, reach] = [(index % 3) - 2, 20 + chance(index) * 10];
    return turned(stroke(`2,0 9,${bend} 14,2 ${reach},-1`, 3, 0.6), index * 0.9);
  }),
);

function addRubble(sketch: Sketch, ramp: Ramp, radius: number, time: number): Sketch {
  for (let index = 0; index < 11; index++) {
    const [x, y] = polar(index * 2.4, radius * mix(0.55, 1, chance(index, 8)) * mix(0.3, 1, easeOut(time)));
    const size = mix(1.6, 3, chance(index, 9)) * (1 - progress(time, 0.6, 1.05));
    sketch.solid(disc(x, y - Math.sin(time * Math.PI) * 6, size), ramp);
  }
  return sketch;
}

function explosion(time: number): Sketch {
  const sketch = new Sketch(64, 64);
  if (time === 0) return addFlash(sketch, FIRE, 19);
  if (time < 0.35) addWave(sketch, FIRE, mix(20, 32, easeOut(time * 3)), 2.5, time * 1.8);
  return addSparks(addFireball(sketch, FIRE, 30, time), FIRE, 14, 32, time);
}

const FALLING_FRAMES = 3;
const ROCK = polygon("-9,-3 -5,-9 3,-10 9,-4 10,3 4,9 -4,9 -9,4");
const SEAMS = union(stroke("-8,3 -3,1 -1,-3 3,-4 5,-8", 1.3), stroke("-1,-3 -4,-7"), stroke("-3,1 2,4 7,3", 1.3));

function fallingMeteor(index: number): Sketch {
  const [x, y] = [index * 6 - 12, index * 12 - 25];
  const sketch = new Sketch(96, 96).fill(disc(0, 4, 10 + index * 5, 5 + index * 3), FIRE[2], 0.3);
  for (const [layer, width] of [28, 24, 19, 12].entries()) {
    const length = 21 + index * 12 - layer * 3;
    const licks = [-0.33, 0, 0.33].map((side) =>
      stroke(`0,${side * width} ${-length * (side ? 0.75 : 1)},${side * width}`, width * (side ? 0.36 : 1), 0),
    );
    sketch.fill(moved(turned(union(...licks), 1.1), x, y), tone(FIRE, layer + 1));
  }
  return sketch
    .fill(disc(x + 1, y + 2, 11), FIRE[4])
    .solid(moved(ROCK, x, y), SMOKE, 1)
    .fill(moved(SEAMS, x, y), FIRE[2]);
}

function meteor(index: number): Sketch {
  if (index < FALLING_FRAMES) return fallingMeteor(index);
  const [sketch, time] = [new Sketch(96, 96), (index - FALLING_FRAMES) / 11];
  if (time === 0) return addSparks(addFlash(addWave(sketch, FIRE, 27, 3, 0), FIRE, 35), FIRE, 16, 48, 0.3);
  sketch
    .fill(star(0, 0, 11, 31, 17), SMOKE[0], 0.7 * (1 - progress(time, 0.6, 1)))
    .fill(CRACKS, tone(FIRE, 7.4 - time * 7));
  if (time < 0.55) addWave(sketch, FIRE, mix(28, 48, easeOut(time * 1.9)), 6 - time * 6, time * 1.3);
  addFireball(sketch, FIRE, 43, time);
  return addSparks(time > 0.3 ? addRubble(sketch, FIRE, 43, time) : sketch, FIRE, 20, 48, time);
}

function shockwave(time: number): Sketch {
  const radius = mix(16, 48, easeOut(progress(time, 0, 0.75)));
  const sketch = new Sketch(96, 96);
  sketch.fill((x, y) => Math.hypot(x, y) < radius && CRACKS(x, y), SMOKE[0], 1 - progress(time, 0.5, 1));
  const puffs = times(38, (index) => {
    const size = radius * mix(0.07, 0.17, chance(index, 1));
    const [x, y] = polar(((index + chance(index)) / 38) * TURN, radius - size - 2 - chance(index, 4) * 3);
    return { x, y, size, decay: progress(time, 0.3 + chance(index, 2) * 0.2, 1) };
  });
  addPuffs(sketch, puffs, (light, x, y) =>
    heat(BONE, 2.9 + light * 1.4 - time * 1.6 - (radius - Math.hypot(x, y)) * 0.1),
  );
  addWave(sketch, BONE, radius, mix(7, 2, time), progress(time, 0.25, 0.9));
  if (time < 0.5) addWave(sketch, BONE, radius * 0.55, 2.5, 0.1 + time);
  return time === 0 ? addFlash(sketch, BONE, 19) : addSparks(addRubble(sketch, BONE, 38, time), BONE, 16, 46, time);
}

export const BLASTS: Record<string, Animation> = {
  explosion: animate(11, 45, explosion),
  meteor: animate(14, 42, (_, index) => meteor(index)),
  shockwave: animate(10, 45, shockwave),
};
