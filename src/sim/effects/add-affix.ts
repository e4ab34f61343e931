import { defineEffect } from "../mechanics/define.ts";
import { actors, bodyParam } from "./actors.ts";

export const addAffix = defineEffect({
  id: "addAffix",
  description: "Gives bodies an affix, unless they have it.",
  params: (p) => ({ addAffix: p.affix(), to: p.selector().optional(), body: bodyParam(p) }),

  run(context) {
    for (const body of actors(context, context.params.to)) context.fight.addAffix(body, context.params.addAffix);
  },
});
