import type { Ramp } from "../palette.ts";
import { chance, mix, TURN, times } from "./maths.ts";
import { heat, Sketch } from "./sketch.ts";

/** One lick of flame: where its base is, half its width, and its height. */
export type Tongue = readonly [x: number, y: number, radius: number, height: number];

/** How deep in a tongue a point is, from 0 to 1. Waves climb it, and pinch its tip off. */
function depthIn([baseX, baseY, radius, height]: Tongue, phase: number, x: number, y: number): number {
  const up = (baseY - y) / (height * (0.9 + 0.1 * Math.sin(phase * TURN)));
  if (up < 0) return 1 - Math.hypot((x - baseX) / radius, (y - baseY) / (radius * 0.7));
  const sway = Math.sin((up * 0.9 - phase) * TURN) * up * radius * 0.4;
  const pinch = Math.sin((up * 1.5 - phase) * TURN) * up * 0.24;
  return Math.min(1 - up ** 1.4 + pinch - Math.hypot((x - baseX - sway) / radius, 0.1), (1.15 - up) * 2);
}

/** A fire that loops as `time` goes from 0 to 1. */
export function fire(width: number, height: number, ramp: Ramp, tongues: readonly Tongue[], time: number): Sketch {
  return new Sketch(width, height).field((x, y) => {
    const depths = tongues.map(
      (tongue, index) => depthIn(tongue, time + index * 0.37, x, y) * Math.min(1, 0.35 + tongue[2] / 7),
    );
    const depth = Math.max(...depths);
    return depth > 0 && heat(ramp, Math.min(1.3 + depth * 4.6, 5));
  });
}

/** A ball that flies east, with a tail that streams off it. */
export function comet(ramp: Ramp, radius: number, length: number, time: number): Sketch {
  const blobs = times(7, (index) => {
    const age = (index + time * 2 - 1) / 6;
    const wave = Math.sin((age * 1.5 - time) * TURN) * age * radius * 0.55;
    return { x: -Math.max(0, age) * length, y: wave, size: radius * mix(0.98, 0.2, Math.max(0, age)), age };
  });
  const sketch = new Sketch(Math.ceil(length * 1.2 + 2) * 2 + 1, Math.ceil(radius + 2) * 2 + 1);
  return sketch.field((x, y) => {
    const levels = [{ x: 0, y: 0, size: radius, age: -0.1 }, ...blobs].map((blob) => {
      const depth = 1 - Math.hypot(x - blob.x, y - blob.y) / blob.size;
      return depth > 0 ? mix(2.3, 1.2, blob.age) + depth * mix(4.2, 1, blob.age) : 0;
    });
    return heat(ramp, Math.max(...levels));
  });
}

/** Sparks that drift up from `baseY`, cooling as they go. */
export function addCinders(sketch: Sketch, ramp: Ramp, spread: number, baseY: number, time: number): Sketch {
  for (let index = 0; index < 3; index++) {
    const age = (time + index / 3) % 1;
    const x = (index - 1) * spread + Math.sin((age + chance(index)) * TURN);
    sketch.speck(x, mix(baseY, 1 - sketch.height / 2, age), age < 0.4 ? ramp[4] : age < 0.7 ? ramp[3] : ramp[2]);
  }
  return sketch;
}
