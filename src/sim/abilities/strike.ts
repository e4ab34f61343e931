import { defineAbility } from "../mechanics/define.ts";

export const strike = defineAbility({
  id: "strike",
  description: "Lands on its targets wherever they are: a raid-wide hit, a curse or, with `target: self`, a buff.",
  params: (p) => p.hit(),

  onRelease({ params, fight, targets }) {
    for (const target of targets) fight.hit(target, params);
  },
});
