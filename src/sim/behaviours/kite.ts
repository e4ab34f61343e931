import { angleTo, distance } from "../../motion/index.ts";
import { defineBehaviour } from "../mechanics/define.ts";

const TOO_NEAR = 0.7;
const TOO_FAR = 1.2;

export const kite = defineBehaviour({
  id: "kite",
  description: "Keeps its distance from its target, and may circle it. Behind a wall, it looks for a line of fire.",
  params: (p) => ({
    distance: p.distance(450),
    strafe: p.fraction(0).describe("The share of its speed at which it circles."),
  }),

  steer({ self, target, params, fight }) {
    const facing = angleTo(self, target);
    const gap = distance(self, target);
    if (gap > params.distance * TOO_FAR || fight.map?.hides(self, target)) return { heading: facing, throttle: 1 };
    if (gap < params.distance * TOO_NEAR) return { heading: facing + Math.PI, throttle: 1, facing };
    const hand = self.id % 2 === 0 ? 1 : -1;
    return { heading: facing + (hand * Math.PI) / 2, throttle: params.strafe, facing };
  },
});
