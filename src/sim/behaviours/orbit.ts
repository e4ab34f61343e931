import { angleTo, pointAt } from "../../motion/index.ts";
import { defineBehaviour } from "../mechanics/define.ts";

/** How far round the circle it aims. */
const LEAD_ANGLE = 0.25;

export const orbit = defineBehaviour({
  id: "orbit",
  description: "Circles the centre of the arena.",
  params: (p) => ({
    ring: p.fraction(0.5).describe("As a share of the arena's radius."),
    clockwise: p.flag(true),
  }),

  steer({ self, target, params, fight: { arena } }) {
    const centre = { x: arena.cx, y: arena.cy };
    const bearing = angleTo(centre, self) + (params.clockwise ? LEAD_ANGLE : -LEAD_ANGLE);
    const spot = pointAt(centre, bearing, arena.radius() * params.ring);
    return { heading: angleTo(self, spot), throttle: 1, facing: angleTo(self, target) };
  },
});
