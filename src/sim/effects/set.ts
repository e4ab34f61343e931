import { defineEffect } from "../mechanics/define.ts";
import { changeMeters, meterParams } from "./meters.ts";

export const set = defineEffect({
  id: "set",
  description: "Sets a meter, or its rate, or `health`.",
  params: (p) => ({
    set: p.wordOr(["health"], p.id("meter")),
    amount: p.number().optional(),
    perSecond: p.number().optional(),
    ...meterParams(p),
  }),
  check: ({ amount, perSecond }) =>
    (amount ?? perSecond) === undefined ? "Give an `amount`, a `perSecond` or both." : undefined,

  run(context) {
    const { self, params, fight } = context;
    const { amount, perSecond } = params;
    if (params.set !== "health") changeMeters(context, params.set, { set: amount, perSecond });
    else for (const body of params.on ?? (self ? [self] : [])) fight.setHealth(body, amount ?? body.hp);
  },
});
