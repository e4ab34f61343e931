import {
  alongRay,
  type Bounds,
  type Circle,
  type Course,
  distance,
  extrapolate,
  flightOffset,
  isInside,
  isSpent,
  type Point,
  type Ray,
  rayOf,
  type Terrain,
  TICKS_PER_SECOND,
  type VolleyShape,
  type Walls,
} from "../motion/index.ts";
import type { BulletKind } from "./catalogue.ts";
import type { LayoutAt } from "./map.ts";
import type { BulletView } from "./scene.ts";
import type { KnownObstacle } from "./stage.ts";

export interface KnownVolley extends VolleyShape {
  id: string;
  kind: BulletKind;
  seat: number;
  startTick: number;
  spent: number;
}

export interface Lookahead {
  /** The last tick of which the state knows. */
  knownTick: number;
  tick: number;
  boundsAt(tick: number): Bounds;
  terrain: Terrain<KnownObstacle>;
  layoutAt: LayoutAt;
  /** Other ships and allies that hostile bullets can hit. */
  allies: readonly (Circle & Course)[];
}

/** An ally may turn, so for each tick ahead a bullet must be this much deeper inside it before it counts as stopped. */
const ALLY_DOUBT_PER_TICK = 1.5;

interface PathStep {
  tick: number;
  offset: Point;
  bounds: Bounds;
  walls: Walls | undefined;
}

/** Adds a volley's bullets, leaving out those that a wall, the terrain or an ally will have stopped since the state's tick. */
export function viewVolley(volley: KnownVolley, lookahead: Lookahead, bullets: BulletView[]): void {
  const { kind, startTick } = volley;
  const { knownTick, tick, terrain } = lookahead;
  const age = tick - startTick;
  if (age > kind.lifeTicks) return;
  const now = flightOffset(kind, Math.max(0, age));
  const next = flightOffset(kind, Math.max(0, age) + 1);
  const firstUnknownTick = Math.max(knownTick, startTick) + 1;
  const bounds = lookahead.boundsAt(tick);
  const path: PathStep[] = [];
  for (let step = firstUnknownTick - 1; step <= tick; step++) {
    const offset = flightOffset(kind, step - startTick);
    path.push({ tick: step, offset, bounds: lookahead.boundsAt(step), walls: lookahead.layoutAt(step)?.walls });
  }
  const last = path.at(-1);

  for (let index = 0; index < volley.count; index++) {
    if (isSpent(volley.spent, index)) continue;
    const ray = rayOf(volley, index);
    const { x, y } = alongRay(ray, now);
    if (!isInside(bounds, x, y, 0) || isBlocked(ray, kind.radius, path, terrain)) continue;
    // Between two ticks it would be drawn in the wall that is about to stop it.
    if (last?.walls && age > 0 && !last.walls.isClear(alongRay(ray, last.offset), { x, y }, kind.radius, true))
      continue;
    if (volley.seat === 0 && !kind.pierce && isAbsorbed(ray, kind.radius, path, lookahead.allies)) continue;
    const ahead = alongRay(ray, next);
    bullets.push({
      volley: volley.id,
      index,
      kind,
      seat: volley.seat,
      x,
      y,
      vx: (ahead.x - x) * TICKS_PER_SECOND,
      vy: (ahead.y - y) * TICKS_PER_SECOND,
      radius: kind.radius,
      ticksToLaunch: Math.max(0, -age),
      ticksLeft: kind.lifeTicks - age,
    });
  }
}

// Every step counts, not only the last: a waving or returning bullet does not come back out of a wall.
function isBlocked(ray: Ray, radius: number, path: readonly PathStep[], terrain: Lookahead["terrain"]): boolean {
  for (let step = 1; step < path.length; step++) {
    const { tick, offset, bounds, walls } = path[step] as PathStep;
    const { x, y } = alongRay(ray, offset);
    if (!isInside(bounds, x, y, 0)) return true;
    if (!walls && terrain.near(x, y).length === 0) continue;
    const from = alongRay(ray, (path[step - 1] as PathStep).offset);
    if (walls?.sweep(from.x, from.y, x, y, radius, true)) return true;
    // A solid body does not stop what it fires itself.
    if (terrain.sweep(from, { x, y }, radius, tick, (met) => Boolean(met.body) && distance(ray, met) <= met.radius))
      return true;
  }
  return false;
}

function isAbsorbed(ray: Ray, radius: number, path: readonly PathStep[], allies: Lookahead["allies"]): boolean {
  for (const ally of allies) {
    for (let step = 1; step < path.length; step++) {
      const { tick, offset } = path[step] as PathStep;
      const gap = distance(alongRay(ray, offset), extrapolate(ally, tick));
      if (gap < ally.radius + radius - ALLY_DOUBT_PER_TICK * (tick - ally.courseTick)) return true;
    }
  }
  return false;
}
