import type { Controls } from "./controls.ts";
import { angleTo, distance, magnitude, type Point, pointAt } from "./geometry.ts";
import { type Handling, moveShip, type ShipMotion, type Surroundings, stepShip, wantedVelocity } from "./ship.ts";
import { SECONDS_PER_TICK, TICKS_PER_SECOND } from "./tick.ts";

/** A velocity that takes the place of a body's own steering on the ticks before `driveEndTick`, as in a lunge. */
export interface Driven {
  driveX: number;
  driveY: number;
  driveEndTick: number;
}

export const MAX_SHIP_DRIVE_SPEED = 6000;
/** A drive is taken in strides this short, so that it does not jump an obstacle. */
const MAX_STRIDE = 25;

/** For the `ticks` steps after `tick`. */
export function startDrive(ship: ShipMotion & Driven, vx: number, vy: number, ticks: number, tick: number): void {
  const limit = Math.min(1, MAX_SHIP_DRIVE_SPEED / magnitude(vx, vy));
  ship.driveX = Math.fround(vx * limit);
  ship.driveY = Math.fround(vy * limit);
  ship.driveEndTick = tick + ticks + 1;
  ship.dashEndTick = Math.min(ship.dashEndTick, tick + 1);
}

/** `stepShip`, unless the ship is driven. It comes out of a drive at the speed that its controls ask for. */
export function stepOrDrive(
  ship: ShipMotion & Driven,
  controls: Controls,
  handling: Handling,
  around: Surroundings,
): void {
  if (around.tick >= ship.driveEndTick) {
    stepShip(ship, controls, handling, around);
    return;
  }
  const strides = Math.max(1, Math.ceil((magnitude(ship.driveX, ship.driveY) * SECONDS_PER_TICK) / MAX_STRIDE));
  for (let stride = 0; stride < strides; stride++) {
    ship.vx = ship.driveX;
    ship.vy = ship.driveY;
    moveShip(ship, SECONDS_PER_TICK / strides, handling.radius, around);
  }
  if (around.tick + 1 < ship.driveEndTick) return;
  const { x, y } = wantedVelocity(controls, handling.speed * around.speedFactor);
  ship.vx = x;
  ship.vy = y;
}

/** Where a lunge or a blink of this reach ends: along the angle or, if it has a goal, at that or as near as it gets. */
export function destination(from: Point, angle: number, reach: number, goal: Point | undefined): Point {
  return goal ? pointAt(from, angleTo(from, goal), Math.min(reach, distance(from, goal))) : pointAt(from, angle, reach);
}

export function velocityTo(from: Point, to: Point, ticks: number): Point {
  return { x: ((to.x - from.x) * TICKS_PER_SECOND) / ticks, y: ((to.y - from.y) * TICKS_PER_SECOND) / ticks };
}
