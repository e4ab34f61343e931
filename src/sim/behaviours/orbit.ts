import { angleTo, distance, type Point, pointAt, toTicks } from "../../motion/index.ts";
import { defineBehaviour } from "../mechanics/define.ts";

/** How far round the circle it aims. */
const LEAD_ANGLE = 0.25;
const MAX_LEADS = 12;
const GIVE_UP_TICKS = toTicks(15);

export const orbit = defineBehaviour({
  id: "orbit",
  description: "Circles the centre of the arena.",
  params: (p) => ({
    ring: p.fraction(0.5).describe("As a share of the arena's radius."),
    clockwise: p.flag(true),
  }),
  state: () => ({ beyondWall: undefined as Point | undefined, giveUpTick: 0 }),

  steer({ self, target, params, state, fight: { arena, map, tick } }) {
    const centre = { x: arena.cx, y: arena.cy };
    const ahead = (leads: number): Point => {
      const bearing = angleTo(centre, self) + leads * (params.clockwise ? LEAD_ANGLE : -LEAD_ANGLE);
      return pointAt(centre, bearing, arena.radius() * params.ring);
    };
    let spot = ahead(1);
    // Past whatever stands on the ring.
    for (let leads = 2; leads <= MAX_LEADS && map && !map.fits(spot, self.radius); leads++) spot = ahead(leads);
    // The way round a wall changes its bearing, so it keeps to the spot that it set out for.
    const kept = state.beyondWall;
    if (kept && tick < state.giveUpTick && distance(self, kept) > 2 * self.radius) spot = kept;
    else if (map) {
      state.beyondWall = distance(map.beforeWall(self, spot), spot) > 0 ? spot : undefined;
      state.giveUpTick = tick + GIVE_UP_TICKS;
    }
    return { heading: angleTo(self, spot), throttle: 1, facing: angleTo(self, target), to: spot };
  },
});
