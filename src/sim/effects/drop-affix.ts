import { defineEffect } from "../mechanics/define.ts";
import { actors, bodyParam } from "./actors.ts";

export const dropAffix = defineEffect({
  id: "dropAffix",
  description: "Takes an affix off bodies.",
  params: (p) => ({ dropAffix: p.id("affix"), from: p.selector().optional(), body: bodyParam(p) }),

  run(context) {
    for (const body of actors(context, context.params.from)) context.fight.dropAffix(body, context.params.dropAffix);
  },
});
