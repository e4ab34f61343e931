import {
  angleTo,
  clamp,
  cos,
  distance,
  magnitude,
  type Point,
  SECONDS_PER_TICK,
  sin,
  startDrive,
} from "../../motion/index.ts";
import { type Actor, latest } from "../bodies.ts";
import { MAX_RUN_TICKS } from "../limits.ts";
import type { World } from "../world.ts";

const ENEMY_KNOCKBACK_TICKS = 6;
/** Keeps a ship within the reach of the terrain grid, however many hits land at once. */
export const MAX_PUSH_SPEED = 3000;

/** A push that goes on: away from a point, towards it at a negative speed, or along an angle. */
export interface Drag {
  readonly body: Actor;
  readonly way: Point | number;
  readonly speed: number;
  readonly endTick: number;
}

/** Overrides a body's steering with a fixed velocity for the next `ticks` steps. */
export function drive(world: World, body: Actor, vx: number, vy: number, ticks: number): void {
  if (body.isShip) {
    if (body.alive) startDrive(body, vx, vy, clamp(Math.round(ticks), 0, MAX_RUN_TICKS), world.tick);
    body.waitedTicks = 0;
    return;
  }
  body.driveX = vx;
  body.driveY = vy;
  body.driveEndTick = world.tick + Math.round(ticks) + 1;
}

/** For the next step. A ship can fly against it. */
export function pull(world: World, body: Actor, vx: number, vy: number): void {
  if (body.isShip) {
    const [pullX, pullY] = [body.pullX + vx, body.pullY + vy];
    const limit = Math.min(1, MAX_PUSH_SPEED / magnitude(pullX, pullY));
    body.pullX = pullX * limit;
    body.pullY = pullY * limit;
  } else if (body.kind.weight === "normal") drive(world, body, vx, vy, 1);
}

export function knockBack(world: World, target: Actor, speed: number, angle: number): void {
  const vx = cos(angle) * speed;
  const vy = sin(angle) * speed;
  if (target.isShip) {
    const limit = Math.min(1, MAX_PUSH_SPEED / magnitude(target.vx + vx, target.vy + vy));
    target.vx = (target.vx + vx) * limit;
    target.vy = (target.vy + vy) * limit;
  } else if (target.kind.weight === "normal") {
    drive(world, target, vx, vy, ENEMY_KNOCKBACK_TICKS);
  }
}

export function angleAlong(way: Drag["way"], body: Point): number {
  return typeof way === "number" ? way : angleTo(way, body);
}

/** Sets each drag's pull for the next tick. */
export function applyDrags(world: World): void {
  if (world.drags.length === 0) return;
  world.drags = world.drags.filter(({ body, endTick }) => world.tick < endTick && latest(body).alive);
  for (const drag of world.drags) {
    const [body, { way }] = [latest(drag.body), drag];
    // It comes to rest on the point that pulls it, and does not swing through.
    const speed = typeof way === "number" ? drag.speed : Math.max(drag.speed, -distance(way, body) / SECONDS_PER_TICK);
    const angle = angleAlong(way, body);
    pull(world, body, cos(angle) * speed, sin(angle) * speed);
  }
}
