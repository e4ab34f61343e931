import { angleTo, distance, FULL_TURN, SECONDS_PER_TICK, sin } from "../../motion/index.ts";
import { defineBehaviour } from "../mechanics/define.ts";

const WEAVE_SECONDS = 1.6;

export const chase = defineBehaviour({
  id: "chase",
  description: "Flies at its target.",
  params: (p) => ({
    stopAt: p.distance(0).describe("It waits once it is this near."),
    weave: p.angle(0).describe("How far it swerves to each side."),
  }),

  steer({ self, target, params, fight }) {
    const { weave } = params;
    const swerve = weave && weave * sin((FULL_TURN * fight.tick * SECONDS_PER_TICK) / WEAVE_SECONDS + self.id);
    const isThere = distance(self, target) <= params.stopAt && !fight.map?.hides(self, target);
    return { heading: angleTo(self, target) + swerve, throttle: isThere ? 0 : 1, to: target };
  },
});
