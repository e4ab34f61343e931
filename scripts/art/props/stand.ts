import { disc } from "../effects/shapes.ts";
import { Sketch } from "../effects/sketch.ts";
import { OUTLINE } from "../palette.ts";

/** Outlines a thing, and stands it on a shadow. */
export function grounded(thing: Sketch, y: number, radiusX: number, radiusY = radiusX * 0.36): Sketch {
  return new Sketch(thing.width, thing.height).fill(disc(0.5, y, radiusX, radiusY), OUTLINE, 0.4).put(thing.outlined());
}
