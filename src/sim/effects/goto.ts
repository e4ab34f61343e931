import { defineEffect } from "../mechanics/define.ts";

export const goto = defineEffect({
  id: "goto",
  description: "Goes to a phase, or back to the `previous` one, unless this one is final.",
  params: (p) => ({ goto: p.wordOr(["previous"], p.id("phase")) }),

  run({ params, fight }) {
    fight.goto(params.goto);
    // A phase's own list must not run on into what the next phase is for.
    return { waitTicks: 1 };
  },
});
