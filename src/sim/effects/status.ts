import { defineEffect } from "../mechanics/define.ts";
import { actors, bodyParam } from "./actors.ts";

export const status = defineEffect({
  id: "status",
  description: "Puts a status on bodies, or adds stacks to it.",
  params: (p) => ({
    status: p.status(),
    to: p.selector().optional(),
    body: bodyParam(p),
    stacks: p.count(1, { min: 0, max: 255 }),
    for: p.interval().optional().describe("In place of the status's own duration."),
  }),

  run(context) {
    const { params, fight } = context;
    for (const body of actors(context, params.to)) fight.applyStatus(body, params.status, params.stacks, params.for);
  },
});
