import { distance, type Point } from "../motion/index.ts";
import { bodyById, type MechanicKind, type Scene, type ShipView } from "../view/index.ts";
import { type LineOfFire, subjectOf, type Target, weaponRange } from "./line-of-fire.ts";
import { adviceFor, partyOf } from "./party.ts";

const PURPOSES = ["attack", "heal", "guard", "taunt"] as const;
type Purpose = (typeof PURPOSES)[number];

const HEAL_BELOW_HULL = 0.8;
const GUARD_BELOW_SHIELD = 0.5;
const TAUNT_ABOVE_HULL = 0.35;
/** A scene does not say how wide an attack is, so none is made on a target this near to what must be spared. */
const SPLASH_RADIUS = 250;

/** A scene does not say what an ability does, so content may, in `meta.purpose`. Without that it is an attack. */
export function purposeOf({ meta }: MechanicKind): Purpose {
  return PURPOSES.find((purpose) => purpose === meta.purpose) ?? "attack";
}

export function needsHealing(ship: ShipView): boolean {
  return !ship.downed && ship.hull < ship.maxHull * HEAL_BELOW_HULL;
}

/** The nearest that it is advised to heal, of those that are hurt. */
export function advisedPatient(scene: Scene, self: ShipView): Target | undefined {
  const isHurt = (id: number): boolean => {
    const body = bodyById(scene, id);
    return !body || ("hull" in body ? !body.downed && body.hull < body.maxHull : body.hp < body.maxHp);
  };
  return adviceFor(scene, self, "heal")
    .filter(({ on }) => isHurt(on))
    .map((advice) => subjectOf(scene, advice))
    .sort((a, b) => distance(self, a) - distance(self, b))[0];
}

/** Whether to spend an ability that is ready now, or keep it for a better moment. */
export function isWorthCasting(
  ability: MechanicKind,
  scene: Scene,
  self: ShipView,
  target: Target | undefined,
  line: LineOfFire,
): boolean {
  const range = ability.range || weaponRange(self);
  const isNear = (body: Point): boolean => distance(self, body) <= range;
  switch (purposeOf(ability)) {
    case "attack":
      if (!target || target.immune || distance(self, target) - target.radius > range) return false;
      return (
        line.isClear(self, target) &&
        line.spared.every(
          (body) => Math.min(distance(self, body), distance(target, body)) > body.radius + SPLASH_RADIUS,
        )
      );
    case "heal": {
      const patient = advisedPatient(scene, self);
      return patient ? isNear(patient) : partyOf(scene).some((ship) => needsHealing(ship) && isNear(ship));
    }
    case "guard":
      return scene.enemies.length > 0 && partyOf(scene).some((ship) => isExposed(ship) && isNear(ship));
    case "taunt":
      return (
        self.hull > self.maxHull * TAUNT_ABOVE_HULL &&
        !line.spared.some(isNear) &&
        scene.enemies.some((enemy) => !enemy.untargetable && isNear(enemy))
      );
  }
}

function isExposed(ship: ShipView): boolean {
  return !ship.downed && ship.shield <= ship.maxShield * GUARD_BELOW_SHIELD;
}
