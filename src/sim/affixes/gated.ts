import { defineAffix } from "../mechanics/define.ts";
import type { Body, Fight } from "../mechanics/fight.ts";
import { LINK_CUE } from "./anchors.ts";

export const gated = defineAffix({
  id: "gated",
  name: "Gated",
  description: "Is immune while any other enemy of a group lives.",
  priority: 90,
  bossOnly: true,
  cues: [LINK_CUE],
  params: (p) => ({ group: p.gate() }),
  state: () => ({ linked: new WeakSet<Body>() }),

  onUpdate({ self, params, state, fight }) {
    for (const keeper of keepersOf(self, params.group, fight)) {
      if (state.linked.has(keeper)) continue;
      state.linked.add(keeper);
      fight.cue(LINK_CUE, { on: self, to: keeper, durationTicks: Number.POSITIVE_INFINITY });
    }
  },

  isImmune: ({ self, params, fight }) => keepersOf(self, params.group, fight).length > 0,
});

function keepersOf(self: Body, group: string, fight: Fight): Body[] {
  return fight.allies().filter((other) => other !== self && other.group === group);
}
