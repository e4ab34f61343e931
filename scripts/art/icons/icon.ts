import { TURN } from "../effects/maths.ts";
import { type Shape, turned } from "../effects/shapes.ts";
import { pixels, Sketch } from "../effects/sketch.ts";
import type { Ramp } from "../palette.ts";

/** Draw within 9 pixels of the middle, which leaves room for the outline. */
export function icon(): Sketch {
  return new Sketch(20, 20);
}

export function iconFrom(text: string, ...ramps: readonly Ramp[]): Sketch {
  return icon().stamp(pixels(text, ...ramps));
}

/** What pointed east points to the top right. */
export function slanted(shape: Shape): Shape {
  return turned(shape, -TURN / 8);
}
