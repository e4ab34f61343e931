import type { Button } from "../../motion/index.ts";
import type { SlotView } from "../../view/index.ts";
import { isWeapon, weaponSlot } from "../queries/kit.ts";
import { shot, weaponAim } from "./attacks.ts";
import { combined, type Intent, type Situation, UNAIMED } from "./intent.ts";
import { MeterBudget, totalMeterCost } from "./meter-budget.ts";
import { intentFor, isSafeToStart, RANKS, rankOf } from "./purposes.ts";

/** The buttons of a kit that are down, and the one aim that they share. */
export interface Presses {
  down: Button[];
  intent: Intent;
}

/** Stateless: each slot says what its button last did, so it may be called at any rate and any latency. */
export function choosePresses(situation: Situation): Presses {
  const { scene, self } = situation;
  const budget = new MeterBudget(scene, self);
  const down: Button[] = [];
  let shared = UNAIMED;
  const takeAim = (intent: Intent | undefined): boolean => {
    const both = intent && combined(shared, intent);
    shared = both ?? shared;
    return both !== undefined;
  };
  for (const slot of (self.slots ?? []).filter(isInPlay).sort(byPriority)) {
    const intent = intentFor(slot, situation);
    const isDown = slot.cast
      ? keepsUp(slot, intent, situation, takeAim)
      : intent && canStart(slot) && budget.allows(slot) && isSafeToStart(slot, situation) && takeAim(intent);
    if (isDown) down.push(slot.button);
    // An escape or a block is needed without warning, so its cost is always reserved.
    const isNeeded = intent !== undefined || rankOf(slot) === RANKS.survival;
    if (isNeeded && (slot.cast || !slot.blocked)) budget.reserve(slot);
  }
  if (!weaponSlot(self) && takeAim(shot(situation))) down.push("fire");
  return { down, intent: shared.aim === undefined ? { ally: shared.ally, aim: weaponAim(situation).aim } : shared };
}

/** One that is cooling down matters only if a meter must be saved for it. */
function isInPlay(slot: SlotView): boolean {
  return slot.ready || slot.cast !== undefined || slot.ability.costs.length > 0 || repeats(slot);
}

/** Within a rank the more expensive goes first, or the cheaper would never let the meter fill enough for it. */
function byPriority(a: SlotView, b: SlotView): number {
  return rankOf(a) - rankOf(b) || totalMeterCost(b) - totalMeterCost(a);
}

function repeats(slot: SlotView): boolean {
  return isWeapon(slot) && slot.ability.press === "tap";
}

function canStart(slot: SlotView): boolean {
  return repeats(slot) || (slot.ready && !slot.pressUsed);
}

/** Whether its button should be down during a cast. */
function keepsUp(
  slot: SlotView,
  intent: Intent | undefined,
  { line }: Situation,
  takeAim: (intent: Intent | undefined) => boolean,
): boolean {
  const { ability, cast, pressUsed } = slot;
  const isWindingUp = cast !== undefined && cast.progress < 1;
  switch (ability.press) {
    case "tap":
      // A parry must go on facing its threat, and a press now queues the next of a combo.
      if (rankOf(slot) === RANKS.survival) takeAim(intent);
      return (repeats(slot) || (ability.combo !== undefined && !pressUsed)) && takeAim(intent);
    case "charge":
      if (!cast?.charging) return false;
      if (isWindingUp) return true;
      // With nothing to aim at, it is let go unless it might hit what must be spared.
      return intent ? !takeAim(intent) : line.spared.length > 0;
    case "hold":
      takeAim(intent);
      // A channel is seen through, unless whoever it was for no longer needs it.
      return intent !== undefined || (isWindingUp && rankOf(slot) > RANKS.support && line.spared.length === 0);
    case "toggle":
      takeAim(intent);
      return intent === undefined && !isWindingUp && !pressUsed;
  }
}
