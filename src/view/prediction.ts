import { isCaughtInDoor, type Layout, outOfDoor } from "../map/index.ts";
import {
  type Controls,
  type Driven,
  extrapolate,
  fan,
  NO_CONTROLS,
  nearestInside,
  type Point,
  restrict,
  type ShipMotion,
  stepOrDrive,
} from "../motion/index.ts";
import type { BossRoomState } from "../schema/index.ts";
import { courseOfShip, handlingOf, motionOf, speedFactorOf } from "./bodies.ts";
import type { KnownVolley } from "./bullets.ts";
import { entryAt, kindsOf } from "./catalogue.ts";
import { layoutsOf } from "./map.ts";
import { PredictedKit } from "./predicted-kit.ts";
import { boundsOf, terrainOf } from "./stage.ts";

/** A ship as it will be once the server has taken the inputs that are on their way. @opaque */
export interface Prediction extends ShipMotion, Driven {
  seat: number;
  tick: number;
  aim: number;
  /** Where it is at each tick from the state's on. A blink moves the point before it too, so that it is no slide. */
  path: Point[];
  /** What its weapon and its abilities will have fired. */
  shots: KnownVolley[];
  kit: PredictedKit;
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
  const layoutAt = layoutsOf(state, kinds);
  const handling = handlingOf(ship, kinds);
  const { radius } = handling;
  const own = Object.assign(motionOf(ship), {
    seat,
    tick: state.tick,
    aim: ship.aim,
    path: [{ x: ship.x, y: ship.y }],
    shots: [] as KnownVolley[],
  });
  const kit = new PredictedKit(state, kinds, ship, own);
  const gun = kit.slots.some(({ button }) => button === "fire") ? undefined : entryAt(kinds.weapons, ship.weapon);
  const course = ship.steered || ship.attachedTo ? courseOfShip(ship, state) : undefined;
  // A turned ship's shots can hurt ships.
  const shotSeat = ship.side ? 0 : seat;
  let { fireReadyTick } = ship;

  for (const pressed of pending) {
    const tick = ++own.tick;
    const input = ship.downed ? NO_CONTROLS : pressed;
    const controls = restrict(input, kit.disablesAt(tick));
    const bounds = boundsOf(state.arena, tick);
    const walls = layoutAt(tick)?.walls;
    if (course) {
      const ahead = extrapolate(course, tick);
      const inside = nearestInside(bounds, ahead.x, ahead.y, radius);
      Object.assign(own, walls?.stop(course, inside, radius, Boolean(ship.attachedTo)) ?? inside);
    } else {
      leaveDoor(own, radius, layoutAt(tick - 1), layoutAt(tick));
      stepOrDrive(own, controls, handling, {
        tick,
        bounds,
        terrain,
        walls,
        speedFactor: speedFactorOf(kit.statusesAt(tick)),
      });
    }
    if (!ship.steered && !ship.downed) {
      own.aim = input.aim;
      if (gun && controls.fire && tick >= fireReadyTick) {
        fireReadyTick = tick + gun.cooldownTicks;
        const shape = fan(own, controls.aim, gun.count, gun.spread);
        own.shots.push({ id: "", kind: gun.bullet, seat: shotSeat, startTick: tick, spent: 0, ...shape });
      }
      const flownTo = { x: own.x, y: own.y };
      kit.step(input, tick, bounds, walls);
      if (own.x !== flownTo.x || own.y !== flownTo.y) own.path[own.path.length - 1] = { x: own.x, y: own.y };
    }
    own.path.push({ x: own.x, y: own.y });
  }
  return Object.assign(own, { kit });
}

function leaveDoor(own: ShipMotion, radius: number, before: Layout | undefined, after: Layout | undefined): void {
  if (!before || !after || before === after) return;
  const body = { x: own.x, y: own.y, radius };
  const spot = isCaughtInDoor(after, body, false) && outOfDoor(before, after, body, false);
  if (spot) Object.assign(own, spot, { vx: 0, vy: 0, dashEndTick: 0, driveEndTick: 0 });
}
