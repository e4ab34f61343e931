import {
  angleTo,
  clamp,
  distance,
  nearestInside,
  type Point,
  pointAt,
  SECONDS_PER_TICK,
  sin,
  turnBetween,
  type Walls,
} from "../../motion/index.ts";
import { type Scene, type ShipView, wallsIn, type ZoneView } from "../../view/index.ts";
import { hurtShips, reachesOthers } from "../abilities/support.ts";
import { isMelee, reachOf, slotsFor, weaponRange } from "../queries/kit.ts";
import { canFly, partyOf } from "../queries/party.ts";
import { isBehindWall } from "../queries/walls.ts";
import type { LineOfFire, Target } from "../targeting/line-of-fire.ts";
import { preferredRange } from "../targeting/targets.ts";
import { wantedPickUp } from "./pick-ups.ts";
import { rescueGoal, SPARE_SECONDS } from "./rescue.ts";

/** Where a bot wants to be. */
export interface Goal extends Point {
  /** Anywhere this near will do. */
  slack: number;
  /** How much danger it will accept to get there. */
  urgency: number;
  /** It must reach the very point, and not only get within one step of it. */
  isExact?: boolean;
  /** Its revival is nearly done, so it puts off whatever can wait. */
  isFinishing?: boolean;
  /** Set while it has advice: how far a spot is from satisfying that. */
  violation?: (spot: Point) => number;
}

const WALL_ROOM = 160;
/** In radians: how far round its target it aims to get with each new course. */
const CIRCLING = 0.3;
const CIRCLING_BEHIND = 0.7;
/** A short weapon is taken to where its target will be this soon. */
const CHASE_SECONDS = 0.3;
const SURE_RANGE_SHARE = 0.8;
const SIDESTEP = Math.PI / 4;
const HURRY_SECONDS = 1;
/** Further than this from the others, a bot in the open field turns back to them. */
const STRAY_DISTANCE = 450;

/** Where it would be without advice. */
export function chooseGoal(scene: Scene, self: ShipView, target: Target | undefined, line: LineOfFire): Goal {
  const rescue = rescueGoal(scene, self);
  return (
    standZoneGoal(scene, self, rescue?.isFinishing) ??
    rescue ??
    supportGoal(self, "revive", () => scene.ships.find(({ downed }) => downed)) ??
    supportGoal(self, "heal", () => hurtShips(scene)[0]) ??
    pickUpGoal(scene, self) ??
    (scene.map ? followGoal(scene, self, target) : regroupGoal(scene, self)) ??
    firingGoal(scene, self, target, line)
  );
}

/** Every bot works out the same plan from the same scene, so they fill the zones without talking. */
function standZoneGoal(scene: Scene, self: ShipView, isFinishing = false): Goal | undefined {
  const isOnTurned = ({ follow }: ZoneView): boolean => scene.ships.some(({ id, side }) => id === follow && side);
  const zones = scene.zones.filter((zone) => zone.advice === "stand" && zone.ticksLeft > 0 && !isOnTurned(zone));
  const soonest = Math.min(...zones.map(({ ticksToLand }) => ticksToLand));
  let free = partyOf(scene).filter(canFly);
  for (const zone of zones.filter(({ ticksToLand }) => ticksToLand <= soonest + 1).sort((a, b) => b.needs - a.needs)) {
    const middle = middleOf(zone);
    const nearestFirst = free.toSorted((a, b) => distance(a, middle) - distance(b, middle));
    const assigned = zone.needs > 0 && !zone.split ? nearestFirst.slice(0, zone.needs) : nearestFirst;
    free = free.filter((ship) => !assigned.includes(ship));
    if (!assigned.includes(self)) continue;
    const spareSeconds = zone.ticksToLand * SECONDS_PER_TICK - distance(self, middle) / Math.max(1, self.speed);
    if (isFinishing && spareSeconds > SPARE_SECONDS) return undefined;
    if (zone.follow === self.id) {
      // The ship under a stack marker meets the others half way.
      return assigned.length > 1 ? goalAt(centreOf(assigned), zone.reach / 3, 2) : undefined;
    }
    // While there is time in hand, a bullet is worth stepping out for.
    return goalAt(middle, innerRoom(zone), spareSeconds > HURRY_SECONDS ? 2 : 6);
  }
  return undefined;
}

/** With a heal or a revival ready, it goes to whoever needs that most. */
function supportGoal(self: ShipView, purpose: string, chooseTarget: () => Point | undefined): Goal | undefined {
  const slot = slotsFor(self, purpose).find((one) => one.ready && reachesOthers(one));
  const healTarget = slot && chooseTarget();
  return healTarget && goalAt(healTarget, reachOf(slot, self) / 2, 1.5);
}

function pickUpGoal(scene: Scene, self: ShipView): Goal | undefined {
  const body = wantedPickUp(scene, self);
  return body && { ...goalAt(body, 0, 1), isExact: true };
}

function regroupGoal(scene: Scene, self: ShipView): Goal | undefined {
  const others = partyOf(scene).filter((ship) => ship !== self && !ship.downed);
  if (scene.arena !== "none" || others.length === 0) return undefined;
  const centre = centreOf(others);
  return distance(self, centre) > STRAY_DISTANCE ? goalAt(centre, STRAY_DISTANCE / 2, 1) : undefined;
}

/** In a map, a bot with nothing to fight goes after whoever has gone furthest. */
function followGoal(scene: Scene, self: ShipView, target: Target | undefined): Goal | undefined {
  if (target) return undefined;
  const far = partyOf(scene).filter((ship) => distance(self, ship) > STRAY_DISTANCE || isBehindWall(scene, self, ship));
  const [furthest] = far.sort((a, b) => distance(self, b) - distance(self, a));
  return furthest && goalAt(furthest, 0, 1);
}

function firingGoal(scene: Scene, self: ShipView, target: Target | undefined, line: LineOfFire): Goal {
  if (!target) return goalAt(self, 0, 0.2);
  if (line.isWalledOff(self, target)) return goalAt(target, 0, 1);
  const range = preferredRange(self, target);
  const spot = pointAt(target, angleTo(target, self) + circling(self, target), range);
  const isClose = isMelee(self);
  const wanted = isClose
    ? nearestInside(scene.bounds, spot.x + target.vx * CHASE_SECONDS, spot.y + target.vy * CHASE_SECONDS, self.radius)
    : nearestInside(scene.finalBounds, spot.x, spot.y, WALL_ROOM);
  const roomy = scene.map ? besideTarget(scene, self, target, wanted, range) : wanted;
  const aside = line.isClear(roomy, target) ? undefined : line.clearSpot(target, range);
  if (aside) return goalAt(aside, 0, 1);
  return isClose ? { ...goalAt(roomy, 0, 1), isExact: true } : goalAt(roomy, 30, 1);
}

/** On the target's side of every wall. One that has a shot across a pit does not walk round for a better. */
function besideTarget(scene: Scene, self: ShipView, target: Target, spot: Point, range: number): Point {
  const walls = wallsIn(scene) as Walls;
  const isAcross = !isMelee(self) && !walls.isClear(self, target, 1, false);
  if (isAcross && distance(self, target) - target.radius <= weaponRange(self) * SURE_RANGE_SHARE)
    return walls.stop(self, spot, self.radius, false);
  const near = walls.stop(target, spot, Math.min(self.radius, target.radius), false);
  // Backed against a wall it would stand too close, so it goes round to where there is room.
  if (isMelee(self) || distance(target, near) >= range / 2) return near;
  const turns = [1, -1, 2, -2].map((steps) => angleTo(target, self) + steps * SIDESTEP);
  const spots = turns.map((angle) => walls.stop(target, pointAt(target, angle, range), self.radius, false));
  return spots.find((one) => distance(target, one) >= range / 2) ?? near;
}

/** Always a little to one side, which clears a pillar from its line of fire and spoils aimed shots. */
function circling(self: ShipView, target: Target): number {
  if (!self.kind.bots?.behind || target.facing === undefined) return self.id % 2 === 0 ? CIRCLING : -CIRCLING;
  return clamp(turnBetween(angleTo(target, self), target.facing + Math.PI), -CIRCLING_BEHIND, CIRCLING_BEHIND);
}

function goalAt({ x, y }: Point, slack: number, urgency: number): Goal {
  return { x, y, slack, urgency };
}

function middleOf(zone: ZoneView): Point {
  if (zone.shape === "circle") return { x: zone.x, y: zone.y };
  return pointAt(zone, zone.angle, zone.shape === "ring" ? (zone.reach + zone.span) / 2 : zone.reach / 2);
}

function innerRoom({ shape, reach, span }: ZoneView): number {
  const room = {
    circle: reach,
    ring: (reach - span) / 2,
    cone: (reach / 2) * sin(Math.min(1, span / 2)),
    line: span / 2,
  };
  return room[shape] / 2;
}

function centreOf(points: readonly Point[]): Point {
  const sum = points.reduce((total, { x, y }) => ({ x: total.x + x, y: total.y + y }), { x: 0, y: 0 });
  return { x: sum.x / points.length, y: sum.y / points.length };
}
