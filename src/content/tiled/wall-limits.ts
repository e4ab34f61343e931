import { type Outline, segmentsOfOutline } from "../../map/index.ts";
import { magnitude } from "../../motion/index.ts";
import { MAX_WALL_LENGTH, MAX_WALL_SEGMENTS, theLimit } from "./limits.ts";

const ADVICE = "Simplify its walls, or split the map.";

export const TOO_MANY_WALLS: string = `The map passes ${theLimit(MAX_WALL_SEGMENTS, "wall segments")}. ${ADVICE}`;

/** What to say of walls that are too many or too long together. */
export function passedWallLimit(outlines: readonly Outline[]): string | undefined {
  const segments = outlines.flatMap(segmentsOfOutline);
  if (segments.length > MAX_WALL_SEGMENTS) return TOO_MANY_WALLS;
  const length = segments.reduce((sum, { x1, y1, x2, y2 }) => sum + magnitude(x2 - x1, y2 - y1), 0);
  if (length > MAX_WALL_LENGTH) return `The map passes ${theLimit(MAX_WALL_LENGTH, "units of wall")}. ${ADVICE}`;
  return undefined;
}
