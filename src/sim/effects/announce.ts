import { defineEffect } from "../mechanics/define.ts";

const ANNOUNCE_CUE = "announce";

export const announce = defineEffect({
  id: "announce",
  description: "Shows a line of text to everyone.",
  cues: [ANNOUNCE_CUE],
  params: (p) => ({ announce: p.template(), for: p.interval(3) }),
  run: ({ params, fight }) => fight.cue(ANNOUNCE_CUE, { text: params.announce, durationTicks: params.for }),
});
