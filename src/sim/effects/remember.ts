import { defineEffect } from "../mechanics/define.ts";

export const remember = defineEffect({
  id: "remember",
  description: "Sets variables, which last the level.",
  params: (p) => ({
    remember: p.bindings("variables"),
    on: p.selector().optional().describe("Bodies that each keep their own. By default, the fight does."),
  }),

  run({ params, fight }) {
    for (const on of params.on ?? [undefined]) {
      for (const [name, value] of Object.entries(params.remember)) fight.remember(name, value, on);
    }
  },
});
