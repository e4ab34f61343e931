import type { ShipView } from "../../view/index.ts";
import { canDash, isMelee } from "../queries/kit.ts";

const MAX_NERVE = 8;
const DEFENCES = ["block", "escape"];

/**
 * How many times less than a gunner it minds a bullet or an aura. With a short weapon it cannot fight without risk, so
 * it stakes what comes back: its shield, and a dash, a block or an escape that is ready. Without them it hangs back.
 */
export function nerveOf(self: ShipView): number {
  if (!isMelee(self)) return 1;
  const { hull, maxHull, shield, maxShield, slots = [] } = self;
  const cover = (maxShield > 0 ? shield / maxShield : 1) * (hull / maxHull);
  const hasWayOut = canDash(self) || slots.some((slot) => slot.ready && DEFENCES.includes(slot.ability.purpose));
  return 1 + MAX_NERVE * cover * (hasWayOut ? 1 : 0.5);
}
