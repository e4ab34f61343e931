import { defineEffect } from "../mechanics/define.ts";

export const despawn = defineEffect({
  id: "despawn",
  description: "Takes bodies away with no death.",
  params: (p) => ({ despawn: p.selector("self") }),

  run({ params, fight }) {
    for (const body of params.despawn) fight.despawn(body);
  },
});
