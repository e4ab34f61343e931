import type { HookContext } from "../mechanics/define.ts";
import type { Body } from "../mechanics/fight.ts";
import type { Param, Params, ParamValues } from "../mechanics/params.ts";

// What `shielded` and `shielded_respawn` share.

/** Shown from an immune body to each enemy that keeps it so. Bots shoot the far end first. */
export const LINK_CUE = "link";

type AnchorParams = { anchor: Param<string>; count: Param<number>; ring: Param<number> };
export type AnchorState = { anchors: (Body | undefined)[] };

export function anchorParams(p: Params): AnchorParams {
  return {
    anchor: p.enemy().describe("The enemy that holds the shield up."),
    count: p.count(4, { max: 32 }),
    ring: p.fraction(0.42).describe("How far from the arena's centre they stand, as a share of its radius."),
  };
}

/** Puts an anchor on each spot of the ring that has no living one. */
export function raiseAnchors({
  self,
  params,
  state,
  fight,
}: HookContext<ParamValues<AnchorParams>, AnchorState>): void {
  fight.arena.ringPoints(params.count, params.ring).forEach((spot, index) => {
    if (isStanding(state.anchors[index])) return;
    const anchor = fight.spawn(params.anchor, spot, { anchor: true });
    state.anchors[index] = anchor;
    if (anchor) fight.cue(LINK_CUE, { on: self, to: anchor, durationTicks: Number.POSITIVE_INFINITY });
  });
}

export function isStanding(anchor: Body | undefined): boolean {
  return anchor?.alive === true;
}
