import { SECONDS_PER_TICK } from "../../motion/index.ts";
import { defineAffix } from "../mechanics/define.ts";

export const regenerating = defineAffix({
  id: "regenerating",
  name: "Regenerating",
  description: "Heals a share of its full health every second.",
  priority: 50,
  meta: { color: "#50dc78" },
  params: (p) => ({ sharePerSecond: p.fraction(0.015) }),

  onUpdate({ self, params, fight }) {
    if (self.hp < self.maxHp) fight.hit(self, { heal: self.maxHp * params.sharePerSecond * SECONDS_PER_TICK });
  },
});
