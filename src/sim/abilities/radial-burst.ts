import { FULL_TURN } from "../../motion/index.ts";
import { defineAbility } from "../mechanics/define.ts";

export const radialBurst = defineAbility({
  id: "radial_burst",
  description: "Full rings of bullets from the caster.",
  params: (p) => ({
    bullet: p.bullet(),
    count: p.count(12).describe("Bullets in each ring."),
    rings: p.count(1, { max: 64 }),
    every: p.interval(0.4).describe("Between two rings."),
  }),

  onCast({ origin, params, fight, angle, telegraphTicks }) {
    const { bullet, count } = params;
    const stepAngle = FULL_TURN / count;
    for (let ring = 0; ring < params.rings; ring++) {
      // Each ring covers the gaps of the one before.
      const turned = angle + (ring * stepAngle) / 2;
      const delayTicks = telegraphTicks + ring * params.every;
      fight.fire({ bullet, x: origin.x, y: origin.y, angle: turned, stepAngle, count, delayTicks });
    }
  },
});
