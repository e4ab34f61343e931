import { distance, SECONDS_PER_TICK } from "../../motion/index.ts";
import { defineAffix } from "../mechanics/define.ts";

export const burningAura = defineAffix({
  id: "burning_aura",
  name: "Burning aura",
  description: "Burns every ship near it.",
  priority: 60,
  meta: { color: "#ff6a28" },
  params: (p) => ({ radius: p.distance(200), damagePerSecond: p.amount(6) }),

  onSpawn({ self, params, fight }) {
    fight.zone({ at: self, follow: self, reach: params.radius, lingerTicks: Number.POSITIVE_INFINITY });
  },

  onUpdate({ self, params, fight }) {
    for (const ship of fight.opponents()) {
      if (distance(self, ship) <= params.radius) fight.hit(ship, { damage: params.damagePerSecond * SECONDS_PER_TICK });
    }
  },
});
