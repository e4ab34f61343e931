import { fire, type Tongue } from "../effects/fire.ts";
import { chance, dither, times } from "../effects/maths.ts";
import { moved, paired, polygon, type Shape, stroke, union, without } from "../effects/shapes.ts";
import { Sketch, tone, WHITE } from "../effects/sketch.ts";
import { BLOOD, type Colour, FIRE, GOLD } from "../palette.ts";

const [WIDTH, HEIGHT] = [216, 54];
/** The top of the small letters, and how tall they are. */
const [TOP, TALL] = [-12, 24];

function carved(outside: string, ...holes: string[]): Shape {
  return without(polygon(outside), ...holes.map(polygon));
}

const E = carved(
  "0,0 18,0 18,8 16,8 13,4 8,4 8,10 12,10 14,8 15,8 15,16 14,16 12,14 8,14 8,20 13,20 16,16 18,16 18,24 0,24 0,22 2,20 2,4 0,2",
);
const M = carved(
  "0,0 8,0 14,10 20,0 28,0 28,2 26,4 26,20 28,22 28,24 18,24 18,22 20,20 20,10 14,20 8,10 8,20 10,22 10,24 0,24 0,22 2,20 2,4 0,2",
);
const B = carved(
  "0,0 14,0 19,4 19,8 16,11 20,15 20,20 16,24 0,24 0,22 2,20 2,4 0,2",
  "8,4 11,4 13,6 13,8 11,10 8,10",
  "8,14 12,14 14,16 14,18 12,20 8,20",
);
const R = carved(
  "0,0 15,0 19,4 19,10 15,13 19,20 22,22 22,24 14,24 9,15 8,15 8,20 10,22 10,24 0,24 0,22 2,20 2,4 0,2",
  "8,4 11,4 13,6 13,9 11,11 8,11",
);
const D = carved("0,0 14,0 21,7 21,17 14,24 0,24 0,22 2,20 2,4 0,2", "8,4 11,4 15,8 15,16 11,20 8,20");
const P = carved(
  "0,0 15,0 19,4 19,10 14,15 8,15 8,20 10,22 10,24 0,24 0,22 2,20 2,4 0,2",
  "8,4 11,4 13,6 13,9 11,11 8,11",
);

/** Each letter, where it starts, and how much larger it is. */
const WORD: readonly (readonly [Shape, number, number])[] = [
  [E, -104, 4 / 3],
  [M, -78, 1],
  [B, -48, 1],
  [E, -27, 1],
  [R, -7, 1],
  [D, 16, 1],
  [E, 38, 1],
  [E, 58, 1],
  [P, 78, 4 / 3],
];

const LETTERS: Shape = (x, y) => WORD.some(([letter, left, size]) => letter((x - left) / size, (y - TOP) / size));

/** From the hot feet of the letters to their gold tops. */
const METAL: readonly Colour[] = [FIRE[0], FIRE[1], FIRE[2], 0xf79a2c, FIRE[3], GOLD[3], GOLD[4], WHITE];

const CRACKS = union(
  ...[
    "-100,6 -97,9 -98,12",
    "-56,1 -54,4 -55,7",
    "-32,2 -30,5",
    "-4,-8 -2,-5 -3,-3",
    "34,-3 32,0 34,3",
    "82,4 85,7 84,10",
    "-73,-5 -71,-3",
  ].map((path) => moved(stroke(path), 0.5, 0.5)),
);

function face(x: number, y: number): Colour | false {
  if (!LETTERS(x, y)) return false;
  const down = (y - TOP) / (Math.abs(x) > 78 ? TALL * (4 / 3) : TALL);
  const level = 6.1 - down * 3.9 + (dither(x, y) - 0.5) * 0.4;
  if (!LETTERS(x, y - 1)) return tone(METAL, Math.max(6, level + 1.3));
  if (!LETTERS(x - 1, y)) return tone(METAL, level + 1.2);
  if (!LETTERS(x, y + 1) || !LETTERS(x + 1, y)) return down < 0.5 ? GOLD[1] : FIRE[1];
  if (CRACKS(x, y)) return FIRE[0];
  if (CRACKS(x - 1, y)) return GOLD[4];
  return !LETTERS(x + 2, y) && down < 0.55 ? GOLD[2] : tone(METAL, level);
}

export function logo(): Sketch {
  const tongues = times(33, (index): Tongue => {
    const height = 6 + chance(index, 2) * 6 + (index % 3 === 0 ? 2 : 0);
    return [index * 6 - 97, TOP + 1, 4.5 + chance(index, 1) * 1.5, height];
  });
  const depth = union(...times(4, (step) => moved(LETTERS, 0, step)));
  const rule = paired(union(polygon("9,18 76,19 76,20 9,21"), polygon("66,19.5 70,16.6 74,19.5 70,22.4")));
  const word = new Sketch(WIDTH, HEIGHT)
    .fill(depth, BLOOD[1])
    .fill(moved(LETTERS, 0, 1), FIRE[0])
    .field(face)
    .solid(rule, GOLD)
    .solid(polygon("0,14.6 8,20 0,25.4 -8,20"), GOLD, 3)
    .solid(polygon("0,16.6 4.6,20 0,23.4 -4.6,20"), BLOOD, 3)
    .outlined();
  const flames = fire(WIDTH, HEIGHT, FIRE, tongues, 0.2);
  const sketch = new Sketch(WIDTH, HEIGHT).paint((x, y) => {
    if (flames.alphaAt(x, y) === 0 || y > HEIGHT / 2 + TOP + 1) return false;
    return flames.colourAt(x, y) === FIRE[1] ? FIRE[0] : flames.colourAt(x, y) === FIRE[2] ? FIRE[1] : FIRE[2];
  });
  for (let index = 0; index < 16; index++)
    sketch.speck(
      index * 13 - 100 + chance(index, 5) * 8,
      TOP - 7 - chance(index, 6) * 7,
      tone(FIRE, 2 + chance(index, 7) * 3),
    );
  return sketch
    .put(word.outlined())
    .twinkle(-101.5, TOP + 0.5, 4, GOLD)
    .twinkle(30.5, TOP + 1.5, 3, GOLD);
}
