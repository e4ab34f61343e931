import { defineEffect } from "../mechanics/define.ts";
import { SIDES } from "../mechanics/fight.ts";

export const clear = defineEffect({
  id: "clear",
  description: "Takes away attacks, cues or advice: all of a kind, or the zones that an expression gives.",
  params: (p) => ({
    clear: p.wordOr(["bullets", "beams", "zones", "cues", "advice"], p.value("areas")),
    ability: p.id("ability").optional().describe("Only this one's."),
    side: p.choice(SIDES).optional().describe("By default, all but the party's."),
    inside: p.value("area").optional(),
    from: p.selector().optional().describe("For advice: whose. By default, every ship's."),
    at: p.selector().optional().describe("For advice: only that about these bodies."),
  }),

  run({ params, fight }) {
    const { clear: what, ...filter } = params;
    if (typeof what === "string") fight.clear(what, filter);
    else for (const zone of what) fight.clear(zone);
  },
});
