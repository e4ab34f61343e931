import { block, disc, polygon, type Shape, stroke, union } from "../effects/shapes.ts";
import { IRON, Sketch } from "../effects/sketch.ts";
import { BLOOD, BONE, FIRE, GOLD, STEEL, STONE, WOOD } from "../palette.ts";
import { grounded } from "./stand.ts";

const SIZE = 57;
/** The stock is raised this far above the middle. */
const AXIS = -5;

/** The same on both sides of the stock. */
function flanking(shape: Shape): Shape {
  return (x, y) => shape(x, Math.abs(y - AXIS));
}

/** Empty, without a time. */
export function ballista(time?: number): Sketch {
  const isLoaded = time !== undefined;
  const [tipX, tipY, nockX] = isLoaded ? [-2, 16, -14] : [3, 18, 3];
  const base = new Sketch(SIZE, SIZE)
    .solid(disc(-1, 7, 15, 8), STONE, 2)
    .solid(disc(-1, 4, 15, 8), STONE, 3)
    .solid(disc(-1, 3, 9, 5), IRON, 1)
    .solid(union(stroke("-4,-3 -10,6", 4), stroke("1,-3 5,7", 4)), WOOD, 1);
  const bow = new Sketch(SIZE, SIZE)
    .solid(block(-19, AXIS + 2, 15, AXIS + 5), WOOD, 1)
    .solid(block(-19, AXIS - 2, 15, AXIS + 2), WOOD, 3)
    .streak(-16, AXIS, 15, AXIS, WOOD[1])
    .solid(
      flanking(
        stroke(
          [
            [11, 3],
            [10, 8],
            [tipX / 2 + 5, 13],
            [tipX, tipY],
          ],
          5.4,
          2.6,
        ),
      ),
      WOOD,
      3,
    )
    .solid(flanking(union(block(8, 2, 13, 5), disc(tipX, tipY, 2.2))), IRON, 3)
    .solid(flanking(stroke("7.5,9 11,10.5", 2)), GOLD, 3)
    .solid(flanking(union(block(-18, 2, -16, 6), block(-20, 6, -14, 7))), IRON, 3)
    .solid(union(block(-9, AXIS + 2, -7, AXIS + 5), block(1, AXIS + 2, 3, AXIS + 5)), GOLD, 2)
    .outlined();
  for (const side of [-1, 1]) bow.streak(tipX - 1, AXIS + side * (tipY - 1), nockX, AXIS, BONE[isLoaded ? 4 : 2]);
  const sketch = grounded(base, 9, 18, 9).put(bow);
  if (!isLoaded) return sketch;
  const bolt = new Sketch(SIZE, SIZE)
    .solid(flanking(polygon("-15,4.4 -10,4 -6,0 -13,-1")), BLOOD, 3)
    .solid(block(-13, AXIS - 1, 18, AXIS + 1), GOLD, 3)
    .solid(flanking(polygon("27,-0.1 15,4.8 17,-0.1")), STEEL, 3);
  return sketch.put(bolt.outlined()).twinkle(-8 + time * 36, AXIS, time < 0.9 ? 2 + time * 2 : -1, FIRE);
}
