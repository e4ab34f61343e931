import { polar, TURN, times } from "../effects/maths.ts";
import { disc, polygon, ring, stroke, union, without } from "../effects/shapes.ts";
import { heat, ICE, pixels, Sketch } from "../effects/sketch.ts";
import { OUTLINE, type Ramp } from "../palette.ts";
import type { Picture } from "../picture.ts";

const DORMANT: Ramp = [0x1c1f3a, 0x2c3560, 0x46558c, 0x6478b4, 0x8ea4d8];

export const GLYPHS: readonly Picture[] = [
  "33.. 3.3. 3..3 3.3. 3...",
  ".33. 3..3 .33. 3..3 3..3",
  "3333 ..3. .3.. 3.3. 3..3",
  "3... 333. 3..3 333. 3..3",
  "3..3 .33. ..3. .33. 3.3.",
  ".3.. 3333 .3.3 .3.. 33..",
].map((text) => pixels(text, DORMANT));

const SQUARE = "0,-20 20,0 0,20 -20,0 0,-20";
const LINES = union(
  ring(0, 0, 31, 1.8),
  ring(0, 0, 21.5, 1.1),
  stroke(SQUARE, 1.2),
  without(stroke("-14.5,-14.5 14.5,-14.5 14.5,14.5 -14.5,14.5 -14.5,-14.5"), polygon(SQUARE)),
  ring(0, 0, 10, 1.2),
  without(polygon("0,-8 5,0 0,8 -5,0"), polygon("0,-4 2.5,0 0,4 -2.5,0")),
);

/** Dormant, without a time. */
export function rune(time?: number): Sketch {
  const marks = new Sketch(64, 64).fill(LINES, OUTLINE);
  for (const [index, glyph] of [...GLYPHS, ...GLYPHS].entries())
    marks.stamp(glyph, ...polar((index / 12) * TURN, 25.3));
  const isMark = (x: number, y: number): boolean => marks.alphaAt(x + 31.5, y + 31.5) > 0;
  const sketch = new Sketch(64, 64);
  if (time === undefined)
    return sketch
      .fill(disc(0, 0, 32), OUTLINE, 0.35)
      .fill((x, y) => isMark(x, y - 1), OUTLINE, 0.6)
      .fill(isMark, DORMANT[3]);
  const neighbours = times(8, (index) => polar((index / 8) * TURN, 1.2).map(Math.round));
  return sketch
    .fill(disc(0, 0, 32), ICE[1], 0.25)
    .fill((x, y) => neighbours.some(([byX = 0, byY = 0]) => isMark(x + byX, y + byY)), ICE[1], 0.5)
    .field((x, y) => {
      const distance = Math.hypot(x, y);
      const wave = distance > 20 ? Math.atan2(y, x) * 2 : distance * 0.2;
      return isMark(x, y) && heat(ICE, 3.9 + Math.sin(wave - time * TURN) * 1.3);
    });
}
