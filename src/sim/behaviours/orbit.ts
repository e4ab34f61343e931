import { angleTo, type Point, pointAt } from "../../motion/index.ts";
import { defineBehaviour } from "../mechanics/define.ts";

/** How far round the circle it aims. */
const LEAD_ANGLE = 0.25;
const MAX_LEADS = 12;

export const orbit = defineBehaviour({
  id: "orbit",
  description: "Circles the centre of the arena.",
  params: (p) => ({
    ring: p.fraction(0.5).describe("As a share of the arena's radius."),
    clockwise: p.flag(true),
  }),

  steer({ self, target, params, fight: { arena, map } }) {
    const centre = { x: arena.cx, y: arena.cy };
    const ahead = (leads: number): Point => {
      const bearing = angleTo(centre, self) + leads * (params.clockwise ? LEAD_ANGLE : -LEAD_ANGLE);
      return pointAt(centre, bearing, arena.radius() * params.ring);
    };
    let spot = ahead(1);
    // Past whatever stands on the ring.
    for (let leads = 2; leads <= MAX_LEADS && map && !map.holds(spot, self.radius); leads++) spot = ahead(leads);
    return { heading: angleTo(self, spot), throttle: 1, facing: angleTo(self, target), to: spot };
  },
});
