import type { SlotView } from "../../view/index.ts";
import { isWeapon, movesCaster, rootsCaster } from "../queries/kit.ts";
import { attack } from "./attacks.ts";
import { block, flee, taunt } from "./defence.ts";
import type { Intent, Situation } from "./intent.ts";
import { boost, guard, heal, revive } from "./support.ts";

/** Who gets the aim and a shared meter first. */
export const RANKS = { survival: 0, support: 1, offence: 2, weapon: 3 } as const;

interface Purpose {
  rank: number;
  /** Undefined if the ability should not be cast now. */
  intent(slot: SlotView, situation: Situation): Intent | undefined;
}

const ATTACK: Purpose = { rank: RANKS.offence, intent: attack };

const PURPOSES: ReadonlyMap<string, Purpose> = new Map([
  ["escape", { rank: RANKS.survival, intent: flee }],
  ["block", { rank: RANKS.survival, intent: block }],
  ["revive", { rank: RANKS.support, intent: revive }],
  ["heal", { rank: RANKS.support, intent: heal }],
  ["guard", { rank: RANKS.support, intent: guard }],
  ["taunt", { rank: RANKS.offence, intent: taunt }],
  ["boost", { rank: RANKS.offence, intent: boost }],
]);

export function rankOf(slot: SlotView): number {
  const { rank } = purposeOf(slot);
  return isWeapon(slot) && rank === RANKS.offence ? RANKS.weapon : rank;
}

/** Whether to cast it or keep it up now, and at what. */
export function intentFor(slot: SlotView, situation: Situation): Intent | undefined {
  return purposeOf(slot).intent(slot, situation);
}

/** An ability that roots its caster is started only where nothing is about to land. */
export function isSafeToStart(slot: SlotView, { self, canStandAt }: Situation): boolean {
  return !rootsCaster(slot) || movesCaster(slot) || rankOf(slot) === RANKS.survival || canStandAt(self);
}

/** An unknown purpose, as from a later release, counts as an attack. */
function purposeOf({ ability }: SlotView): Purpose {
  return PURPOSES.get(ability.purpose) ?? ATTACK;
}
