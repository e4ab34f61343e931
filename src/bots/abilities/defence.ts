import { distance, type Point } from "../../motion/index.ts";
import type { SlotView } from "../../view/index.ts";
import { goesOneWay, reachOf, slotsFor } from "../queries/kit.ts";
import { aimedAt } from "./attacks.ts";
import { type Intent, pointingAt, type Situation, UNAIMED } from "./intent.ts";

const TAUNT_ABOVE_HULL = 0.35;
/** A held block goes up this long before a hit, and stays up this long after it was due. */
const BLOCK_LEAD_TICKS = 8;
const BLOCK_LAG_TICKS = 4;
/** A shield is wide, so the weapon's aim will often do. */
const FACING_SLACK = 0.6;

export function taunt(slot: SlotView, situation: Situation): Intent | undefined {
  const { scene, self, line } = situation;
  const reach = reachOf(slot, self);
  const isNear = (body: Point): boolean => distance(self, body) <= reach;
  if (self.hull <= self.maxHull * TAUNT_ABOVE_HULL || line.spared.some(isNear)) return undefined;
  const enemy = scene.enemies.find((one) => !one.untargetable && isNear(one));
  return enemy && (goesOneWay(slot) || slot.ability.aim === "point" ? aimedAt(slot, situation, enemy) : UNAIMED);
}

/**
 * A tapped block is a parry, timed so that the hit falls in the middle of it. One that is ready spares the held one.
 */
export function block(slot: SlotView, { scene, self, hit }: Situation): Intent | undefined {
  if (!hit) return undefined;
  const ticks = hit.tick - scene.tick;
  const { telegraphTicks, sustainTicks } = slot.ability;
  const intent = { aim: hit.bearing, slack: FACING_SLACK };
  if (isParry(slot)) {
    if (slot.cast) return intent;
    const lead = Math.min(BLOCK_LEAD_TICKS, Math.max(2, sustainTicks / 2));
    return ticks >= telegraphTicks && ticks <= telegraphTicks + lead ? intent : undefined;
  }
  const isParried = slotsFor(self, "block").some(
    (other) => isParry(other) && (other.cast ? (other.cast.ticksLeft ?? 0) > ticks : other.ready && ticks >= 0),
  );
  if (isParried && !slot.cast) return undefined;
  return ticks >= -BLOCK_LAG_TICKS && ticks <= telegraphTicks + BLOCK_LEAD_TICKS ? intent : undefined;
}

export function flee(slot: SlotView, { self, leap }: Situation): Intent | undefined {
  if (leap?.button !== slot.button) return undefined;
  return slot.preview ? pointingAt(self, { ...leap.to, radius: 0 }) : UNAIMED;
}

function isParry({ ability }: SlotView): boolean {
  return ability.press === "tap";
}
