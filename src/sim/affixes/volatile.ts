import { defineAffix } from "../mechanics/define.ts";

export const volatile = defineAffix({
  id: "volatile",
  name: "Volatile",
  description: "Explodes shortly after it dies.",
  priority: 60,
  meta: { color: "#ff3cc8" },
  params: (p) => ({ radius: p.distance(250), damage: p.amount(25), fuse: p.duration(1.2) }),

  onDeath({ self, params, fight }) {
    fight.zone({ at: self, reach: params.radius, hit: { damage: params.damage }, delayTicks: params.fuse });
  },
});
