import { clamp, magnitude, type Point } from "./geometry.ts";

/** Nothing leaves the square that reaches this far from the origin. */
export const WORLD_HALF_SIZE = 8000;

export type BoundsShape = "circle" | "rect";

/** The space that ships and bullets may use. A circle's radius is its `halfWidth`. */
export interface Bounds extends Point {
  shape: BoundsShape;
  halfWidth: number;
  halfHeight: number;
}

/** An arena that shrinks at a steady rate, from `startScale` times its size at `startTick` to its size at `lockTick`. */
export interface ClosingBounds extends Bounds {
  startScale: number;
  startTick: number;
  lockTick: number;
}

export const OPEN_WORLD: Readonly<Bounds> = {
  shape: "rect",
  x: 0,
  y: 0,
  halfWidth: WORLD_HALF_SIZE,
  halfHeight: WORLD_HALF_SIZE,
};

export function boundsAt(arena: ClosingBounds, tick: number): Bounds {
  const { shape, x, y, startScale, startTick, lockTick } = arena;
  const remaining = tick >= lockTick ? 0 : Math.min(1, (lockTick - tick) / (lockTick - startTick));
  const scale = 1 + (startScale - 1) * remaining;
  return { shape, x, y, halfWidth: arena.halfWidth * scale, halfHeight: arena.halfHeight * scale };
}

/** Whether a point is at least `inset` inside the bounds. The edge counts as inside. */
export function isInside(bounds: Bounds, x: number, y: number, inset: number): boolean {
  const dx = x - bounds.x;
  const dy = y - bounds.y;
  if (bounds.shape === "circle") return magnitude(dx, dy) <= bounds.halfWidth - inset;
  return Math.abs(dx) <= bounds.halfWidth - inset && Math.abs(dy) <= bounds.halfHeight - inset;
}

/** The nearest point that is `inset` inside the bounds: the centre, on each axis that has no room. */
export function nearestInside(bounds: Bounds, x: number, y: number, inset: number): Point {
  const roomX = Math.max(0, bounds.halfWidth - inset);
  if (bounds.shape === "rect") {
    const roomY = Math.max(0, bounds.halfHeight - inset);
    return { x: clamp(x, bounds.x - roomX, bounds.x + roomX), y: clamp(y, bounds.y - roomY, bounds.y + roomY) };
  }
  const offset = magnitude(x - bounds.x, y - bounds.y);
  if (offset <= roomX) return { x, y };
  return { x: bounds.x + ((x - bounds.x) * roomX) / offset, y: bounds.y + ((y - bounds.y) * roomX) / offset };
}
