import { defineEffect } from "../mechanics/define.ts";

export const signal = defineEffect({
  id: "signal",
  description: "Tells the triggers and exits that wait for this name.",
  params: (p) => ({ signal: p.signal(), to: p.selector().optional().describe("Only these bodies' triggers hear it.") }),
  run: ({ params, fight }) => fight.signal(params.signal.id, params.signal.args, params.to),
});
