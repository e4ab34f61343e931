import { clamp, firstContact, MISS, magnitude, type Point } from "./geometry.ts";

/** One wall of a map: all that is within `radius` of the line between its two ends. */
export interface Segment {
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
  readonly radius: number;
  /** It stops only those who walk. */
  readonly low: boolean;
  /** The index of the door that it is part of, or -1. */
  readonly door: number;
}

/** A step that comes less than this much nearer to a wall runs along it. */
const GRAZE = 1e-6;

/**
 * How far along its step of (dx, dy) from (x, y), from 0 to 1, a circle first touches a wall; `MISS` if it never does.
 * One that touches it already is stopped only if it moves further in.
 */
export function contactWith(wall: Segment, x: number, y: number, dx: number, dy: number, radius: number): number {
  const reach = wall.radius + radius;
  const length = magnitude(wall.x2 - wall.x1, wall.y2 - wall.y1);
  const unitX = length === 0 ? 1 : (wall.x2 - wall.x1) / length;
  const unitY = length === 0 ? 0 : (wall.y2 - wall.y1) / length;
  const aside = (y - wall.y1) * unitX - (x - wall.x1) * unitY;
  const stepAside = dy * unitX - dx * unitY;
  const gap = Math.abs(aside) - reach;
  const closing = aside < 0 ? stepAside : -stepAside;
  if (gap > 0 && gap > closing) return MISS;

  const along = (x - wall.x1) * unitX + (y - wall.y1) * unitY;
  const stepAlong = dx * unitX + dy * unitY;
  const contact = gap > 0 ? gap / closing : 0;
  const metAlong = along + stepAlong * contact;
  if (metAlong >= 0 && metAlong <= length) return closing > GRAZE ? contact : MISS;

  const pastEnd = metAlong < 0 ? along : along - length;
  if (pastEnd * stepAlong + aside * stepAside >= -GRAZE * reach) return MISS;
  return firstContact(pastEnd, aside, pastEnd + stepAlong, aside + stepAside, reach);
}

/** The way out from a wall at a point, as a unit vector, and how far the point is from the wall's face. */
export function normalAt(wall: Segment, x: number, y: number): Point & { gap: number } {
  const dx = wall.x2 - wall.x1;
  const dy = wall.y2 - wall.y1;
  const share = clamp(((x - wall.x1) * dx + (y - wall.y1) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  const outX = x - wall.x1 - dx * share;
  const outY = y - wall.y1 - dy * share;
  const offset = magnitude(outX, outY);
  if (offset === 0) return { x: 1, y: 0, gap: -wall.radius };
  return { x: outX / offset, y: outY / offset, gap: offset - wall.radius };
}
