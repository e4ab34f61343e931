import { defineEffect } from "../mechanics/define.ts";

export const arena = defineEffect({
  id: "arena",
  description: "Shrinks or grows the arena to a share of the size that the boss gives it. Not a sealed one.",
  params: (p) => ({ arena: p.number(undefined, { min: 0.05, max: 4 }), over: p.interval(3) }),
  run: ({ params, fight }) => fight.resizeArena(params.arena, params.over),
});
