import { defineEffect } from "../mechanics/define.ts";

export const branch = defineEffect({
  id: "if",
  description: "Runs one list of effects or the other.",
  // biome-ignore lint/suspicious/noThenProperty: it is the language's word, and parameters are never awaited.
  params: (p) => ({ if: p.condition(), then: p.effects(), else: p.effects() }),
  check: (params) =>
    params.then.list.length + params.else.list.length > 0
      ? undefined
      : "This `if` has nothing to do. Give it a `then`, or put it beside an effect.",
  run: ({ params, fight }) => ({ run: fight.holds(params.if) ? params.then : params.else }),
});
