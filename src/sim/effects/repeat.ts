import { defineEffect } from "../mechanics/define.ts";

export const repeat = defineEffect({
  id: "repeat",
  description: "Runs effects a number of times.",
  params: (p) => ({
    repeat: p.count(undefined, { min: 0, max: 10_000 }),
    until: p.condition().optional().describe("Ends it early. It is asked before each round."),
    index: p.name("number", "index").describe("A name for the round, from 0."),
    do: p.effects(),
  }),
  run: ({ params }) => ({ run: params.do, times: params.repeat, until: params.until, index: params.index }),
});
