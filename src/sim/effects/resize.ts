import { defineEffect } from "../mechanics/define.ts";

export const resize = defineEffect({
  id: "resize",
  description: "Changes the radius of zones, or the length of lines.",
  params: (p) => ({ resize: p.value("areas"), by: p.number(0), to: p.distance().optional() }),

  run({ params, fight }) {
    for (const zone of params.resize) fight.resize(zone, (params.to ?? zone.reach) + params.by);
  },
});
