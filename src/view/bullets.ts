import {
  alongRay,
  type Bounds,
  distance,
  firstContact,
  flightOffset,
  isInside,
  isSpent,
  MISS,
  magnitude,
  type Point,
  type Ray,
  rayOf,
  type Terrain,
  TICKS_PER_SECOND,
  type VolleyShape,
  type Walls,
} from "../motion/index.ts";
import type { Blocker, BlockerStep } from "./blockers.ts";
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
  blockers: readonly Blocker[];
}

/** A blocker may turn, so a bullet must be deeper inside it to count as stopped: by this times the ticks ahead, squared. */
const DOUBT_UNITS = 0.05;
/** About a frame. The end of a bullet's last step can hit too, so it is drawn there for this long. */
const LINGER_TICKS = 0.5;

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
  if (tick - startTick > kind.lifeTicks + LINGER_TICKS) return;
  const age = Math.min(tick - startTick, kind.lifeTicks);
  const now = sweptOffset(kind, Math.max(0, age));
  const next = sweptOffset(kind, Math.max(0, age) + 1);
  const firstUnknownTick = Math.max(knownTick, startTick) + 1;
  const bounds = lookahead.boundsAt(tick);
  const path: PathStep[] = [];
  for (let step = firstUnknownTick - 1; step <= tick; step++) {
    const offset = flightOffset(kind, step - startTick);
    path.push({ tick: step, offset, bounds: lookahead.boundsAt(step), walls: lookahead.layoutAt(step)?.walls });
  }
  const last = path.at(-1);
  // No step of the path is further than this from the bullet, so most bullets need no look at their steps.
  const span = path.reduce((most, { offset }) => Math.max(most, magnitude(offset.x - now.x, offset.y - now.y)), 0);
  const isOpenSpace = !last?.walls && terrain.all.length === 0 && path.every((step) => step.bounds === bounds);
  const blockers = volley.seat === 0 && !kind.pierce ? lookahead.blockers : [];

  for (let index = 0; index < volley.count; index++) {
    if (isSpent(volley.spent, index)) continue;
    const ray = rayOf(volley, index);
    const { x, y } = alongRay(ray, now);
    if (!isInside(bounds, x, y, 0)) continue;
    if (!(isOpenSpace && isInside(bounds, x, y, span)) && isBlocked(ray, kind.radius, path, terrain)) continue;
    // Between two ticks it would be drawn in the wall that is about to stop it.
    if (last?.walls && age > 0 && !last.walls.isClear(alongRay(ray, last.offset), { x, y }, kind.radius, true))
      continue;
    let isStopped = false;
    for (const blocker of blockers) {
      const isNear = magnitude(x - blocker.x, y - blocker.y) <= span + kind.radius + blocker.span;
      isStopped ||= isNear && isAbsorbed(ray, kind.radius, path, blocker, knownTick);
    }
    if (isStopped) continue;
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

/** The server sweeps a bullet along a straight line from one tick to the next, however it curves. */
function sweptOffset(kind: BulletKind, age: number): Point {
  const from = flightOffset(kind, Math.floor(age));
  const share = age % 1;
  if (share === 0) return from;
  const to = flightOffset(kind, Math.ceil(age));
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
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

/** It runs for many bullets in every frame, so it makes no objects. */
function isAbsorbed(ray: Ray, radius: number, path: readonly PathStep[], blocker: Blocker, knownTick: number): boolean {
  let fromX = 0;
  let fromY = 0;
  for (let step = 0; step < path.length; step++) {
    const { tick, offset } = path[step] as PathStep;
    const ticksAhead = tick - knownTick;
    const body = blocker.path[ticksAhead] as BlockerStep;
    const x = ray.x + offset.x * ray.cos - offset.y * ray.sin - body.x;
    const y = ray.y + offset.x * ray.sin + offset.y * ray.cos - body.y;
    const reach = blocker.radius + radius - DOUBT_UNITS * ticksAhead * ticksAhead;
    if (step > 0 && !body.isDashing && reach > 0 && firstContact(fromX, fromY, x, y, reach) !== MISS) return true;
    fromX = x;
    fromY = y;
  }
  return false;
}
