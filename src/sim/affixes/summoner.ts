import { FULL_TURN, pointAt } from "../../motion/index.ts";
import { defineAffix } from "../mechanics/define.ts";

const MAX_JITTER = 0.3;

export const summoner = defineAffix({
  id: "summoner",
  name: "Summoner",
  description: "Calls minions once, when its health falls to a threshold.",
  priority: 40,
  meta: { color: "#dc6464" },
  params: (p) => ({
    minion: p.enemy(),
    count: p.count(2),
    distance: p.distance(60),
    health: p.fraction(0.5),
  }),
  state: () => ({ hasSummoned: false }),

  onUpdate({ self, params, state, fight }) {
    if (state.hasSummoned || self.hp / self.maxHp > params.health) return;
    state.hasSummoned = true;
    for (let index = 0; index < params.count; index++) {
      const angle = (FULL_TURN * index) / params.count + fight.random() * MAX_JITTER;
      fight.spawn(params.minion, pointAt(self, angle, params.distance));
    }
  },
});
