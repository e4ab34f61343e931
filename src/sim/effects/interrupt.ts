import { defineEffect } from "../mechanics/define.ts";

export const interrupt = defineEffect({
  id: "interrupt",
  description: "Stops bodies' casts, and takes back what those have not launched.",
  params: (p) => ({ interrupt: p.selector("self") }),

  run({ params, fight }) {
    for (const body of params.interrupt) fight.interrupt(body);
  },
});
