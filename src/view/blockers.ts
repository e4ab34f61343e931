import {
  type Circle,
  type Controls,
  type Course,
  extrapolate,
  isDashing,
  magnitude,
  NO_CONTROLS,
  type Point,
  stepOrDrive,
} from "../motion/index.ts";
import type { BossRoomState, ShipState } from "../schema/index.ts";
import { courseOfShip, handlingOf, motionOf, positionOf, speedFactorOf, statusesAt } from "./bodies.ts";
import { entryAt, type Kinds } from "./catalogue.ts";
import { layoutsOf } from "./map.ts";
import { boundsOf, terrainOf } from "./stage.ts";

/** Another ship or an ally, which may stop a hostile bullet before it reaches the player. */
export interface Blocker extends Circle {
  /** No part of it gets further than this from (x, y). */
  span: number;
  /** Where it is likely to be at each tick from the state's on. */
  path: BlockerStep[];
}

export interface BlockerStep extends Point {
  isDashing: boolean;
}

/** By seat, each ship's velocity in the state before this one. */
export type EarlierVelocities = ReadonlyMap<number, Point>;

/** Those of the party but for the ship in `seat`, up to `lastTick`. */
export function blockersOf(
  state: BossRoomState,
  kinds: Kinds,
  seat: number,
  lastTick: number,
  earlier: EarlierVelocities | undefined,
): Blocker[] {
  const ticks = Array.from(
    { length: Math.max(0, Math.floor(lastTick) - state.tick) + 1 },
    (_, index) => state.tick + index,
  );
  const along = (course: Course): BlockerStep[] =>
    ticks.map((tick) => Object.assign(extrapolate(course, tick), { isDashing: false }));
  const blockers: Blocker[] = [];
  for (const [key, ship] of state.ships) {
    if (Number(key) === seat || ship.downed || ship.side || ship.untargetable) continue;
    const path = ship.attachedTo
      ? along(courseOfShip(ship, state))
      : flyOn(ship, state, kinds, ticks, earlier?.get(Number(key)));
    blockers.push(blockerOn(path, entryAt(kinds.ships, ship.kind).radius));
  }
  for (const ally of state.allies.values()) {
    const { vx, vy, radius, hp, untargetable } = ally;
    const { x, y } = positionOf(ally, state);
    if (hp > 0 && !untargetable) blockers.push(blockerOn(along({ x, y, vx, vy, courseTick: state.tick }), radius));
  }
  return blockers;
}

function blockerOn(path: BlockerStep[], radius: number): Blocker {
  const middle = entryAt(path, path.length >> 1);
  const span =
    radius + path.reduce((most, point) => Math.max(most, magnitude(point.x - middle.x, point.y - middle.y)), 0);
  return { x: middle.x, y: middle.y, radius, span, path };
}

/** As if its player went on steering as they seem to. */
function flyOn(
  ship: ShipState,
  state: BossRoomState,
  kinds: Kinds,
  ticks: readonly number[],
  earlier: Point | undefined,
): BlockerStep[] {
  const handling = handlingOf(ship, kinds);
  const speedFactor = speedFactorOf(statusesAt(ship.statuses, kinds, state.tick));
  const motion = motionOf(ship);
  const controls = likelySteering(ship, isDashing(ship, state.tick) ? undefined : earlier, ship.speed * speedFactor);
  const [terrain, layoutAt] = [terrainOf(state), layoutsOf(state, kinds)];
  const bounds = boundsOf(state.arena, state.tick);
  return ticks.map((tick, index) => {
    const around = { tick, bounds, terrain, walls: layoutAt(tick)?.walls, speedFactor };
    if (index > 0) stepOrDrive(motion, controls, handling, around);
    return { x: motion.x, y: motion.y, isDashing: isDashing(motion, tick) };
  });
}

/** A ship's velocity changes along a straight line to the one that its player wants, which is nearly always at full speed. */
function likelySteering({ vx, vy }: ShipState, earlier: Point | undefined, speed: number): Controls {
  if (speed === 0) return NO_CONTROLS;
  const [x, y] = [vx / speed, vy / speed];
  const [changeX, changeY] = earlier ? [vx - earlier.x, vy - earlier.y] : [0, 0];
  const change = magnitude(changeX, changeY);
  const throttle = magnitude(x, y);
  if (change < 1 || throttle === 0 || Math.abs(throttle - 1) < 0.001) return { ...NO_CONTROLS, moveX: x, moveY: y };
  const [towardsX, towardsY] = [changeX / change, changeY / change];
  // Where that line next meets full speed or, if it does not, comes nearest.
  const nearest = -(x * towardsX + y * towardsY);
  const half = Math.sqrt(Math.max(0, nearest * nearest + 1 - throttle * throttle));
  const ahead = Math.max(0, throttle > 1 ? nearest - half : nearest + half);
  return { ...NO_CONTROLS, moveX: x + towardsX * ahead, moveY: y + towardsY * ahead };
}
