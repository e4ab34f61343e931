import { defineEffect } from "../mechanics/define.ts";

export const push = defineEffect({
  id: "push",
  description: "Knocks bodies back, or drags them for a time. A negative speed pulls.",
  params: (p) => ({
    push: p.selector(),
    speed: p.number(undefined, { min: -3000, max: 3000 }),
    from: p.value("point").optional().describe("By default, `self`."),
    angle: p.angle().optional().describe("Which way, in place of `from`."),
    for: p.duration(0).describe("Drags for this long, in place of one knock. A ship can fly against a drag."),
  }),

  run({ self, params, fight }) {
    const { speed, from = self, angle } = params;
    for (const body of params.push) fight.push(body, { speed, from, angle, durationTicks: params.for });
  },
});
