import { magnitude, type Segment } from "../motion/index.ts";
import type { MapGeometry } from "./geometry.ts";

/** A gap that this does not fit through joins nothing, so walls that were drawn a few pixels apart still make a room. */
export const SMALLEST_RADIUS = 12;
/** So close that nothing passes between two samples of one wall. */
export const SAMPLE_SPACING = 2 * SMALLEST_RADIUS - 1;
const SPOTS_A_UNIT = 1024;
/** More than the world is high. */
const SPOTS_A_ROW = 32_768 * SPOTS_A_UNIT;

/** Points along the walls, which stand in for them. */
export interface Samples {
  /** As x, y, x, y. */
  readonly coordinates: Float64Array;
  /** For each sample, the wall that it is on, and whether it is an end of that. */
  readonly walls: readonly Segment[];
  readonly isEnd: readonly boolean[];
}

export function sampleWalls(segments: readonly Segment[], { halfWidth, halfHeight }: MapGeometry): Samples {
  const [coordinates, walls, isEnd]: [number[], Segment[], boolean[]] = [[], [], []];
  const firstAt = new Map<number, number>();
  for (const wall of segments) {
    const { x1, y1, x2, y2 } = wall;
    const gaps = Math.max(1, Math.ceil(magnitude(x2 - x1, y2 - y1) / SAMPLE_SPACING));
    for (let index = 0; index <= gaps; index++) {
      const x = x1 + ((x2 - x1) * index) / gaps;
      const y = y1 + ((y2 - y1) * index) / gaps;
      if (Math.abs(x) > halfWidth + wall.radius || Math.abs(y) > halfHeight + wall.radius) continue;
      // Two walls that lie on each other give points a rounding error apart, of which no sound mesh comes.
      const spot = Math.round(x * SPOTS_A_UNIT) * SPOTS_A_ROW + Math.round(y * SPOTS_A_UNIT);
      const first = firstAt.get(spot);
      if (first === undefined) firstAt.set(spot, coordinates.length);
      coordinates.push(...(first === undefined ? [x, y] : coordinates.slice(first, first + 2)));
      walls.push(wall);
      isEnd.push(index === 0 || index === gaps);
    }
  }
  return { coordinates: Float64Array.from(coordinates), walls, isEnd };
}
