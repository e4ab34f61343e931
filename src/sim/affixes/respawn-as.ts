import { defineAffix } from "../mechanics/define.ts";
import type { Body } from "../mechanics/fight.ts";

export const respawnAs = defineAffix({
  id: "respawn_as",
  name: "Shape-shifting",
  description: "Turns into another enemy at each health threshold, keeping its health.",
  priority: 95,
  bossOnly: true,
  params: (p) => ({
    forms: p
      .list(p.group({ health: p.fraction(), enemy: p.enemy() }))
      .refine((forms) => forms.every((form, index) => form.health < (forms[index - 1]?.health ?? 1)), {
        error: "Each form's health must be below 1, and below that of the form before it.",
      }),
  }),
  state: () => ({ formsTaken: 0 }),

  // However hard a hit is, it stops at the next form.
  healthFloor: ({ self, params, state }) => thresholdOf(self, params.forms[state.formsTaken]),

  // `self` changes with each swap, and health that is set may cross several thresholds.
  onUpdate(context) {
    const { params, state, fight } = context;
    for (const form of params.forms.slice(state.formsTaken)) {
      if (context.self.hp > thresholdOf(context.self, form)) return;
      state.formsTaken++;
      fight.replace(context.self, form.enemy);
    }
  },
});

/** A form at 0 comes just before death. */
const LEAST_SHARE = 1e-6;

function thresholdOf({ maxHp }: Body, form: { health: number } | undefined): number {
  return form ? maxHp * Math.max(LEAST_SHARE, form.health) : 0;
}
