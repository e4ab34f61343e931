import { defineEffect } from "../mechanics/define.ts";

export const teleport = defineEffect({
  id: "teleport",
  description: "Puts bodies somewhere else at once.",
  params: (p) => ({ teleport: p.selector(), to: p.placement() }),

  run({ params, fight }) {
    const spots = fight.place(params.to, params.teleport.length);
    params.teleport.forEach((body, index) => {
      const spot = spots[index];
      if (spot) fight.teleport(body, spot);
    });
  },
});
