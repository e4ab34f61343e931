import { defineEffect } from "../mechanics/define.ts";

export const each = defineEffect({
  id: "each",
  description: "Runs effects for each body of a selector, or each item of a list, one after the other.",
  params: (p) => ({
    each: p.items(),
    as: p.name("item").optional().describe("A name for the item, besides `it`."),
    index: p.name("number", "index").describe("A name for its place in the list, from 0."),
    do: p.effects(),
  }),
  run: ({ params }) => ({ run: params.do, each: params.each, as: params.as, index: params.index }),
});
