import { defineAffix } from "../mechanics/define.ts";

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

  // `self` changes with each swap, and one hit may cross several thresholds.
  onUpdate(context) {
    const { params, state, fight } = context;
    for (const form of params.forms.slice(state.formsTaken)) {
      if (context.self.hp / context.self.maxHp > form.health) return;
      state.formsTaken++;
      fight.replace(context.self, form.enemy);
    }
  },
});
