import { defineEffect } from "../mechanics/define.ts";

export const remove = defineEffect({
  id: "remove",
  description: "Takes a status, or each of a group, off bodies.",
  params: (p) => ({
    remove: p.id("status or group"),
    from: p.selector("self"),
    stacks: p.count(undefined, { min: 0, max: 255 }).optional().describe("By default, all."),
  }),

  run({ params, fight }) {
    for (const body of params.from) fight.removeStatus(body, params.remove, params.stacks);
  },
});
