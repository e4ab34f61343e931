import { angleTo, distance, nearestInside, type Point, pointAt, SECONDS_PER_TICK, sin } from "../motion/index.ts";
import type { EnemyView, Scene, ShipView, ZoneView } from "../view/index.ts";
import { needsHealing, purposeOf } from "./abilities.ts";
import { weaponRange } from "./aim.ts";

/** Where a bot wants to be. */
export interface Goal extends Point {
  /** Anywhere this near will do. */
  slack: number;
  /** How much danger it will accept to get there. */
  urgency: number;
}

const PREFERRED_RANGE_SHARE = 0.5;
const MAX_PREFERRED_RANGE = 480;
const WALL_ROOM = 160;
const HURRY_SECONDS = 1;
/** Further than this from the others, a bot in the open field turns back to them. */
const STRAY_DISTANCE = 450;

export function chooseGoal(scene: Scene, self: ShipView, target: EnemyView | undefined): Goal {
  return (
    standingDuty(scene, self) ??
    rescueDuty(scene, self) ??
    healingDuty(scene, self) ??
    regroup(scene, self) ??
    firingSpot(scene, self, target)
  );
}

/** Every bot works out the same plan from the same scene, so they fill the zones without talking. */
function standingDuty(scene: Scene, self: ShipView): Goal | undefined {
  const zones = scene.zones.filter((zone) => zone.advice === "stand" && zone.ticksLeft > 0);
  const soonest = Math.min(...zones.map(({ ticksToLand }) => ticksToLand));
  let free = scene.ships.filter((ship) => !ship.downed);
  for (const zone of zones.filter(({ ticksToLand }) => ticksToLand <= soonest + 1).sort((a, b) => b.needs - a.needs)) {
    const middle = middleOf(zone);
    const nearestFirst = free.toSorted((a, b) => distance(a, middle) - distance(b, middle));
    const crew = zone.needs > 0 && !zone.split ? nearestFirst.slice(0, zone.needs) : nearestFirst;
    free = free.filter((ship) => !crew.includes(ship));
    if (!crew.includes(self)) continue;
    if (zone.follow === self.id) {
      // The ship under a stack marker meets the others half way.
      return crew.length > 1 ? goalAt(centreOf(crew), zone.reach / 3, 2) : undefined;
    }
    // While there is time in hand, a bullet is worth stepping out for.
    const spareSeconds = zone.ticksToLand * SECONDS_PER_TICK - distance(self, middle) / Math.max(1, self.speed);
    return goalAt(middle, innerRoom(zone), spareSeconds > HURRY_SECONDS ? 2 : 6);
  }
  return undefined;
}

function rescueDuty(scene: Scene, self: ShipView): Goal | undefined {
  let free = scene.ships.filter((ship) => !ship.downed);
  for (const casualty of scene.ships.filter((ship) => ship.downed)) {
    const [rescuer] = free.toSorted((a, b) => distance(a, casualty) - distance(b, casualty));
    if (rescuer === self) return goalAt(casualty, scene.kinds.reviveRadius * 0.6, 2);
    free = free.filter((ship) => ship !== rescuer);
  }
  return undefined;
}

/** With a heal ready, it goes to whoever is worst off. */
function healingDuty(scene: Scene, self: ShipView): Goal | undefined {
  const heal = self.abilities.find(({ kind, ticksLeft }) => ticksLeft === 0 && purposeOf(kind) === "heal");
  if (!heal) return undefined;
  const [patient] = scene.ships.filter(needsHealing).sort((a, b) => a.hull / a.maxHull - b.hull / b.maxHull);
  return patient && goalAt(patient, heal.kind.range / 2, 1.5);
}

function regroup(scene: Scene, self: ShipView): Goal | undefined {
  const others = scene.ships.filter((ship) => ship !== self && !ship.downed);
  if (scene.arena !== "none" || others.length === 0) return undefined;
  const centre = centreOf(others);
  return distance(self, centre) > STRAY_DISTANCE ? goalAt(centre, STRAY_DISTANCE / 2, 1) : undefined;
}

function firingSpot(scene: Scene, self: ShipView, target: EnemyView | undefined): Goal {
  if (!target) return goalAt(self, 0, 0.2);
  const range = target.radius + Math.min(MAX_PREFERRED_RANGE, weaponRange(self) * PREFERRED_RANGE_SHARE);
  // Always a little to one side: it circles, which clears a pillar from its line of fire and spoils aimed shots.
  const spot = pointAt(target, angleTo(target, self) + (self.id % 2 === 0 ? 0.3 : -0.3), range);
  return goalAt(nearestInside(scene.finalBounds, spot.x, spot.y, WALL_ROOM), 30, 1);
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
