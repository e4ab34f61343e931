import { defineEffect } from "../mechanics/define.ts";

export const damage = defineEffect({
  id: "damage",
  description: "Hurts bodies at once, with no warning. Guards, factors and shields apply.",
  params: (p) => ({ damage: p.amount(), to: p.selector(), tags: p.tags() }),

  run({ params, fight }) {
    for (const body of params.to) fight.hit(body, { damage: params.damage }, { tags: params.tags });
  },
});
