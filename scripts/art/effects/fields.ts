import { BLOOD, FIRE, GOLD, MOSS, OUTLINE, type Ramp, SOUL, STEEL } from "../palette.ts";
import type { Animation } from "../sheet.ts";
import { addCinders, fire, type Tongue } from "./fire.ts";
import { TURN } from "./maths.ts";
import { disc, ring, union, without } from "./shapes.ts";
import { animate, pixels, Sketch, VENOM } from "./sketch.ts";

/** Each tongue swells and sinks in its turn, so that a field of them rolls and shows no rows. */
function flames(ramp: Ramp, time: number): Sketch {
  const swell = (phase: number): number => 0.5 + Math.sin((time + phase) * TURN) / 2;
  const tongues: Tongue[] = [
    [0, 3, 3.6 + swell(0) * 2.4, 10 + swell(-0.1) * 11],
    [-5, 6, 2 + swell(0.4) * 1.4, 5 + swell(0.3) * 7],
    [5, 1, 2 + swell(0.65) * 1.4, 5 + swell(0.55) * 8],
  ];
  const sketch = new Sketch(21, 41).fill(disc(0, 3, 10.4, 8), ramp[1], 0.25);
  return addCinders(sketch.put(fire(21, 41, ramp, tongues, time * 2)), ramp, 5, -4, time);
}

function poison(time: number): Sketch {
  const pool = union(disc(-1, 2, 9, 7.5), disc(3, -1, 7, 7.5));
  const sketch = new Sketch(21, 23)
    .fill(pool, VENOM[1], 0.45)
    .fill(union(disc(-2, 3, 5, 2), disc(3, 1, 4, 2)), VENOM[2], 0.25);
  for (const [x, y, size, phase] of [
    [-3, 2, 3.6, 0],
    [4, -1, 2.6, 0.5],
  ] as const) {
    const age = (time + phase) % 1;
    if (age < 0.7) {
      const radius = size * (0.4 + age);
      const bubble = disc(x, y - age * 2, radius);
      sketch
        .solid((across, down) => bubble(across, down) && down <= y + 1, VENOM)
        .speck(x - radius * 0.3, y - age * 2 - radius * 0.4, VENOM[4]);
    } else {
      sketch.fill(
        without(disc(x, y, size + age * 2, size * 0.7), disc(x, y, size + age * 2 - 1.4, size * 0.7 - 1)),
        VENOM[2],
      );
      for (const side of [-1, 0, 1]) sketch.speck(x + side * age * 4, y - age * 10 + Math.abs(side) * 3, VENOM[3]);
    }
  }
  return sketch;
}

function holyMotes(time: number): Sketch {
  const sketch = new Sketch(17, 29);
  for (const [x, y, size, phase] of [
    [-3, 6, 2.9, 0],
    [4, 2, 1.3, 0.45],
  ] as const) {
    const age = (time + phase) % 1;
    const [top, swell] = [y - age * 13, Math.sin(age * Math.PI)];
    for (let step = 1; step < swell * size * 3; step++) sketch.speck(x, top + step, GOLD[3], 0.7 - step * 0.07);
    sketch.fill(disc(x, Math.round(top), swell * size * 1.5), FIRE[2], 0.25).twinkle(x, top, swell * size, GOLD);
  }
  return sketch;
}

const BRAMBLE = pixels(
  `......e...........
   ......4334..e.....
   ..e..3322233......
   ...3322...122.....
   ...32..e...12e....
   .e32....3..12...e.
   ..32.....221..433.
   ..321.DE.....32.12
   ...21.CD.e..32...1
   e..1233..3332.e...
   .332.1233221...D..
   32...e.111.23.....
   2...........21....`,
  MOSS,
  VENOM,
  BLOOD,
);

function brambles(time: number): Sketch {
  const sway = Math.sin(time * TURN) * 1.2;
  const bent = BRAMBLE.remap(20, 13, (x, y) => [Math.round(x - 1 + sway * (1 - y / 9) * Number(y < 9)), y]);
  return new Sketch(22, 19).fill(disc(0, 5, 9, 3), OUTLINE, 0.35).put(new Sketch(22, 19).stamp(bent).outlined());
}

/** Round, so that copies 8 pixels apart make a chain at any angle. */
function chain(index: number): Sketch {
  const link = new Sketch(13, 13).solid(ring(0, 0, 4.9, 1.9), STEEL, 3).outlined();
  return link.twinkle(-3, -3, index === 0 ? 2 : 2 - index, STEEL);
}

export const FIELDS: Record<string, Animation> = {
  flames: animate(12, 65, (time) => flames(FIRE, time)),
  soul_flames: animate(12, 80, (time) => flames(SOUL, time)),
  poison: animate(10, 100, poison),
  holy_motes: animate(10, 100, holyMotes),
  brambles: animate(4, 220, brambles),
  chain: animate(6, 100, (_, index) => chain(index)),
};
