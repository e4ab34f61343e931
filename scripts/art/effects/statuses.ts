import { ARCANE, BLOOD, FIRE, GOLD, type Ramp, SOUL } from "../palette.ts";
import type { Animation } from "../sheet.ts";
import { addCinders, fire, type Tongue } from "./fire.ts";
import { polar, TURN, times } from "./maths.ts";
import { disc, ring, without } from "./shapes.ts";
import { animate, ICE, pixels, Sketch, tone, WHITE } from "./sketch.ts";

/** A hero's feet are 6 pixels below the middle, and the top of the head is 20 above. */
const [FEET, HEAD] = [6, -20];

const STAR = pixels("...4... ..444.. 444*443 .44433. ..333.. .33.32. .2...2.", GOLD);
const FAR_STAR = pixels(".3. 332 .2.", GOLD);

/** `count` of them circle at `height`. */
function stars(count: number, radius: number, height: number, time: number): Sketch {
  const blank = (): Sketch => new Sketch(radius * 2 + 11, (Math.ceil(radius / 3) + 5 - height) * 2 + 1);
  const sketch = blank();
  const angles = times(count, (index) => ((index + time) / count) * TURN);
  for (const angle of angles) {
    for (let lag = 0.25; lag < 1; lag += 0.04) {
      const [x, y] = polar(angle - (lag * 3.6) / count, radius);
      sketch.speck(x, height + y / 3, tone(GOLD, 4 - lag * 2.4));
    }
  }
  for (const angle of angles) {
    const [x, y] = polar(angle, radius);
    sketch.put(
      blank()
        .stamp(y > -radius * 0.4 ? STAR : FAR_STAR, x, height + y / 3)
        .outlined(),
    );
  }
  return sketch;
}

/** A boss's bubble, with gems that circle it. */
function greatWard(ramp: Ramp, time: number): Sketch {
  const [middle, radius] = [-12, 46];
  const ball = disc(0, middle, radius);
  const [rim, shine] = [ring(0, middle, radius, 2), ring(0, middle, radius - 6, 2.4)];
  const sketch = new Sketch(99, 119)
    .fill(ball, ramp[2], 0.1)
    .fill(ring(0, middle, radius, 9), ramp[2], 0.15)
    .fill(ring(0, middle, radius, 4.5), ramp[2], 0.35)
    .field((x, y) => {
      const angle = Math.atan2(y - middle, x);
      if (shine(x, y) && (Math.abs(angle + 2.15) < 0.24 || Math.abs(angle + 2.55) < 0.05)) return ramp[4];
      return rim(x, y) && tone(ramp, 3.4 + Math.sin(angle * 3 - time * TURN) * 1.1);
    });
  const gems = new Sketch(99, 119);
  for (let index = 0; index < 6; index++) {
    const [x, y] = polar(((index + time) / 6) * Math.PI, radius - 2);
    gems.stamp(pixels(y > 18 ? "..4.. .434. 43*34 .434. ..4.." : ".3. 343 .3.", ramp), x, middle + 10 + y * 0.45);
  }
  return sketch.put(gems.outlined(ramp[1]));
}

function ward(time: number): Sketch {
  const [middle, radius] = [-6, 17.5];
  const sketch = new Sketch(41, 53)
    .fill(disc(0, middle, radius), ICE[2], 0.12)
    .fill(without(disc(0, middle, radius), disc(-1, middle - 1.5, radius - 3)), ICE[2], 0.35)
    .fill((x, y) => disc(0, middle, radius)(x, y) && Math.abs(x * 0.5 + y - middle + 34 - time * 90) < 2, ICE[4], 0.25);
  const [rim, shine] = [ring(0, middle, radius, 1.1), ring(0, middle, radius - 3, 1.5)];
  sketch.field((x, y) => {
    const angle = Math.atan2(y - middle, x);
    if (shine(x, y) && (Math.abs(angle + 2.2) < 0.3 || Math.abs(angle + 2.75) < 0.08)) return WHITE;
    return rim(x, y) && tone(ICE, 3.3 + Math.sin(angle * 2 - time * TURN) * 1.2);
  });
  return sketch;
}

const LICKS: readonly Tongue[] = [
  [-7, 4, 3.8, 16],
  [7, 3, 3.8, 19],
  [-2, FEET, 3, 7],
  [3, FEET, 3, 6],
];

const FLAKE = pixels("3.4.3 .4*4. 4*.*4 .4*4. 3.4.3", ICE);
const FROST = pixels(
  `.*................*..
   .43..............43..
   .43..............42.4
   4342..*......4..34243
   3342.432....432.33232
   23213432.43.3321232.1
   .2112321232123211211.`,
  ICE,
);

function chilled(time: number): Sketch {
  const sketch = new Sketch(31, 49).fill(disc(0, FEET, 12, 4), ICE[2], 0.35).stamp(FROST, 0, FEET - 1);
  for (const [index, side] of [-10, 10, 3].entries()) {
    const age = (time + index / 3) % 1;
    const [x, y] = [side + Math.sin(age * TURN) * 1.5, HEAD + age * 18];
    if (index < 2 && age > 0.15 && age < 0.7) sketch.stamp(FLAKE, x, y);
    else sketch.twinkle(x, y, Number(age < 0.85 && index < 2), ICE);
  }
  return sketch;
}

const SIGIL = pixels(
  `.......4.......
   .......4.......
   .....44433.....
   ...444.3.333...
   ...4.......3...
   ..44...*...33..
   ..4...***...3..
   4443.**4**.3333
   ..3...***...3..
   ..33...*...32..
   ...3.......2...
   ...333.3.222...
   .....33322.....
   .......3.......
   .......3.......`,
  BLOOD,
);

function mark(time: number): Sketch {
  const y = HEAD - 10 + Math.round(Math.sin(time * TURN) * 1.4);
  const sigil = new Sketch(25, 87)
    .fill(disc(0, y, 5), BLOOD[1])
    .stamp(SIGIL, 0, y)
    .outlined();
  return new Sketch(25, 87).fill(ring(0, y, 7 + time * 5, 1.5), BLOOD[3], 1 - time * 0.8).put(sigil);
}

function blessing(time: number): Sketch {
  const halo = without(disc(0, HEAD - 3, 6.6, 2.6), disc(0, HEAD - 3, 4.6, 1.4));
  const sketch = new Sketch(31, 55)
    .fill(disc(0, HEAD - 3, 8.5, 4.2), FIRE[2], 0.25)
    .field((x, y) => halo(x, y) && (Math.cos(x * 0.25 - time * TURN) > 0.4 ? GOLD[4] : GOLD[3]));
  for (const [index, x] of [-10, 9, -6, 11].entries()) {
    const age = (time + index / 4) % 1;
    sketch.twinkle(x, FEET - age * 20, Math.sin(age * Math.PI) * (index < 2 ? 2.3 : 1.2), GOLD);
  }
  return sketch;
}

export const STATUSES: Record<string, Animation> = {
  stars: animate(6, 70, (time) => stars(3, 10, HEAD - 3, time)),
  great_stars: animate(6, 70, (time) => stars(5, 22, -37, time)),
  gold_ward: animate(8, 100, (time) => greatWard(GOLD, time)),
  night_ward: animate(8, 100, (time) => greatWard(ARCANE, time)),
  soul_ward: animate(8, 100, (time) => greatWard(SOUL, time)),
  ward: animate(10, 90, ward),
  burning: animate(8, 70, (time) => addCinders(fire(27, 51, FIRE, LICKS, time), FIRE, 6, -8, time)),
  chilled: animate(10, 110, chilled),
  mark: animate(8, 80, mark),
  blessing: animate(10, 90, blessing),
};
