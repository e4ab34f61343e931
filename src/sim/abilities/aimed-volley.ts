import { angleTo, fan } from "../../motion/index.ts";
import { defineAbility } from "../mechanics/define.ts";

export const aimedVolley = defineAbility({
  id: "aimed_volley",
  description: "A fan of bullets at where each target was when the cast began. A ship fires it where it aims.",
  params: (p) => ({
    bullet: p.bullet(),
    count: p.count(1).describe("Bullets in each fan."),
    spread: p.angle(0).describe("From the first bullet to the last."),
    bursts: p.count(1, { max: 64 }),
    every: p.interval(0.15).describe("Between two bursts."),
  }),
  preview: ({ bullet, count, spread }) => ({ kind: "volley", bullet, count, spread }),

  onCast({ origin, params, fight, targets, angle, isAimed, telegraphTicks }) {
    for (const target of isAimed ? [undefined] : targets) {
      const aim = target ? angleTo(origin, target) : angle;
      for (let burst = 0; burst < params.bursts; burst++) {
        const delayTicks = telegraphTicks + burst * params.every;
        fight.fire({ bullet: params.bullet, ...fan(origin, aim, params.count, params.spread), target, delayTicks });
      }
    }
  },
});
