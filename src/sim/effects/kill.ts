import { defineEffect } from "../mechanics/define.ts";

export const kill = defineEffect({
  id: "kill",
  description: "Kills bodies, or takes ships down, past every guard and floor.",
  params: (p) => ({ kill: p.selector() }),

  run({ params, fight }) {
    for (const body of params.kill) fight.setHealth(body, 0);
  },
});
