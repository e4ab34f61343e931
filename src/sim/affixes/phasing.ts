import { defineAffix } from "../mechanics/define.ts";
import { cycleEnd } from "./cycle.ts";

export const phasing = defineAffix({
  id: "phasing",
  name: "Phasing",
  description: "Is immune for the last moments of every cycle.",
  priority: 75,
  meta: { color: "#87b4ff" },
  params: (p) => ({ cycle: p.interval(8), window: p.duration(1.2) }),
  state: () => ({ spawnTick: 0 }),

  onSpawn({ state, fight }) {
    state.spawnTick = fight.tick;
  },

  isImmune({ params, state, fight }) {
    return (fight.tick - state.spawnTick) % params.cycle >= params.cycle - params.window;
  },

  immuneUntil: ({ params, state, fight }) =>
    params.window < params.cycle ? cycleEnd(fight.tick, state.spawnTick, params.cycle) : undefined,
});
