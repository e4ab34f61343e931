import { defineAffix } from "../mechanics/define.ts";
import { cycleEnd } from "./cycle.ts";

export const periodicInvuln = defineAffix({
  id: "periodic_invuln",
  name: "Warded",
  description: "Is open for a time, then immune for a time, over and over.",
  priority: 85,
  bossOnly: true,
  params: (p) => ({ open: p.interval(10), immune: p.interval(3) }),
  state: () => ({ spawnTick: 0 }),

  onSpawn({ state, fight }) {
    state.spawnTick = fight.tick;
  },

  isImmune({ params, state, fight }) {
    return (fight.tick - state.spawnTick) % (params.open + params.immune) >= params.open;
  },

  immuneUntil: ({ params, state, fight }) => cycleEnd(fight.tick, state.spawnTick, params.open + params.immune),
});
