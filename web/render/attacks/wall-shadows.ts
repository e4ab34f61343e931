import { type Point, SIGHT_RADIUS, type Walls, type ZoneView } from "../../../src/client/index.ts";
import { angleTo, distance, offset } from "../../geometry.ts";

const FULL_TURN = 2 * Math.PI;
/** Rays in a full turn, besides those that graze the ends of walls. */
const EVEN_RAYS = 96;
/** Among more walls than this, there are only even rays, and this many. */
const MAX_WALLS = 250;
const CROWDED_RAYS = 720;
const GRAZE_RADIANS = 0.0005;
/** A ray that nothing blocks may be this much shorter than it was cast, by rounding. */
const EPSILON = 1e-6;

type Area = Pick<ZoneView, "shape" | "angle" | "span">;

/** The ground that walls hide, between a line along them and one at the end of sight. Both run the same way. */
export interface WallShadow {
  near: Point[];
  far: Point[];
}

/** What cannot be seen from `eye`, out to `reach`, and within `area` if there is one. No two of them overlap. */
export function wallShadows(walls: Walls, eye: Point, reach: number, area?: Area): WallShadow[] {
  const shadows: WallShadow[] = [];
  let current: WallShadow | undefined;
  for (const angle of rayAngles(walls, eye, reach, area)) {
    const sideways = area?.shape === "line" ? area.span / 2 / Math.abs(Math.sin(angle - area.angle)) : reach;
    const length = Math.min(reach, sideways);
    const end = offset(eye, angle, length);
    const clearLength = walls.lengthOfRay(eye, end);
    if (clearLength > length - EPSILON) {
      current = undefined;
      continue;
    }
    if (!current) {
      current = { near: [], far: [] };
      shadows.push(current);
    }
    current.near.push(offset(eye, angle, clearLength));
    current.far.push(end);
  }
  return shadows.filter(({ near }) => near.length > 1);
}

function rayAngles(walls: Walls, eye: Point, reach: number, area: Area | undefined): number[] {
  const width = area?.shape === "cone" ? Math.min(area.span, FULL_TURN) : area?.shape === "line" ? Math.PI : FULL_TURN;
  const first = (area?.angle ?? 0) - width / 2;
  const near = walls.near(eye.x, eye.y, reach, true);
  if (near.length === 0) return [];
  const isCrowded = near.length > MAX_WALLS;
  const steps = Math.ceil(((isCrowded ? CROWDED_RAYS : EVEN_RAYS) * width) / FULL_TURN) + 1;
  const turns = new Set(Array.from({ length: steps + 1 }, (_, step) => (width * step) / steps));
  const graze = (point: Point, radius: number): void => {
    const half = Math.asin(Math.min(1, radius / Math.max(1, distance(eye, point))));
    for (const turn of [-half - GRAZE_RADIANS, -half + GRAZE_RADIANS, half - GRAZE_RADIANS, half + GRAZE_RADIANS])
      turns.add((((angleTo(eye, point) + turn - first) % FULL_TURN) + FULL_TURN) % FULL_TURN);
  };
  for (const { x1, y1, x2, y2, radius } of isCrowded ? [] : near) {
    graze({ x: x1, y: y1 }, radius + SIGHT_RADIUS);
    graze({ x: x2, y: y2 }, radius + SIGHT_RADIUS);
  }
  if (area?.shape === "line") {
    const ahead = offset(eye, area.angle, reach);
    for (const side of [-1, 1]) graze(offset(ahead, area.angle + (side * Math.PI) / 2, area.span / 2), 0);
  }
  return [...turns]
    .filter((turn) => turn <= width)
    .sort((a, b) => a - b)
    .map((turn) => first + turn);
}
