import { defineEffect } from "../mechanics/define.ts";

export const run = defineEffect({
  id: "run",
  description: "Runs a routine, and goes on when it has finished.",
  params: (p) => ({ run: p.routine() }),
  run: ({ params }) => ({ run: params.run.effects, names: params.run.args }),
});
