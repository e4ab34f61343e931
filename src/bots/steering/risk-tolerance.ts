import type { ShipView } from "../../view/index.ts";
import { canDash, isMelee } from "../queries/kit.ts";

const MAX_TOLERANCE = 8;
const DEFENCES = ["block", "escape"];

/**
 * What the danger of a bullet or an aura is divided by. It is 1 for a ranged ship. A melee ship cannot fight without
 * risk, so it accepts more while it has its shield and hull, and a dash, a block or an escape is ready.
 */
export function riskToleranceOf(self: ShipView): number {
  if (!isMelee(self)) return 1;
  const { hull, maxHull, shield, maxShield, slots = [] } = self;
  const cover = (maxShield > 0 ? shield / maxShield : 1) * (hull / maxHull);
  const hasWayOut = canDash(self) || slots.some((slot) => slot.ready && DEFENCES.includes(slot.ability.purpose));
  return 1 + MAX_TOLERANCE * cover * (hasWayOut ? 1 : 0.5);
}
