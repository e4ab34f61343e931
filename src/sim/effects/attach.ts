import { defineEffect } from "../mechanics/define.ts";

export const attach = defineEffect({
  id: "attach",
  description: "Makes bodies follow another: in a chain, or at an offset that turns with it. A ship is then carried.",
  params: (p) => ({
    attach: p.selector(),
    to: p.value("body"),
    gap: p.distance().optional().describe("It trails by at most this."),
    ahead: p.number(0, { min: -4000, max: 4000 }),
    right: p.number(0, { min: -4000, max: 4000 }),
  }),
  needsProtocol2: "an `attach` that may carry a ship",

  run({ params: { attach: bodies, to, gap, ahead, right }, fight }) {
    if (to) for (const body of bodies) fight.attach(body, to, { gap, offset: { x: ahead, y: right } });
  },
});
