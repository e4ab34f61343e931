import { defineEffect } from "../mechanics/define.ts";

export const spawn = defineEffect({
  id: "spawn",
  description: "Brings bodies at once. The `summon` pattern warns first.",
  params: (p) => ({
    spawn: p.spawn(),
    as: p.name("bodies").optional().describe("Names them for the rest of this list."),
  }),

  run({ params, fight }) {
    const bodies = fight.spawnAll(params.spawn);
    return params.as === undefined ? {} : { names: { [params.as]: bodies } };
  },
});
