import { defineEffect } from "../mechanics/define.ts";

export const award = defineEffect({
  id: "award",
  description: "Counts a named fact, which reaches the result.",
  params: (p) => ({
    award: p.id("award"),
    to: p.selector().optional().describe("Ships whose players get it. By default, the run does."),
    amount: p.number(1),
  }),
  run: ({ params, fight }) => fight.award(params.award, params.amount, params.to),
});
