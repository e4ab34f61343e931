import { defineAffix } from "../mechanics/define.ts";

export const hardened = defineAffix({
  id: "hardened",
  name: "Hardened",
  description: "Takes less and less damage the longer it lives.",
  priority: 25,
  meta: { color: "#c8c8dc" },
  params: (p) => ({ maxReduction: p.fraction(0.5), ramp: p.interval(20) }),
  state: () => ({ spawnTick: 0 }),

  onSpawn({ state, fight }) {
    state.spawnTick = fight.tick;
  },

  filterIncomingDamage({ params, state, fight }, damage) {
    return damage * (1 - params.maxReduction * Math.min(1, (fight.tick - state.spawnTick) / params.ramp));
  },
});
