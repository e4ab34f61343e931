import { distance } from "../../motion/index.ts";
import { defineAffix } from "../mechanics/define.ts";

export const gravityWell = defineAffix({
  id: "gravity_well",
  name: "Gravity well",
  description: "Drags nearby ships towards itself.",
  priority: 55,
  meta: { color: "#a05aff" },
  params: (p) => ({ radius: p.distance(320), speed: p.number(90, { min: 0, max: 1000 }) }),

  onSpawn({ self, params, fight }) {
    fight.zone({
      at: self,
      follow: self,
      reach: params.radius,
      advice: "ignore",
      lingerTicks: Number.POSITIVE_INFINITY,
    });
  },

  onUpdate({ self, params, fight }) {
    for (const ship of fight.opponents()) {
      const gap = distance(self, ship);
      // Not once they touch: the ship would shove its own well across the arena.
      if (gap > params.radius || gap <= self.radius + ship.radius) continue;
      fight.pull(ship, ((self.x - ship.x) / gap) * params.speed, ((self.y - ship.y) / gap) * params.speed);
    }
  },
});
