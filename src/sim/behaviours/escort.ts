import { angleTo, distance } from "../../motion/index.ts";
import { defineBehaviour } from "../mechanics/define.ts";

export const escort = defineBehaviour({
  id: "escort",
  description: "Stays with the body that spawned it, and goes for a target that comes near that body.",
  params: (p) => ({
    leash: p.distance(600).describe("How near its owner a target must be."),
    stopAt: p.distance(0).describe("It waits once it is this near the target's edge."),
    heel: p.distance(90).describe("How near it keeps to its owner."),
  }),

  steer({ self, target, params, fight }) {
    const owner = fight.owner(self);
    const isFree =
      !owner ||
      (target !== owner && distance(owner, target) - target.radius <= params.leash && !fight.map?.hides(owner, target));
    const [goal, room] = isFree ? [target, target.radius + params.stopAt] : [owner, params.heel];
    const isThere = distance(self, goal) <= room && !fight.map?.hides(self, goal);
    return { heading: angleTo(self, goal), throttle: isThere ? 0 : 1, to: goal };
  },
});
