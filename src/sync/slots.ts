import type { ArraySchema } from "@colyseus/schema";
import { BUTTONS } from "../motion/index.ts";
import { SlotState } from "../schema/index.ts";
import type { AbilitySlot } from "../sim/bodies.ts";
import type { CatalogueIndex } from "./catalogue.ts";

/** Returns what keeps a ship's slots current. */
export function trackSlots(
  copies: ArraySchema<SlotState>,
  index: CatalogueIndex,
): (slots: readonly AbilitySlot[]) => void {
  const tracked: TrackedSlot[] = [];
  return (slots) => {
    for (; tracked.length > slots.length; tracked.pop()) copies.pop();
    while (tracked.length < slots.length) {
      const slot = new TrackedSlot();
      tracked.push(slot);
      copies.push(slot.copy);
    }
    for (let at = 0; at < slots.length; at++) {
      (tracked[at] as TrackedSlot).update(slots[at] as AbilitySlot, index);
    }
  };
}

/** Nearly always a slot is only waiting, and then its copy is not touched. */
class TrackedSlot {
  readonly copy = new SlotState();
  /** As it was at the last patch, if it was only waiting then. */
  #waiting: AbilitySlot | undefined;

  update(slot: AbilitySlot, index: CatalogueIndex): void {
    const isWaiting = !(slot.cast || slot.combo || slot.preview || slot.isPressUsed || slot.isQueued);
    if (isWaiting && this.#waiting && isSameWait(slot, this.#waiting)) return;
    this.#waiting = isWaiting ? { ...slot } : undefined;
    copySlot(this.copy, slot, index);
  }
}

function isSameWait(a: AbilitySlot, b: AbilitySlot): boolean {
  const isSameUse = a.button === b.button && a.ability === b.ability && a.isBlocked === b.isBlocked;
  return isSameUse && a.charges === b.charges && a.cooldownTicks === b.cooldownTicks && a.readyTick === b.readyTick;
}

function copySlot(copy: SlotState, slot: AbilitySlot, index: CatalogueIndex): void {
  const { cast, combo, preview } = slot;
  copy.button = BUTTONS.indexOf(slot.button);
  copy.ability = index.of(slot.ability);
  copy.charges = slot.charges;
  copy.cooldownTicks = slot.cooldownTicks;
  copy.readyTick = slot.readyTick;
  if (slot.isBlocked || copy.blocked) copy.blocked = slot.isBlocked;
  if (slot.isPressUsed || copy.pressUsed) copy.pressUsed = slot.isPressUsed;
  if (slot.isQueued || copy.queued) copy.queued = slot.isQueued;
  if (combo) copy.combo = index.of(combo);
  if (combo || copy.comboEndTick) copy.comboEndTick = combo ? slot.comboEndTick : 0;
  if (preview && "reach" in preview) copy.reach = Math.fround(preview.reach);
  if (preview && "span" in preview) copy.span = Math.fround(preview.span);
  if (cast || copy.castTick) copy.castTick = cast?.startTick ?? 0;
  if (!cast) return;
  const { angle, goal, isHeld } = cast.context;
  copy.cast = index.of(cast.ability);
  copy.releaseTick = cast.releaseTick;
  copy.endTick = cast.endTick;
  // A held one's follows the ship's `aim`, which is sent already.
  if (!isHeld || goal) copy.angle = Math.fround(angle);
  if (goal) copy.assign({ x: Math.fround(goal.x), y: Math.fround(goal.y) });
}
