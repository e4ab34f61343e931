import { defineEffect } from "../mechanics/define.ts";
import type { Body } from "../mechanics/fight.ts";

export const cue = defineEffect({
  id: "cue",
  description: "Asks clients to show something on bodies or at points. It does nothing.",
  params: (p) => ({
    cue: p.id("cue"),
    at: p.value("points", "here").describe("On a body, it moves with it and goes when it does."),
    to: p.value("body").optional().describe("A second body, for a link."),
    text: p.template().optional(),
    for: p.interval(3),
  }),

  run({ params, fight }) {
    const { to, text } = params;
    for (const at of params.at) {
      const place = "alive" in at && at.alive ? { on: at as Body } : { at };
      fight.cue(params.cue, { ...place, to, text, durationTicks: params.for });
    }
  },
});
