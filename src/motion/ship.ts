import { type Bounds, isInside, nearestInside } from "./bounds.ts";
import type { Controls } from "./controls.ts";
import { cancelSpeedAgainst, type Mover, magnitude, type Point } from "./geometry.ts";
import { atan2, cos, sin } from "./maths.ts";
import { obstacleAt, type Terrain } from "./terrain.ts";
import { SECONDS_PER_TICK } from "./tick.ts";
import type { Walls } from "./walls.ts";

/** How a kind of ship flies. Speeds are units a second. */
export interface Handling {
  radius: number;
  speed: number;
  acceleration: number;
  dashSpeed: number;
  dashTicks: number;
  dashCooldownTicks: number;
}

/** What `stepShip` reads and writes. Knockback needs no field of its own: it is added to the velocity. */
export interface ShipMotion extends Mover {
  /** A drift on top of the ship's own velocity. */
  pullX: number;
  pullY: number;
  dashEndTick: number;
  dashReadyTick: number;
}

export interface Surroundings {
  tick: number;
  bounds: Bounds;
  terrain: Terrain;
  /** Those of the map, with its doors as they are at this tick. */
  walls?: Walls | undefined;
  /** The product of the ship's slows and hastes at this tick. At 0 it cannot dash either. */
  speedFactor: number;
}

/** Moves a ship from the tick before to `around.tick`. The server and every client's prediction run exactly this. */
export function stepShip(ship: ShipMotion, controls: Controls, handling: Handling, around: Surroundings): void {
  if (controls.dash && around.tick >= ship.dashReadyTick && around.speedFactor > 0) {
    startDash(ship, controls, handling, around.tick);
  }
  if (!isDashing(ship, around.tick)) {
    steer(ship, controls, handling.speed * around.speedFactor, handling.acceleration);
  }
  moveShip(ship, SECONDS_PER_TICK, handling.radius, around);
}

/** By its velocity and its pull, sliding along what it meets. */
export function moveShip(ship: ShipMotion, seconds: number, radius: number, around: Surroundings): void {
  const { x, y } = ship;
  ship.x += (ship.vx + ship.pullX) * seconds;
  ship.y += (ship.vy + ship.pullY) * seconds;
  slideAroundTerrain(ship, radius, around.terrain, around.tick);
  confine(ship, radius, around.bounds);
  // Last, so that nothing pushes it into one.
  around.walls?.slide(ship, x, y, radius, false);
}

export function wantedVelocity({ moveX, moveY }: Controls, speed: number): Point {
  const throttle = speed / Math.max(1, magnitude(moveX, moveY));
  return { x: moveX * throttle, y: moveY * throttle };
}

export function isDashing(ship: Pick<ShipMotion, "dashEndTick">, tick: number): boolean {
  return tick < ship.dashEndTick;
}

/** Puts a body back inside the bounds and cancels its speed into the wall. Returns whether it had to. */
export function confine(body: Mover, radius: number, bounds: Bounds): boolean {
  if (isInside(bounds, body.x, body.y, radius)) return false;
  const inside = nearestInside(bounds, body.x, body.y, radius);
  if (bounds.shape === "circle") {
    cancelSpeedAgainst(body, bounds.x - body.x, bounds.y - body.y);
  } else {
    cancelSpeedAgainst(body, inside.x - body.x, 0);
    cancelSpeedAgainst(body, 0, inside.y - body.y);
  }
  body.x = inside.x;
  body.y = inside.y;
  return true;
}

/** A status's multiplier at a stack count: a 0.8 slow gives 0.6 at two stacks. */
export function stackedFactor(factor: number, stacks: number): number {
  return Math.max(0, 1 + (factor - 1) * stacks);
}

function startDash(ship: ShipMotion, controls: Controls, handling: Handling, tick: number): void {
  const isSteering = controls.moveX !== 0 || controls.moveY !== 0;
  const heading = isSteering ? atan2(controls.moveY, controls.moveX) : controls.aim;
  ship.vx = cos(heading) * handling.dashSpeed;
  ship.vy = sin(heading) * handling.dashSpeed;
  ship.dashEndTick = tick + handling.dashTicks;
  ship.dashReadyTick = tick + handling.dashCooldownTicks;
}

function steer(ship: Mover, controls: Controls, speed: number, acceleration: number): void {
  const wanted = wantedVelocity(controls, speed);
  const changeX = wanted.x - ship.vx;
  const changeY = wanted.y - ship.vy;
  const share = 1 / Math.max(1, magnitude(changeX, changeY) / (acceleration * SECONDS_PER_TICK));
  ship.vx += changeX * share;
  ship.vy += changeY * share;
}

function slideAroundTerrain(ship: Mover, radius: number, terrain: Terrain, tick: number): void {
  for (const obstacle of terrain.near(ship.x, ship.y)) {
    const centre = obstacleAt(obstacle, tick);
    const offset = magnitude(ship.x - centre.x, ship.y - centre.y);
    const clearance = obstacle.radius + radius;
    if (offset >= clearance) continue;
    const normalX = offset === 0 ? 1 : (ship.x - centre.x) / offset;
    const normalY = offset === 0 ? 0 : (ship.y - centre.y) / offset;
    ship.x = centre.x + normalX * clearance;
    ship.y = centre.y + normalY * clearance;
    cancelSpeedAgainst(ship, normalX, normalY);
  }
}
