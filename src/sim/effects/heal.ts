import { defineEffect } from "../mechanics/define.ts";

export const heal = defineEffect({
  id: "heal",
  description: "Gives bodies health back.",
  params: (p) => ({ heal: p.amount(), to: p.selector("self") }),

  run({ params, fight }) {
    for (const body of params.to) fight.hit(body, { heal: params.heal });
  },
});
