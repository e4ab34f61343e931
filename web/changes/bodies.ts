import {
  type EnemyView,
  otherBodies,
  type Scene,
  type ShipView,
  type SlotView,
  TICKS_PER_SECOND,
} from "../../src/client/index.ts";
import { distance } from "../geometry.ts";
import { type Change, matched } from "./change.ts";

type Moving = Pick<ShipView, "x" | "y" | "vx" | "vy">;

/** A predicted tick can step back a little. A cooldown that grows by more than this has started again. */
const RESTART_TICKS = 15;
/** A ship that moves this much further than its speed explains has blinked. */
const BLINK_DISTANCE = 60;

export function bodyChanges(before: Scene, after: Scene): Change[] {
  const changes: Change[] = [];
  // All sides together, since a change of side is no death.
  for (const [was, enemy] of matched(otherBodies(before), otherBodies(after))) {
    if (was && enemy) changes.push(...enemyChanges(was, enemy));
    else if (enemy) changes.push({ type: "enemySpawned", enemy });
    else if (was)
      changes.push({ type: "enemyRemoved", enemy: was, isDeath: was.hp < was.maxHp || before.enemies.includes(was) });
  }
  for (const [was, ship] of matched(before.ships, after.ships)) {
    if (ship && !was) changes.push({ type: "shipSpawned", ship });
    if (!was || !ship) continue;
    changes.push(...shipChanges(was, ship));
    // A new level may move the party, which is no blink.
    if (before.level.number === after.level.number && hasBlinked(ship, was, ship, after.tick - before.tick))
      changes.push({ type: "shipBlinked", ship, from: was });
  }
  return changes;
}

function enemyChanges(was: EnemyView, enemy: EnemyView): Change[] {
  const changes = statusChanges(was, enemy);
  if (enemy.hp < was.hp && !enemy.sharesHealthWith)
    changes.push({ type: "enemyHurt", enemy, amount: was.hp - enemy.hp });
  if (enemy.cast && isNewCast(was.cast, enemy.cast, was.cast?.kind === enemy.cast.kind))
    changes.push({ type: "enemyCast", enemy, ability: enemy.cast.kind });
  return changes;
}

function shipChanges(was: ShipView, ship: ShipView): Change[] {
  if (was.downed !== ship.downed) return [{ type: ship.downed ? "shipDowned" : "shipRevived", ship }];
  const changes = statusChanges(was, ship);
  const lost = Math.max(0, was.hull - ship.hull) + Math.max(0, was.shield - ship.shield);
  if (lost > 0) changes.push({ type: "shipHurt", ship, amount: lost });
  if (ship.hull > was.hull) changes.push({ type: "shipHealed", ship, amount: ship.hull - was.hull });
  if (ship.dashing && !was.dashing) changes.push({ type: "shipDashed", ship });
  if (was.offer?.length && !ship.offer?.length) changes.push({ type: "upgradeTaken", ship });
  for (const slot of ship.slots ?? []) {
    const old = was.slots?.find(({ button }) => button === slot.button);
    if (!old) continue;
    const spentTicks = ticksToFill(slot) - ticksToFill(old);
    // A cast with no telegraph and no sustain is in no scene, and shows only in its cooldown.
    const isInstant = !old.cast && spentTicks > Math.min(RESTART_TICKS, slot.cooldownTicks / 2);
    if (slot.cast ? isNewCast(old.cast, slot.cast, old.kind === slot.kind) : isInstant)
      changes.push({ type: "shipCast", ship, ability: slot.cast ? slot.kind : old.kind });
    // Any other press shows as a stance, and starts its cooldown only as it ends.
    if (slot.button !== "fire" && old.ability.press === "tap" && spentTicks > RESTART_TICKS)
      changes.push({ type: "abilityUsed", ship, ability: old.kind });
  }
  return changes;
}

function isNewCast(was: { progress: number } | undefined, cast: { progress: number }, isSameKind: boolean): boolean {
  return !was || !isSameKind || cast.progress < was.progress - 0.5;
}

function statusChanges(was: ShipView | EnemyView, body: ShipView | EnemyView): Change[] {
  return body.statuses
    .filter(({ kind, stacks }) => stacks > (was.statuses.find((old) => old.kind.id === kind.id)?.stacks ?? 0))
    .map(({ kind }) => ({ type: "statusGained", body, status: kind }));
}

/** Ticks until it has all its charges. */
function ticksToFill({ charges, maxCharges, cooldownTicks, ticksToCharge }: SlotView): number {
  return Math.max(0, maxCharges - charges - 1) * cooldownTicks + ticksToCharge;
}

export function hasBlinked({ slots }: ShipView, from: Moving, to: Moving, ticks: number): boolean {
  if (!slots?.some(({ preview }) => preview?.kind === "blink")) return false;
  const speed = Math.max(Math.hypot(from.vx, from.vy), Math.hypot(to.vx, to.vy));
  return distance(from, to) > BLINK_DISTANCE + (speed * Math.abs(ticks)) / TICKS_PER_SECOND;
}
