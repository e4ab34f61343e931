import { atan2, cos, sin } from "./maths.ts";

// X grows east and Y south. Angles are radians from east, so a positive turn is clockwise on screen.

/** A position in world units. */
export interface Point {
  x: number;
  y: number;
}

export interface Mover extends Point {
  vx: number;
  vy: number;
}

/** A centre and a radius. */
export interface Circle extends Point {
  radius: number;
}

/** An axis-aligned rectangle, by its edges. */
export interface Box {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

export const FULL_TURN = 2 * Math.PI;

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** The length of (x, y). Unlike `Math.hypot`, it is the same on every processor. */
export function magnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** In a straight line, centre to centre. */
/** It sees points of every shape, which makes it slow. What runs for each body on each tick uses `magnitude`. */
export function distance(a: Point, b: Point): number {
  return magnitude(b.x - a.x, b.y - a.y);
}

/** The bearing of one point from another, in radians clockwise from east. */
export function angleTo(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

/** The point that lies `reach` units from `origin`, at that bearing. */
export function pointAt(origin: Point, angle: number, reach: number): Point {
  return { x: origin.x + cos(angle) * reach, y: origin.y + sin(angle) * reach };
}

/** The shortest turn from one angle to another, in [-π, π]. */
export function turnBetween(from: number, to: number): number {
  const turn = to - from;
  return turn - FULL_TURN * Math.round(turn / FULL_TURN);
}

export function circlesTouch(a: Circle, b: Circle): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const reach = a.radius + b.radius;
  return dx * dx + dy * dy <= reach * reach;
}

/** Takes away the part of its velocity that goes against the normal. */
export function cancelSpeedAgainst(body: Mover, normalX: number, normalY: number): void {
  const along = body.vx * normalX + body.vy * normalY;
  if (along >= 0) return;
  const share = along / (normalX * normalX + normalY * normalY);
  body.vx -= normalX * share;
  body.vy -= normalY * share;
}

export const MISS = Number.POSITIVE_INFINITY;

/**
 * How far along the segment from (x0, y0) to (x1, y1), from 0 to 1, it first comes within `reach` of the origin;
 * `MISS` if it never does. Pass coordinates relative to the target, and two moving circles cannot skip each other.
 */
export function firstContact(x0: number, y0: number, x1: number, y1: number, reach: number): number {
  const clearance = x0 * x0 + y0 * y0 - reach * reach;
  if (clearance <= 0) return 0;
  const dx = x1 - x0;
  const dy = y1 - y0;
  const approach = -(x0 * dx + y0 * dy);
  if (approach <= 0) return MISS;
  const lengthSquared = dx * dx + dy * dy;
  const discriminant = approach * approach - lengthSquared * clearance;
  if (discriminant < 0) return MISS;
  const fraction = (approach - Math.sqrt(discriminant)) / lengthSquared;
  return fraction <= 1 ? fraction : MISS;
}
