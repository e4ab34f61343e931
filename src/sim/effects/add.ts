import { defineEffect } from "../mechanics/define.ts";
import { changeMeters, meterParams } from "./meters.ts";

export const add = defineEffect({
  id: "add",
  description: "Adds to a meter. A negative amount takes from it.",
  params: (p) => ({ add: p.id("meter"), amount: p.number(1), ...meterParams(p) }),
  run: (context) => changeMeters(context, context.params.add, { add: context.params.amount }),
});
