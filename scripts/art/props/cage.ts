import { block, disc, overlap, paired, polygon, ring, type Shape, stroke, union, without } from "../effects/shapes.ts";
import { IRON, pixels, Sketch, tone } from "../effects/sketch.ts";
import { GOLD, OUTLINE } from "../palette.ts";

const [WIDTH, HEIGHT] = [43, 83];
const LOCK = pixels(".333. .3.2. 44332 43#21 33#21 .221.", GOLD);

/** The near half of a band round the cage. */
function hoop(y: number, height: number): Shape {
  const band = overlap(disc(0, y + height, 17.6, 5), block(-17, y, 17, HEIGHT));
  return without(band, disc(0, y, 17.6, 5));
}

/** It is drawn over its prisoner, so it has no far side, and its bars have a shadow in place of an outline. */
export function cage(): Sketch {
  const sketch = new Sketch(WIDTH, HEIGHT).fill(without(disc(0, 10, 20, 7), disc(0, 6, 15, 6)), OUTLINE, 0.35);
  for (const x of [-16, -11, -4, 4, 11, 16]) {
    const bar = stroke(`${x},${Math.abs(x) > 12 ? 8 : 11} ${x},-26 ${x * 0.8},-30 ${x * 0.4},-33 0,-34`, 1.1);
    sketch.fill((across, down) => bar(across - 1, down), OUTLINE, 0.55);
    sketch.field((across, down) => bar(across, down) && tone(IRON, (x < 5 ? 3 : 2) + Number(down > -18 && down < -9)));
  }
  const frame = new Sketch(WIDTH, HEIGHT)
    .solid(ring(0, -37, 3.5, 1.6), IRON, 3)
    .solid(disc(0, -33, 5.5, 2), IRON)
    .solid(hoop(-29, 2.4), IRON)
    .solid(hoop(6, 3), IRON)
    .solid(paired(union(polygon("15,-26 19.6,-33 17.6,-25"), polygon("15,9 20,5 17.6,10"))), IRON, 3)
    .stamp(LOCK, 0, 11.5);
  return sketch.put(frame.outlined());
}
