import { addCinders, fire, type Tongue } from "../effects/fire.ts";
import { polar, TURN } from "../effects/maths.ts";
import { block, disc, overlap, paired, polygon, stroke, union } from "../effects/shapes.ts";
import { heat, IRON, pixels, Sketch } from "../effects/sketch.ts";
import { ARCANE, BLOOD, BONE, FIRE, GOLD, MOSS, OUTLINE, SOUL, STEEL, STONE, WOOD } from "../palette.ts";
import { grounded } from "./stand.ts";

const BRAZIER = `
  4...................3
  43....223333322....32
  .33333AAAAAAAAA33322.
  .43AAABBACBBABBAAA21.
  .43ABCBABBABCBABBA21.
  .3443ABBABBABBAA3321.
  .2334444443333332211.
  ..22232222222221110..
  ..1dedddddddcccccb0..
  ...122322222211100...
  .....11221111100.....
  ........01100........
  ........deccb........
  ........23210........
  .......2332110.......
  ....8899988888777....
  ...899888888888776...
  ...777777777666665...
  ...677767766665655...`;

const BLAZE: readonly Tongue[] = [
  [0, -8, 6, 20],
  [-5, -7, 3, 11],
  [5, -7, 3, 13],
];

/** Cold, without a time. */
export function brazier(time?: number): Sketch {
  const coals = time === undefined ? STONE : ([FIRE[1], FIRE[2], FIRE[3], FIRE[4], FIRE[4]] as const);
  const sketch = grounded(new Sketch(29, 65).stamp(pixels(BRAZIER, IRON, GOLD, coals, STONE), 0, -1), 8, 11);
  return time === undefined ? sketch : addCinders(sketch.put(fire(29, 65, FIRE, BLAZE, time)), FIRE, 5, -14, time);
}

const PLINTH = pixels(
  `e...............d
   ed.............dc
   .ed...........dc.
   .ddc.........dcb.
   ..ddc3444433dcb..
   ..3dcCDDDDDCcb2..
   ..4433CCCCC3321..
   ...22222211110...
   ....21edddc10....
   ....21#dd#c10....
   ....21dd#dc10....
   ...3321dcd1211...
   ..3433333322221..
   ..2222221111110..`,
  ARCANE,
  BONE,
  SOUL,
);

export function phylactery(time: number): Sketch {
  const top = -15 + Math.round(Math.sin(time * TURN) * 1.3);
  const gem = polygon("0,-11 5.8,-3 4.4,4 0,10 -4.4,4 -5.8,-3");
  const pulse = Math.sin(time * TURN) * 0.5;
  const thing = new Sketch(31, 61).stamp(PLINTH, 0, 1.5).field((x, y) => {
    const facet = (x < -1 ? 3 : x < 2 ? 2.4 : 1.2) + (y - top < -3 ? 1 : 0);
    return gem(x, y - top) && heat(SOUL, Math.max(facet, 5.6 + pulse - Math.hypot(x, (y - top) * 0.6)));
  });
  thing.solid(
    paired(
      union(
        stroke(
          [
            [6, top - 2],
            [5, top + 4],
            [0, top + 9],
          ],
          1.8,
        ),
        stroke(
          [
            [0, top - 10],
            [2, top - 8],
          ],
          1.8,
        ),
      ),
    ),
    GOLD,
    3,
  );
  const sketch = new Sketch(31, 61).fill(disc(0, top, 11 + pulse * 2, 14), SOUL[2], 0.16).put(grounded(thing, 8, 10));
  for (const phase of [0, 0.5]) {
    const [x, y] = polar((time / 2 + phase) * TURN, 11);
    if (y > 0 || Math.abs(x) > 6) sketch.twinkle(x, top + y * 0.3 + x * 0.2, 1, SOUL);
  }
  return sketch;
}

export function lever(isOn: boolean, time = 0): Sketch {
  const [side, ramp] = isOn ? [1, MOSS] : [-1, BLOOD];
  const thing = new Sketch(29, 41)
    .solid(block(-9, 0, 9, 5), STONE, 3)
    .solid(block(-9, 6, 9, 8), STONE, 2)
    .fill(block(-6, 1, 6, 3), OUTLINE)
    .solid(
      stroke(
        [
          [0, 1],
          [side * 7, -11],
        ],
        2.8,
      ),
      WOOD,
      3,
    )
    .solid(overlap(disc(0, 3, 4.6, 5.4), block(-9, -9, 9, 3)), GOLD)
    .speck(0, 1, GOLD[0])
    .solid(disc(side * 8, -12, 3.3), ramp, 3)
    .speck(side * 8 - 1, -13, STEEL[4])
    .fill(block(-2, 6, 2, 7), ramp[isOn ? 4 : 3]);
  return grounded(thing, 8, 12).twinkle(-9, -13, isOn ? -1 : 3 - time * 8, GOLD);
}

const POTION = pixels(
  `....DDC....
   ....CCB....
   ...edddc...
   ....d.c....
   ...ed.cc...
   ..e.....c..
   .e4444433c.
   e3*4333322c
   d34333*322c
   d333333221b
   d233332221b
   .c2222211b.
   ..ccbbbbb..`,
  BLOOD,
  STEEL,
  WOOD,
);

export function potion(time: number): Sketch {
  const y = -3 + Math.round(Math.sin(time * TURN) * 1.3);
  const thing = new Sketch(21, 27)
    .fill(disc(0, y + 1, 3.5), STEEL[1])
    .fill(block(0, y - 3, 0, y), STEEL[1])
    .stamp(POTION, 0, y);
  return grounded(thing, 7, 5).twinkle(5, y - 4, 2.4 - time * 5, GOLD);
}
