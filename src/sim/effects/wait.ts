import { defineEffect } from "../mechanics/define.ts";

export const wait = defineEffect({
  id: "wait",
  description: "Lets seconds pass before the next effect.",
  params: (p) => ({ wait: p.duration(), until: p.condition().optional().describe("Ends the wait early.") }),
  run: ({ params }) => ({ waitTicks: params.wait, until: params.until }),
});
