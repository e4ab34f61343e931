import { defineEffect } from "../mechanics/define.ts";
import { ADVICE_KINDS } from "../mechanics/script-control.ts";

export const advise = defineEffect({
  id: "advise",
  description: "Tells ships what to do now. The HUD shows it, and bots follow it.",
  params: (p) => ({
    advise: p.choice(ADVICE_KINDS),
    at: p.value("points", "self").describe("The bodies or points that it is about."),
    to: p.selector().optional().describe("By default, every ship."),
    radius: p.distance(150).describe("How near to `go`, or how far off to stay to `avoid`."),
    text: p.template().optional(),
    for: p.interval().optional().describe("By default, for as long as what carries this trigger or timeline."),
  }),
  needsProtocol2: "advice",

  run({ params, fight }) {
    const { advise: kind, to, radius, text } = params;
    for (const at of params.at) fight.advise({ kind, at, to, radius, text, durationTicks: params.for });
  },
});
