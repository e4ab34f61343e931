import { angleTo, clamp, distance, pointAt, turnBetween } from "../../motion/index.ts";
import { defineBehaviour } from "../mechanics/define.ts";

/** It works its way round in steps of this angle, so that it does not cut across its target's guns. */
const MAX_STEP = 0.7;
const NEAR_ENOUGH = 40;

export const flank = defineBehaviour({
  id: "flank",
  description: "Circles to a spot behind its target, away from where that ship is aiming.",
  params: (p) => ({ distance: p.distance(320) }),

  steer({ self, target, params, fight }) {
    const bearing = angleTo(target, self);
    if (fight.map?.hides(self, target)) return { heading: bearing + Math.PI, throttle: 1 };
    const step = clamp(turnBetween(bearing, target.facing + Math.PI), -MAX_STEP, MAX_STEP);
    const spot = pointAt(target, bearing + step, params.distance);
    return {
      heading: angleTo(self, spot),
      throttle: distance(self, spot) > NEAR_ENOUGH ? 1 : 0,
      facing: bearing + Math.PI,
    };
  },
});
