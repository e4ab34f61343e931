import type { Graphics } from "pixi.js";
import type { Point } from "../../../src/client/index.ts";
import { offset } from "../../geometry.ts";
import type { Area } from "../sprites/areas.ts";

/** `share` grows the area outwards from its origin. */
export function traceArea(graphics: Graphics, zone: Area, share = 1): Graphics {
  if (zone.shape !== "ring") return traceEdge(graphics, zone, share);
  const inner = arc(zone, zone.span, 2 * Math.PI, 0);
  return graphics.poly([...arc(zone, ringReach(zone, share), 0, 2 * Math.PI), ...inner], true);
}

export function traceEdge(graphics: Graphics, zone: Area, share = 1): Graphics {
  const { x, y, angle, span } = zone;
  const reach = Math.max(1, zone.reach * share);
  switch (zone.shape) {
    case "circle":
      return graphics.circle(x, y, reach);
    case "ring":
      return graphics.circle(x, y, ringReach(zone, share)).circle(x, y, span);
    case "cone":
      return graphics.poly([{ x, y }, ...arc(zone, reach, angle - span / 2, angle + span / 2)], true);
    case "line":
      return graphics.poly(lane(zone, angle, reach, span), true);
  }
}

export function lane(from: Point, angle: number, length: number, width: number): Point[] {
  const left = offset(from, angle - Math.PI / 2, width / 2);
  const right = offset(from, angle + Math.PI / 2, width / 2);
  return [left, offset(left, angle, length), offset(right, angle, length), right];
}

function ringReach({ span, reach }: Area, share: number): number {
  return span + Math.max(1, (reach - span) * share);
}

export function arc(centre: Point, radius: number, from: number, to: number): Point[] {
  const steps = Math.ceil(Math.abs(to - from) * 12) + 1;
  return Array.from({ length: steps + 1 }, (_, step) => offset(centre, from + ((to - from) * step) / steps, radius));
}
