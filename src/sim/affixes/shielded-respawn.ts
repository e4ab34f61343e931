import { defineAffix } from "../mechanics/define.ts";
import { type AnchorState, anchorParams, isStanding, LINK_CUE, raiseAnchors } from "./anchors.ts";

export const shieldedRespawn = defineAffix({
  id: "shielded_respawn",
  name: "Shielded",
  description: "Is immune while an anchor lives, and replaces its dead anchors on a fixed beat.",
  priority: 100,
  bossOnly: true,
  cues: [LINK_CUE],
  params: (p) => ({ ...anchorParams(p), every: p.interval(12) }),
  state: (): AnchorState & { refillTick: number } => ({ anchors: [], refillTick: 0 }),

  onSpawn(context) {
    context.state.refillTick = context.fight.tick + context.params.every;
    raiseAnchors(context);
  },

  onUpdate(context) {
    if (context.fight.tick < context.state.refillTick) return;
    context.state.refillTick += context.params.every;
    raiseAnchors(context);
  },

  isImmune: ({ state }) => state.anchors.some(isStanding),
});
