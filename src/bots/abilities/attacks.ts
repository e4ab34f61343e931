import { angleTo, destination, distance, nearestInside, pointAt, SECONDS_PER_TICK } from "../../motion/index.ts";
import type { SlotView } from "../../view/index.ts";
import { goesOneWay, isMelee, isWeapon, movesCaster, reachOf, shotsOf, weaponRange } from "../queries/kit.ts";
import { beforeWall } from "../queries/walls.ts";
import { leapReach } from "../steering/course.ts";
import type { Target } from "../targeting/line-of-fire.ts";
import { interceptPoint, preferredRange } from "../targeting/targets.ts";
import { facing, type Intent, pointingAt, type Situation, UNAIMED } from "./intent.ts";

/** A scene does not always say how wide an attack is, so none is made on a target this near to what must be spared. */
const SPLASH_RADIUS = 250;
/** An attack that is kept up is not dropped as soon as its target slips out of reach. */
const KEEP_UP_SHARE = 1.2;

/** Where its weapon should point, whether or not it can fire. */
export function weaponAim({ self, target, lead, aimError, line }: Situation): Intent {
  if (!target) return { aim: self.aim };
  const intent = facing(self, interceptPoint(self, target, lead, shotsOf(self).bullet.speed), aimError);
  // Only this very aim is checked against what must be spared.
  return line.spared.length > 0 ? { ...intent, slack: 0 } : intent;
}

export function shot(situation: Situation): Intent | undefined {
  const { self, line, hasShot } = situation;
  const intent = hasShot ? weaponAim(situation) : undefined;
  return intent && !line.endangers(self, intent.aim ?? 0) ? intent : undefined;
}

export function attack(slot: SlotView, situation: Situation): Intent | undefined {
  const { self, target, line } = situation;
  if (!target) return undefined;
  const isInReach = distance(self, target) - target.radius <= reachOf(slot, self) * (slot.cast ? KEEP_UP_SHARE : 1);
  if (isWeapon(slot) && slot.ability.aim === "direction" && !movesCaster(slot)) {
    // Like a gun, it is not kept for a better moment.
    const hasShot = situation.hasShot || (slot.cast !== undefined && isInReach);
    return shot({ ...situation, hasShot });
  }
  const isRisky = line.spared.some(
    (body) => Math.min(distance(self, body), distance(target, body)) <= body.radius + SPLASH_RADIUS,
  );
  if (target.immune || isRisky || !line.isClear(self, target)) return undefined;
  if (movesCaster(slot)) return lunge(slot, situation, target);
  return isInReach ? aimedAt(slot, situation, target) : undefined;
}

export function aimedAt(slot: SlotView, situation: Situation, target: Target): Intent {
  const { self, lead, aimError } = situation;
  const { ability, preview } = slot;
  // A charge is aimed as it is let go, and what is held follows the aim.
  const delaySeconds = ability.press === "tap" ? ability.telegraphTicks * SECONDS_PER_TICK : 0;
  const spot = interceptPoint(self, target, lead, preview?.bullet?.speed ?? 0, delaySeconds);
  if (ability.aim === "point") return pointingAt(self, spot, aimError);
  if (preview && !goesOneWay(slot)) return UNAIMED;
  // An instant ability is not worth turning the weapon away for.
  return preview?.bullet || ability.press !== "tap" ? facing(self, spot, aimError) : weaponAim(situation);
}

/** Through the target or, at close quarters, up to it. It never ends on a body or in danger. */
function lunge(slot: SlotView, { scene, self, canStandAt }: Situation, target: Target): Intent | undefined {
  const reach = leapReach(slot);
  const [angle, gap, room] = [angleTo(self, target), distance(self, target), preferredRange(self, target)];
  const goal = slot.ability.aim === "point" ? pointAt(target, angle, gap + room <= reach ? room : -room) : undefined;
  const { x, y } = beforeWall(scene, self, destination(self, angle, reach, goal), self.radius);
  const end = { ...nearestInside(scene.bounds, x, y, self.radius), radius: 0 };
  const isOfUse = isMelee(self)
    ? distance(end, target) - target.radius <= weaponRange(self)
    : distance(self, end) >= gap - target.radius - self.radius;
  if (!isOfUse || !canStandAt(end)) return undefined;
  return goal ? pointingAt(self, end) : { aim: angle };
}
