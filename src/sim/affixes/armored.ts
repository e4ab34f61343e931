import { defineAffix } from "../mechanics/define.ts";

export const armored = defineAffix({
  id: "armored",
  name: "Armored",
  description: "Takes only a share of each hit.",
  priority: 20,
  bossOnly: true,
  params: (p) => ({ damageTaken: p.fraction(0.5) }),
  filterIncomingDamage: ({ params }, damage) => damage * params.damageTaken,
});
