import { defineAffix } from "bossroom/sim";

// Whatever a file in this folder exports is loaded with the pack, and content names it by its id.
export const backdraft = defineAffix({
  id: "backdraft",
  name: "Backdraft",
  description: "Answers with a blast under the nearest ship each time it has taken enough damage.",
  // Low, so that it counts a hit only after shields and armour have had their say.
  priority: 10,

  // What content may set, with the defaults. A duration is written in seconds and read here in ticks.
  params: (p) => ({
    threshold: p.number(400, { min: 1 }).describe("How much damage sets it off."),
    radius: p.distance(160),
    damage: p.amount(25),
    fuse: p.duration(1.5).describe("How long ships have to get out."),
  }),

  // Each enemy with the affix gets its own. Keep nothing in the module: one process runs many fights.
  state: () => ({ damageTaken: 0 }),

  filterIncomingDamage({ params, state, fight }, damage) {
    state.damageTaken += damage;
    if (state.damageTaken >= params.threshold) {
      state.damageTaken = 0;
      for (const ship of fight.select("nearest")) {
        fight.zone({ at: ship, reach: params.radius, hit: { damage: params.damage }, delayTicks: params.fuse });
      }
    }
    return damage;
  },
});
