import { type Circle, clamp, firstContact, MISS, magnitude, type Point, turnBetween } from "./geometry.ts";
import { SECONDS_PER_TICK } from "./tick.ts";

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
    const ahead = dx * Math.cos(zone.angle) + dy * Math.sin(zone.angle);
    const aside = dy * Math.cos(zone.angle) - dx * Math.sin(zone.angle);
    return ahead >= 0 && ahead <= zone.reach && Math.abs(aside) <= zone.span / 2;
  }
  const offset = magnitude(dx, dy);
  if (offset > zone.reach) return false;
  if (zone.shape === "ring") return offset >= zone.span;
  return (
    zone.shape === "circle" || offset === 0 || Math.abs(turnBetween(zone.angle, Math.atan2(dy, dx))) <= zone.span / 2
  );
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
  const tipX = Math.cos(angle) * beam.length;
  const tipY = Math.sin(angle) * beam.length;
  if (firstContact(-dx, -dy, tipX - dx, tipY - dy, body.radius + beam.width / 2) !== MISS) return true;
  const swept = angle - beamAngleAt(beam, tick - 1);
  if (swept === 0 || magnitude(dx, dy) > beam.length) return false;
  return Math.abs(turnBetween(angle - swept / 2, Math.atan2(dy, dx))) <= Math.abs(swept) / 2;
}
