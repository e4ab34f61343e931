import { defineEffect } from "../mechanics/define.ts";

export const cooldown = defineEffect({
  id: "cooldown",
  description: "Sets how long it is until bodies can cast an ability again.",
  params: (p) => ({ cooldown: p.id("ability"), amount: p.duration(0), on: p.selector("self") }),

  run({ params, fight }) {
    for (const body of params.on) fight.setCooldown(body, params.cooldown, params.amount);
  },
});
