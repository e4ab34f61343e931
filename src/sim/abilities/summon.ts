import type { Point } from "../../motion/index.ts";
import { isUnwritten } from "../arena/placement.ts";
import { defineAbility } from "../mechanics/define.ts";

const MARK_RADIUS = 60;

export const summon = defineAbility({
  id: "summon",
  description: "Marks spots, then spawns an enemy or a pack on each.",
  params: (p) => ({ spawn: p.spawn() }),
  state: () => ({ spots: [] as Point[] }),

  onCast({ params, state, fight, goal, telegraphTicks }) {
    const { at } = params.spawn;
    state.spots = fight.place(
      goal && isUnwritten(at) ? { kind: "points", points: [goal] } : at,
      fight.count(params.spawn.count),
    );
    for (const at of state.spots) fight.zone({ at, reach: MARK_RADIUS, delayTicks: telegraphTicks });
  },

  onRelease({ params, state, fight }) {
    for (const at of state.spots) fight.spawnPack(params.spawn, at);
  },
});
