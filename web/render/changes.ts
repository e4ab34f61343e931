import {
  type EnemyView,
  type MechanicKind,
  type ObstacleView,
  otherBodies,
  type Point,
  type Scene,
  type ShipView,
  type SlotView,
  TICKS_PER_SECOND,
  type ZoneView,
} from "../../src/client/index.ts";
import { distance } from "../geometry.ts";

/** What happened between two scenes. Effects come from these alone, so a replay shows what a live fight does. */
export type Change =
  | { type: "enemyCame" | "enemyWent"; enemy: EnemyView }
  | { type: "enemyHurt"; enemy: EnemyView; amount: number }
  | { type: "shipHurt" | "shipHealed"; ship: ShipView; amount: number }
  | { type: "shipDowned" | "shipRevived"; ship: ShipView }
  | { type: "abilityUsed"; ship: ShipView; ability: MechanicKind }
  | { type: "shipBlinked"; ship: ShipView; from: Point }
  | { type: "zoneLanded"; zone: ZoneView }
  | { type: "pillarFell"; pillar: ObstacleView };

type Moving = Pick<ShipView, "x" | "y" | "vx" | "vy">;

/** A predicted tick can step back a little. A cooldown that grows by more than this has started again. */
const RESTART_TICKS = 15;
/** A ship that can blink has, if it is this much further on than its speed explains. */
const BLINK_DISTANCE = 60;

export function changesBetween(before: Scene, after: Scene): Change[] {
  const changes: Change[] = [];
  // All sides together, since a change of side is no death.
  for (const [was, enemy] of matched(otherBodies(before), otherBodies(after))) {
    if (was && !enemy) changes.push({ type: "enemyWent", enemy: was });
    else if (enemy && !was) changes.push({ type: "enemyCame", enemy });
    else if (enemy && was && enemy.hp < was.hp && !enemy.sharesHealthWith)
      changes.push({ type: "enemyHurt", enemy, amount: was.hp - enemy.hp });
  }
  for (const [was, ship] of matched(before.ships, after.ships)) {
    if (was && ship) changes.push(...shipChanges(was, ship));
    // A new level may move the party, which is no blink.
    if (
      was &&
      ship &&
      before.level.number === after.level.number &&
      hasBlinked(ship, was, ship, after.tick - before.tick)
    )
      changes.push({ type: "shipBlinked", ship, from: was });
  }
  for (const [was, zone] of matched(before.zones, after.zones)) {
    // A zone that does not linger can land and go between two frames. One that goes early was called off.
    const hasLanded = zone ? zone.progress >= 1 : was !== undefined && was.ticksToLand <= after.tick - before.tick;
    const landed = zone ?? was;
    if (landed && hasLanded && (was?.progress ?? 0) < 1) changes.push({ type: "zoneLanded", zone: landed });
  }
  for (const [was, obstacle] of matched(pillarsOf(before), pillarsOf(after))) {
    if (was && !obstacle) changes.push({ type: "pillarFell", pillar: was });
  }
  return changes;
}

function shipChanges(was: ShipView, ship: ShipView): Change[] {
  if (was.downed !== ship.downed) return [{ type: ship.downed ? "shipDowned" : "shipRevived", ship }];
  const changes: Change[] = [];
  const lost = Math.max(0, was.hull - ship.hull) + Math.max(0, was.shield - ship.shield);
  if (lost > 0) changes.push({ type: "shipHurt", ship, amount: lost });
  if (ship.hull > was.hull) changes.push({ type: "shipHealed", ship, amount: ship.hull - was.hull });
  for (const slot of ship.slots ?? []) {
    const old = was.slots?.find(({ button }) => button === slot.button);
    // Any other press shows as a stance, and starts its cooldown only as it ends.
    const isTap = slot.button !== "fire" && old?.ability.press === "tap";
    if (isTap && ticksToFill(slot) > ticksToFill(old) + RESTART_TICKS)
      changes.push({ type: "abilityUsed", ship, ability: old.kind });
  }
  return changes;
}

/** Until it has all its charges. */
function ticksToFill({ charges, maxCharges, cooldownTicks, ticksToCharge }: SlotView): number {
  return Math.max(0, maxCharges - charges - 1) * cooldownTicks + ticksToCharge;
}

export function hasBlinked({ slots }: ShipView, from: Moving, to: Moving, ticks: number): boolean {
  if (!slots?.some(({ preview }) => preview?.kind === "blink")) return false;
  const speed = Math.max(Math.hypot(from.vx, from.vy), Math.hypot(to.vx, to.vy));
  return distance(from, to) > BLINK_DISTANCE + (speed * Math.abs(ticks)) / TICKS_PER_SECOND;
}

function pillarsOf(scene: Scene): ObstacleView[] {
  return scene.obstacles.filter(({ kind, body }) => kind === "pillar" && !body);
}

/** A predicted zone has no id yet, but keeps its `key`. */
function matched<T extends { id: number | string; key?: string | undefined }>(
  before: readonly T[],
  after: readonly T[],
): [T | undefined, T | undefined][] {
  const pairs = new Map<number | string, [T | undefined, T | undefined]>();
  for (const item of before) pairs.set(item.key ?? item.id, [item, undefined]);
  for (const item of after) pairs.set(item.key ?? item.id, [pairs.get(item.key ?? item.id)?.[0], item]);
  return [...pairs.values()];
}
