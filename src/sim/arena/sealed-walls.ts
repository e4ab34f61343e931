import type { Point } from "../../motion/index.ts";

/** From a sealed arena's centre to the inner face of each wall. */
export const SEALED_ARENA_HALF_SIZE = 1400;
/** Far more than anything can travel in one tick. */
export const SEALED_ARENA_WALL_THICKNESS = 2000;

/** An axis-aligned cuboid, by its centre. */
export interface Wall extends Point {
  halfWidth: number;
  halfHeight: number;
}

/** The top, bottom, left and right wall. Each runs past both corners, so no diagonal finds a gap. */
export function sealedArenaWalls(cx: number, cy: number): Wall[] {
  const halfThickness = SEALED_ARENA_WALL_THICKNESS / 2;
  const reach = SEALED_ARENA_HALF_SIZE + halfThickness;
  return [
    { x: cx, y: cy - reach, halfWidth: reach, halfHeight: halfThickness },
    { x: cx, y: cy + reach, halfWidth: reach, halfHeight: halfThickness },
    { x: cx - reach, y: cy, halfWidth: halfThickness, halfHeight: reach },
    { x: cx + reach, y: cy, halfWidth: halfThickness, halfHeight: reach },
  ];
}
