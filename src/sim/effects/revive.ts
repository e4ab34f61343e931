import { defineEffect } from "../mechanics/define.ts";

export const revive = defineEffect({
  id: "revive",
  description: "Brings dead bodies and downed ships back where they fell.",
  params: (p) => ({
    revive: p.selector(),
    health: p.number(1, { min: 0.01, max: 1 }).describe("The share that they come back with."),
  }),

  run({ params, fight }) {
    for (const body of params.revive) fight.revive(body, params.health);
  },
});
