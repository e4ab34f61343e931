import { angleTo, distance, type Point, pointAt } from "../../motion/index.ts";
import { bodyById, type Scene, type ShipView, type SlotView } from "../../view/index.ts";
import { goesOneWay, picksAlly, reachOf, slotsFor, weaponRange } from "../queries/kit.ts";
import { adviceFor, partyOf } from "../queries/party.ts";
import { subjectOf, type Target } from "../targeting/line-of-fire.ts";
import { facing, type Intent, pointingAt, type Situation, UNAIMED } from "./intent.ts";

// When an ability that helps the party is worth casting, and on whom.

const HEAL_BELOW_HULL = 0.8;
const GUARD_BELOW_SHIELD = 0.5;
/** An enemy this near, or in range of the weapon, is something to fight. */
const FIGHT_DISTANCE = 600;
/** A cast that is aimed this near to a ship that is down is meant for it. */
const SAME_SPOT = 30;

/** The worst off first. */
export function hurtShips(scene: Scene, belowHull = HEAL_BELOW_HULL): ShipView[] {
  return partyOf(scene)
    .filter((ship) => !ship.downed && ship.hull < ship.maxHull * belowHull)
    .sort((a, b) => a.hull / a.maxHull - b.hull / b.maxHull);
}

/** The nearest that it is advised to heal, of those that are hurt. */
export function advisedHealTarget(scene: Scene, self: ShipView): Target | undefined {
  const isHurt = (id: number): boolean => {
    const body = bodyById(scene, id);
    return !body || ("hull" in body ? !body.downed && body.hull < body.maxHull : body.hp < body.maxHp);
  };
  return adviceFor(scene, self, "heal")
    .filter(({ on }) => isHurt(on))
    .map((advice) => subjectOf(scene, advice))
    .sort((a, b) => distance(self, a) - distance(self, b))[0];
}

/** Whether it can help anyone but its caster. */
export function reachesOthers(slot: SlotView): boolean {
  const { ability, preview } = slot;
  if (preview) return true;
  return ability.aim === "direction" ? Number.isFinite(ability.range) : ability.aim !== "self";
}

export function heal(slot: SlotView, { scene, self }: Situation): Intent | undefined {
  const advised = advisedHealTarget(scene, self);
  if (advised) {
    if (distance(self, advised) > reachOf(slot, self)) return undefined;
    // A studio's own pattern may be aimed without showing it.
    return { ...(!picksAlly(slot) && { aim: angleTo(self, advised) }), ...onFirst(slot, self, [advised]) };
  }
  // One that is kept up goes on until nobody is hurt at all.
  return onFirst(slot, self, hurtShips(scene, slot.cast ? 1 : HEAL_BELOW_HULL));
}

export function guard(slot: SlotView, { scene, self }: Situation): Intent | undefined {
  if (scene.enemies.length === 0) return undefined;
  const exposed = partyOf(scene).filter((ship) => !ship.downed && ship.shield <= ship.maxShield * GUARD_BELOW_SHIELD);
  exposed.sort((a, b) => a.hull + a.shield - (b.hull + b.shield));
  return onFirst(slot, self, exposed);
}

export function revive(slot: SlotView, { scene, self }: Situation): Intent | undefined {
  // Of two that begin together, the later seat gives way.
  const others = scene.ships.filter(({ id }) => id !== self.id && (!slot.cast || id < self.id));
  const taken = others.flatMap((ship) => slotsFor(ship, "revive").flatMap(({ cast }) => cast?.goal ?? []));
  const isFor = (goal: Point, ship: ShipView): boolean => distance(goal, ship) < SAME_SPOT;
  const downed = scene.ships.filter((ship) => ship.downed && !taken.some((goal) => isFor(goal, ship)));
  const goal = slot.cast?.goal;
  if (goal) return downed.some((ship) => isFor(goal, ship)) ? UNAIMED : undefined;
  return onFirst(slot, self, downed);
}

/** A buff goes to a friend if it can, and a summon between the ship and its target. */
export function boost(slot: SlotView, { scene, self, target }: Situation): Intent | undefined {
  if (!target) return undefined;
  const gap = distance(self, target) - target.radius;
  if (gap > Math.max(FIGHT_DISTANCE, weaponRange(self))) return undefined;
  if (slot.ability.aim === "ally")
    return onFirst(slot, self, [...partyOf(scene).filter((ship) => ship !== self && !ship.downed), self]);
  if (slot.ability.aim !== "point") return UNAIMED;
  const ahead = slot.preview?.kind === "zone" ? 1 : Math.max(1, Math.min(slot.ability.range, gap) / 3);
  return pointingAt(self, { ...pointAt(self, angleTo(self, target), ahead), radius: ahead });
}

/** Aims at the first of these that the ability can reach. */
function onFirst(slot: SlotView, self: ShipView, bodies: readonly Target[]): Intent | undefined {
  const reach = reachesOthers(slot) ? reachOf(slot, self) : 0;
  const missesSelf = slot.preview?.kind !== "zone" && goesOneWay(slot);
  const body = bodies.find((one) => (one === self ? !missesSelf : distance(self, one) <= reach));
  if (!body) return undefined;
  if (picksAlly(slot)) return { ally: body.id };
  if (slot.ability.aim === "point") return pointingAt(self, body);
  return goesOneWay(slot) && body !== self ? facing(self, body) : UNAIMED;
}
