import { angleTo, FULL_TURN, TICKS_PER_SECOND } from "../../motion/index.ts";
import { defineAbility } from "../mechanics/define.ts";
import type { Body } from "../mechanics/fight.ts";

export const beam = defineAbility({
  id: "beam",
  description:
    "Beams that burn for as long as the ability sustains, fixed or sweeping. They pass through terrain, but not a map's walls.",
  needsSustain: true,
  params: (p) => ({
    ...p.hit(),
    every: p.interval(0.3).describe("The least time between two hits on one body."),
    length: p.distance(1200),
    width: p.distance(30),
    count: p.count(1, { max: 16 }).describe("Beams spaced evenly around the caster."),
    sweep: p.angle(0).describe("The whole turn, centred on the target. Negative turns anticlockwise."),
  }),
  preview: ({ length, width }) => ({ kind: "beam", reach: length, span: width }),

  onCast({ self, origin, params, fight, targets, angle, isAimed, isHeld, telegraphTicks, sustainTicks }) {
    const aimAt = (target: Body): number => (target === origin ? angle : angleTo(origin, target));
    const aims = isAimed ? [angle] : targets.map(aimAt);
    for (const aim of aims) {
      for (let index = 0; index < params.count; index++) {
        fight.beam({
          x: origin.x,
          y: origin.y,
          angle: aim - params.sweep / 2 + (FULL_TURN * index) / params.count,
          turn: (params.sweep * TICKS_PER_SECOND) / sustainTicks,
          heldBy: isHeld && isAimed ? self : undefined,
          length: params.length,
          width: params.width,
          hit: params,
          pulseTicks: params.every,
          delayTicks: telegraphTicks,
          durationTicks: sustainTicks,
        });
      }
    }
  },
});
