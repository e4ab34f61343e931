import {
  angleTo,
  type Circle,
  clamp,
  distance,
  firstContact,
  MISS,
  magnitude,
  type Point,
  pointAt,
  turnBetween,
} from "./geometry.ts";
import { atan2, cos, sin } from "./maths.ts";
import { SECONDS_PER_TICK } from "./tick.ts";
import type { Walls } from "./walls.ts";

export const ZONE_SHAPES = ["circle", "ring", "cone", "line"] as const;
export type ZoneShape = (typeof ZONE_SHAPES)[number];

export interface ZoneArea {
  shape: ZoneShape;
  /** Where a cone or a line points. */
  angle: number;
  /** The outer radius, or a line's length. */
  reach: number;
  /** A ring's inner radius, a cone's full angle in radians, or a line's full width. */
  span: number;
}

/** A zone holds a body when it holds the body's centre, so a ship is either in or out of it. */
export function zoneContains(zone: ZoneArea, origin: Point, point: Point): boolean {
  const dx = point.x - origin.x;
  const dy = point.y - origin.y;
  if (zone.shape === "line") {
    const ahead = dx * cos(zone.angle) + dy * sin(zone.angle);
    const aside = dy * cos(zone.angle) - dx * sin(zone.angle);
    return ahead >= 0 && ahead <= zone.reach && Math.abs(aside) <= zone.span / 2;
  }
  const offset = magnitude(dx, dy);
  if (offset > zone.reach) return false;
  if (zone.shape === "ring") return offset >= zone.span;
  return zone.shape === "circle" || offset === 0 || Math.abs(turnBetween(zone.angle, atan2(dy, dx))) <= zone.span / 2;
}

/** Whether a zone reaches any part of a body. The corners of a cone or a line count as square. */
export function zoneTouches(zone: ZoneArea, origin: Point, body: Circle): boolean {
  const { shape, angle, reach, span } = zone;
  const { radius } = body;
  if (shape === "line") {
    const wider = { shape, angle, reach: reach + 2 * radius, span: span + 2 * radius };
    return zoneContains(wider, pointAt(origin, angle, -radius), body);
  }
  const longer = { shape, angle, reach: reach + radius, span: shape === "ring" ? span - radius : span };
  if (zoneContains(longer, origin, body)) return true;
  const crossesSide = (side: number): boolean => {
    const tip = pointAt(origin, angle + (side * span) / 2, reach);
    return firstContact(origin.x - body.x, origin.y - body.y, tip.x - body.x, tip.y - body.y, radius) !== MISS;
  };
  return shape === "cone" && (crossesSide(-1) || crossesSide(1));
}

/** How a zone changes from `landTick` on. Rates are per second. */
export interface ZoneCourse {
  landTick: number;
  /** Of its reach, and of a ring's inner radius. */
  growth: number;
  vx: number;
  vy: number;
  turn: number;
}

/** A zone as it is at a tick, from how it is when it lands. */
export function zoneAt(zone: ZoneArea & Point, course: ZoneCourse, tick: number): ZoneArea & Point {
  const seconds = Math.max(0, tick - course.landTick) * SECONDS_PER_TICK;
  const grown = course.growth * seconds;
  return {
    shape: zone.shape,
    x: zone.x + course.vx * seconds,
    y: zone.y + course.vy * seconds,
    angle: zone.angle + course.turn * seconds,
    reach: Math.max(0, zone.reach + grown),
    span: zone.shape === "ring" ? Math.max(0, zone.span + grown) : zone.span,
  };
}

/** The line that a tether covers. */
export function lineBetween(from: Point, to: Point, width: number): ZoneArea & Point {
  return { shape: "line", x: from.x, y: from.y, angle: angleTo(from, to), reach: distance(from, to), span: width };
}

/** A beam burns from `startTick` until just before `endTick`, turning `turn` radians a second. */
export interface BeamPath extends Point {
  angle: number;
  turn: number;
  length: number;
  width: number;
  startTick: number;
  endTick: number;
}

export function beamAngleAt(beam: BeamPath, tick: number): number {
  return beam.angle + beam.turn * (clamp(tick, beam.startTick, beam.endTick) - beam.startTick) * SECONDS_PER_TICK;
}

/** Whether the beam touches a body at this tick, counting all that it swept since the tick before. */
export function beamTouches(beam: BeamPath, tick: number, body: Circle): boolean {
  const angle = beamAngleAt(beam, tick);
  const dx = body.x - beam.x;
  const dy = body.y - beam.y;
  const tipX = cos(angle) * beam.length;
  const tipY = sin(angle) * beam.length;
  if (firstContact(-dx, -dy, tipX - dx, tipY - dy, body.radius + beam.width / 2) !== MISS) return true;
  const swept = angle - beamAngleAt(beam, tick - 1);
  if (swept === 0 || magnitude(dx, dy) > beam.length) return false;
  return Math.abs(turnBetween(angle - swept / 2, atan2(dy, dx))) <= Math.abs(swept) / 2;
}

/** Its length at this tick, up to the first wall. */
export function beamLengthAt(beam: BeamPath, tick: number, walls: Walls | undefined): number {
  return walls?.lengthOfRay(beam, pointAt(beam, beamAngleAt(beam, tick), beam.length)) ?? beam.length;
}

/** `beamTouches`, for a beam that ends at the first wall and reaches nobody behind one. */
export function beamReaches(beam: BeamPath, tick: number, body: Circle, walls: Walls | undefined): boolean {
  if (!beamTouches(beam, tick, body)) return false;
  if (!walls) return true;
  return (
    !walls.blocksSight(beam, body) && beamTouches({ ...beam, length: beamLengthAt(beam, tick, walls) }, tick, body)
  );
}
