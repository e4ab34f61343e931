import { fan, flightOffset, magnitude } from "../../motion/index.ts";
import { defineAbility } from "../mechanics/define.ts";

export const cone = defineAbility({
  id: "cone",
  description: "Marks a wedge, then fills it with rows of bullets.",
  params: (p) => ({
    bullet: p.bullet().describe("Its speed and life give the wedge its length."),
    arc: p.angle(60),
    count: p.count(9).describe("Bullets in each row."),
    rows: p.count(3, { max: 64 }),
    every: p.interval(0.1).describe("Between two rows."),
  }),

  check: ({ arc }) => (arc > 0 ? undefined : "The `arc` must be more than 0."),
  preview: ({ bullet, count, arc }) => ({ kind: "volley", bullet, count, spread: arc }),

  onCast({ origin, params, fight, angle, telegraphTicks }) {
    const { bullet, arc, count } = params;
    const end = flightOffset(bullet, bullet.lifeTicks);
    fight.zone({
      at: origin,
      shape: "cone",
      angle,
      reach: magnitude(end.x, end.y),
      span: arc,
      delayTicks: telegraphTicks,
    });
    for (let row = 0; row < params.rows; row++) {
      // Every other row is one bullet short and sits in the gaps of its neighbours.
      const size = row % 2 === 1 && count > 1 ? count - 1 : count;
      const spread = count > 1 ? (arc * (size - 1)) / (count - 1) : 0;
      fight.fire({ bullet, ...fan(origin, angle, size, spread), delayTicks: telegraphTicks + row * params.every });
    }
  },
});
