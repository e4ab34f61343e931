import { defineEffect } from "../mechanics/define.ts";

export const detach = defineEffect({
  id: "detach",
  description: "Lets bodies go from what they follow.",
  params: (p) => ({ detach: p.selector("self") }),

  run({ params, fight }) {
    for (const body of params.detach) fight.detach(body);
  },
});
