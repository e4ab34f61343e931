import { DISABLES } from "../../motion/index.ts";
import type { AdviceView, Scene, ShipView } from "../../view/index.ts";

/** The ships that are not turned. */
export function partyOf({ ships }: Scene): ShipView[] {
  return ships.filter(({ side }) => !side);
}

/** Whether it can be counted on to go somewhere. */
export function canFly({ downed, steered, attachedTo, disables = 0 }: ShipView): boolean {
  return !downed && !steered && !attachedTo && (disables & DISABLES.move) === 0;
}

export function adviceFor({ advice = [] }: Scene, self: ShipView, kind: AdviceView["kind"]): AdviceView[] {
  return advice.filter((one) => one.kind === kind && one.seats.includes(self.id));
}
