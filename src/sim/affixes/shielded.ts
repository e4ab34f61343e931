import { defineAffix } from "../mechanics/define.ts";
import { type AnchorState, anchorParams, isStanding, LINK_CUE, raiseAnchors } from "./anchors.ts";

export const shielded = defineAffix({
  id: "shielded",
  name: "Shielded",
  description: "Is immune until all of its anchors are dead.",
  priority: 100,
  bossOnly: true,
  cues: [LINK_CUE],
  params: anchorParams,
  state: (): AnchorState => ({ anchors: [] }),
  onSpawn: raiseAnchors,
  isImmune: ({ state }) => state.anchors.some(isStanding),
});
