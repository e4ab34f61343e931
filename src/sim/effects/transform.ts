import { defineEffect } from "../mechanics/define.ts";

export const transform = defineEffect({
  id: "transform",
  description: "Turns bodies into another enemy, with the same health, statuses, meters and variables.",
  params: (p) => ({ transform: p.selector(), into: p.enemy() }),

  run({ params, fight }) {
    for (const body of params.transform) fight.replace(body, params.into);
  },
});
