import { distance } from "../motion/index.ts";
import type { EnemyView, MechanicKind, Scene, ShipView } from "../view/index.ts";
import { weaponRange } from "./aim.ts";

const PURPOSES = ["attack", "heal", "guard", "taunt"] as const;
type Purpose = (typeof PURPOSES)[number];

const HEAL_BELOW_HULL = 0.8;
const GUARD_BELOW_SHIELD = 0.5;
const TAUNT_ABOVE_HULL = 0.35;

/** A scene does not say what an ability does, so content may, in `meta.purpose`. Without that it is an attack. */
export function purposeOf({ meta }: MechanicKind): Purpose {
  return PURPOSES.find((purpose) => purpose === meta.purpose) ?? "attack";
}

export function needsHealing(ship: ShipView): boolean {
  return !ship.downed && ship.hull < ship.maxHull * HEAL_BELOW_HULL;
}

/** Whether to spend an ability that is ready now, or keep it for a better moment. */
export function isWorthCasting(
  ability: MechanicKind,
  scene: Scene,
  self: ShipView,
  target: EnemyView | undefined,
): boolean {
  const range = ability.range || weaponRange(self);
  const isNear = (body: ShipView | EnemyView): boolean => distance(self, body) <= range;
  switch (purposeOf(ability)) {
    case "attack":
      return target !== undefined && !target.immune && distance(self, target) - target.radius <= range;
    case "heal":
      return scene.ships.some((ship) => needsHealing(ship) && isNear(ship));
    case "guard":
      return scene.enemies.length > 0 && scene.ships.some((ship) => isExposed(ship) && isNear(ship));
    case "taunt":
      return self.hull > self.maxHull * TAUNT_ABOVE_HULL && scene.enemies.some(isNear);
  }
}

function isExposed(ship: ShipView): boolean {
  return !ship.downed && ship.shield <= ship.maxShield * GUARD_BELOW_SHIELD;
}
