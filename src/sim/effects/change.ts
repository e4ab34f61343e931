import { defineEffect } from "../mechanics/define.ts";
import { SIDES } from "../mechanics/fight.ts";

export const change = defineEffect({
  id: "change",
  description: "Changes bodies' side, behaviour, target or facing.",
  params: (p) => ({
    change: p.selector(),
    side: p.choice(SIDES).optional(),
    behaviour: p.behaviour().optional(),
    target: p
      .selector()
      .optional()
      .describe("Whom they fight until that body is gone. `none` gives them their own choice back."),
    facing: p.angle().optional(),
  }),
  needsProtocol2: ({ side }) => side !== undefined && "a body that changes side",

  run({ params: { change: bodies, target, ...rest }, fight }) {
    for (const body of bodies) fight.change(body, { ...rest, target: target && (target[0] ?? null) });
  },
});
