import {
  type Controls,
  extrapolate,
  fan,
  NO_CONTROLS,
  nearestInside,
  type Point,
  restrict,
  type ShipMotion,
  stepShip,
} from "../motion/index.ts";
import type { BossRoomState } from "../schema/index.ts";
import { courseOfShip, disablesAt, speedFactorAt } from "./bodies.ts";
import type { KnownVolley } from "./bullets.ts";
import { entryAt, kindsOf } from "./catalogue.ts";
import { boundsOf, terrainOf } from "./stage.ts";

/** A ship as it will be once the server has taken the inputs that are on their way. */
export interface Prediction extends ShipMotion {
  seat: number;
  tick: number;
  aim: number;
  /** Where it is at each tick from the state's on, so `path[0]` is the server's own position. */
  path: Point[];
  /** What its weapon will have fired. */
  shots: KnownVolley[];
}

/**
 * Replays `pending`, oldest first, from the state: one input a tick, as the server will.
 * A ship that is steered or carried keeps its course instead, so that its player's scene does not jump back in time.
 */
export function predictShip(state: BossRoomState, seat: number, pending: readonly Controls[]): Prediction | undefined {
  const ship = state.ships.get(String(seat));
  if (!ship) return undefined;
  const kinds = kindsOf(state.catalogue);
  const terrain = terrainOf(state);
  const { radius, acceleration, dashSpeed, dashTicks, dashCooldownTicks } = entryAt(kinds.ships, ship.kind);
  const handling = { radius, speed: ship.speed, acceleration, dashSpeed, dashTicks, dashCooldownTicks };
  const weapon = entryAt(kinds.weapons, ship.weapon);
  const { x, y, vx, vy, pullX, pullY, dashEndTick, dashReadyTick, aim } = ship;
  const path = [{ x, y }];
  const own: Prediction = {
    x,
    y,
    vx,
    vy,
    pullX,
    pullY,
    dashEndTick,
    dashReadyTick,
    seat,
    tick: state.tick,
    aim,
    path,
    shots: [],
  };
  const course = ship.steered || ship.attachedTo ? courseOfShip(ship, state) : undefined;
  // A turned ship's shots can hurt ships.
  const shotSeat = ship.side ? 0 : seat;
  let { fireReadyTick } = ship;

  for (const input of pending) {
    const tick = ++own.tick;
    const controls = ship.downed ? NO_CONTROLS : restrict(input, disablesAt(ship, kinds, tick));
    const bounds = boundsOf(state.arena, tick);
    if (course) {
      const ahead = extrapolate(course, tick);
      Object.assign(own, nearestInside(bounds, ahead.x, ahead.y, radius));
    } else {
      stepShip(own, controls, handling, { tick, bounds, terrain, speedFactor: speedFactorAt(ship, kinds, tick) });
    }
    path.push({ x: own.x, y: own.y });
    if (ship.steered) continue;
    if (!ship.downed) own.aim = input.aim;
    if (!controls.fire || tick < fireReadyTick) continue;
    fireReadyTick = tick + weapon.cooldownTicks;
    const shape = fan(own, controls.aim, weapon.count, weapon.spread);
    own.shots.push({ id: "", kind: weapon.bullet, seat: shotSeat, startTick: tick, spent: 0, ...shape });
  }
  return own;
}
