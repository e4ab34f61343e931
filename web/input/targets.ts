import {
  alliesFor,
  type Controls,
  type EnemyView,
  type PingOptions,
  type Point,
  type Scene,
  type ShipView,
  type SlotView,
} from "../../src/client/index.ts";
import { angleTo, distance, offset, turnBetween } from "../geometry.ts";
import type { Body } from "../scene/ships.ts";
import type { Tilt } from "./devices/device.ts";

/** How far a full tilt aims, for an ability with no range. */
const USUAL_REACH = 700;
/** A tilt picks a body that is within this angle of it. */
const PICK_ANGLE = { ally: Math.PI / 4, enemy: Math.PI / 12 };
/** A pointer this near to a body's edge is on it. */
const POINTER_SLACK = 30;
/** Auto-aim ignores enemies beyond this. */
const MAX_ENEMY_DISTANCE = 1400;

/** Where the player points. With neither a `cursor` nor a `tilt`, a default is chosen for them. */
export interface Pointing {
  /** The mouse, in the world. */
  cursor?: Point | undefined;
  tilt?: Tilt | undefined;
  /** The ship whose party frame they chose. */
  picked?: number | undefined;
}

export type SlotAim = Partial<Pick<Controls, "aim" | "aimDistance" | "ally">>;

export function isForAlly({ ability: { aim } }: SlotView): boolean {
  return aim === "ally" || aim === "downed";
}

export function needsTarget(slot: SlotView): boolean {
  return slot.ability.aim === "point" || isForAlly(slot);
}

export function isHeldDown({ ability: { press } }: SlotView): boolean {
  return press === "hold" || press === "charge";
}

/** The controls that aim this slot, and no others. */
export function aimSlot(scene: Scene, ship: ShipView, slot: SlotView, pointing: Pointing): SlotAim {
  const { aim, range } = slot.ability;
  if (isForAlly(slot)) {
    const ally = chooseAlly(alliesFor(scene, slot), ship, range, pointing);
    return ally ? { ally: ally.id } : {};
  }
  const { cursor, tilt } = pointing;
  if (aim === "point") {
    const reach = Number.isFinite(range) ? range : USUAL_REACH;
    const goal = cursor ?? (tilt ? offset(ship, tilt.angle, tilt.share * reach) : defaultGoal(scene, ship, slot));
    // A distance of 0 would mean as far as it reaches.
    return goal ? { aim: angleTo(ship, goal), aimDistance: Math.max(1, Math.round(distance(ship, goal))) } : {};
  }
  if (tilt) return { aim: tilt.angle };
  // The thumb that holds the button cannot be on the aim stick too.
  const goal = !cursor && isHeldDown(slot) && slot.button !== "fire" && defaultGoal(scene, ship, slot);
  return goal && goal !== ship ? { aim: angleTo(ship, goal) } : {};
}

export function aimPing(scene: Scene, ship: ShipView, { cursor, tilt }: Pointing): PingOptions {
  if (ship.downed) return { kind: "help", on: ship.id };
  const { enemies } = scene;
  const gap = (enemy: EnemyView): number => distance(cursor ?? ship, enemy) - enemy.radius;
  const under = (): EnemyView | undefined =>
    minBy(
      enemies.filter((enemy) => gap(enemy) <= POINTER_SLACK),
      ({ radius }) => radius,
    );
  const near = enemies.filter((enemy) => gap(enemy) <= MAX_ENEMY_DISTANCE);
  const enemy = cursor ? under() : tilt ? towards(near, ship, tilt, PICK_ANGLE.enemy) : nearestEnemy(scene, ship);
  if (enemy) return { kind: "attack", on: enemy.id };
  const { x, y } = cursor ?? (tilt ? offset(ship, tilt.angle, tilt.share * USUAL_REACH) : ship);
  return { kind: "look", at: { x, y } };
}

function chooseAlly(
  allies: Body[],
  ship: ShipView,
  range: number,
  { cursor, tilt, picked }: Pointing,
): Body | undefined {
  const chosen = allies.find(({ id }) => id === picked);
  if (chosen) return chosen;
  const inRange = allies.filter((ally) => distance(ship, ally) <= range);
  if (cursor) return minBy(inRange, (ally) => distance(cursor, ally));
  const others = inRange.filter(({ id }) => id !== ship.id);
  return (tilt && towards(others, ship, tilt, PICK_ANGLE.ally)) ?? mostHurt(inRange, ship);
}

/** Nothing for a lunge or a blink, which then goes the way that the ship points. */
function defaultGoal(scene: Scene, ship: ShipView, { ability, preview }: SlotView): Point | undefined {
  if (preview?.kind === "blink" || preview?.kind === "lunge") return undefined;
  if (ability.aim !== "point" || (ability.purpose !== "heal" && ability.purpose !== "guard"))
    return nearestEnemy(scene, ship);
  const party = scene.ships.filter((other) => !other.downed && !other.side && distance(ship, other) <= ability.range);
  return mostHurt(party, ship);
}

function nearestEnemy({ enemies }: Scene, ship: Point): EnemyView | undefined {
  const open = enemies.filter((enemy) => !enemy.untargetable && distance(ship, enemy) <= MAX_ENEMY_DISTANCE);
  return minBy(open, (enemy) => distance(ship, enemy) - enemy.radius);
}

/** Of several that are as hurt, the nearest. */
function mostHurt(allies: Body[], ship: Point): Body | undefined {
  const nearestFirst = allies.toSorted((a, b) => distance(ship, a) - distance(ship, b));
  return minBy(nearestFirst, (ally) => ("hull" in ally ? ally.hull / ally.maxHull : ally.hp / ally.maxHp));
}

function towards<T extends Body>(bodies: T[], from: Point, { angle }: Tilt, within: number): T | undefined {
  const miss = (body: T): number =>
    Math.abs(turnBetween(angle, angleTo(from, body))) - Math.atan2(body.radius, distance(from, body));
  return minBy(
    bodies.filter((body) => miss(body) <= within),
    miss,
  );
}

function minBy<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  return items.toSorted((a, b) => measure(a) - measure(b))[0];
}
