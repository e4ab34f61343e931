import { defineAffix } from "../mechanics/define.ts";

export const reflectiveBurst = defineAffix({
  id: "reflective_burst",
  name: "Reflective",
  description: "Answers each heavy hit with a burst around itself. The hit still lands in full.",
  priority: 70,
  meta: { color: "#b464ff" },
  params: (p) => ({ threshold: p.amount(12), radius: p.distance(180), damage: p.amount(10) }),

  filterIncomingDamage({ self, params, fight }, damage) {
    if (damage >= params.threshold) fight.zone({ at: self, reach: params.radius, hit: { damage: params.damage } });
    return damage;
  },
});
