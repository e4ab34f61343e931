import { FULL_TURN, type Point } from "./geometry.ts";
import { cos, sin } from "./maths.ts";
import { SECONDS_PER_TICK } from "./tick.ts";

/** One bit of a `uint32` marks each bullet as spent. */
export const MAX_VOLLEY_SIZE = 32;

/** How a kind of bullet flies. Rates are per second. */
export interface BulletFlight {
  radius: number;
  lifeTicks: number;
  speed: number;
  /** Applies until the speed reaches `finalSpeed`. A negative `finalSpeed` brings the bullet back. */
  acceleration: number;
  finalSpeed: number;
  /** Radians a second at launch speed. The path is an arc of one circle. */
  turn: number;
  waveAmplitude: number;
  waveFrequency: number;
}

/** Bullet `i` leaves (x, y) + i × (stepX, stepY) at `angle` + i × `stepAngle`, at `startTick`. */
export interface VolleyShape extends Point {
  angle: number;
  stepX: number;
  stepY: number;
  stepAngle: number;
  count: number;
}

/**
 * Where a bullet is `ageTicks` after launch: x ahead of its origin and y to its right.
 * Every bullet of a volley shares this, so each one costs only a rotation.
 */
export function flightOffset(flight: BulletFlight, ageTicks: number): Point {
  const seconds = ageTicks * SECONDS_PER_TICK;
  const travelled = distanceFlown(flight, seconds);
  const wave = flight.waveAmplitude === 0 ? 0 : flight.waveAmplitude * sin(FULL_TURN * flight.waveFrequency * seconds);
  if (flight.turn === 0) return { x: travelled, y: wave };
  const arcRadius = flight.speed / flight.turn;
  const turned = travelled / arcRadius;
  return { x: (arcRadius - wave) * sin(turned), y: arcRadius - (arcRadius - wave) * cos(turned) };
}

export function bulletPosition(volley: VolleyShape, index: number, offset: Point): Point {
  return alongRay(rayOf(volley, index), offset);
}

/** One bullet's origin and direction. Keep it to place the bullet at several ages. */
export interface Ray extends Point {
  cos: number;
  sin: number;
}

export function rayOf(volley: VolleyShape, index: number): Ray {
  const angle = volley.angle + index * volley.stepAngle;
  const x = volley.x + index * volley.stepX;
  const y = volley.y + index * volley.stepY;
  return { x, y, cos: cos(angle), sin: sin(angle) };
}

export function alongRay({ x, y, cos, sin }: Ray, offset: Point): Point {
  return { x: x + offset.x * cos - offset.y * sin, y: y + offset.x * sin + offset.y * cos };
}

export function isSpent(spent: number, index: number): boolean {
  return ((spent >>> index) & 1) === 1;
}

/** `count` bullets from one point, spread evenly over `spread` radians and centred on `aim`. */
export function fan(origin: Point, aim: number, count: number, spread: number): VolleyShape {
  const stepAngle = count > 1 ? spread / (count - 1) : 0;
  const angle = aim - (stepAngle * (count - 1)) / 2;
  return { x: origin.x, y: origin.y, angle, stepX: 0, stepY: 0, stepAngle, count };
}

function distanceFlown({ speed, acceleration, finalSpeed }: BulletFlight, seconds: number): number {
  if (acceleration === 0) return speed * seconds;
  const changing = Math.min(seconds, (finalSpeed - speed) / acceleration);
  return speed * changing + (acceleration * changing * changing) / 2 + finalSpeed * (seconds - changing);
}
