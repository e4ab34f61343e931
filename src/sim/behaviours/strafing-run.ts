import { angleTo, distance, pointAt, turnBetween } from "../../motion/index.ts";
import { defineBehaviour } from "../mechanics/define.ts";

const LOOK_AHEAD = 80;

export const strafingRun = defineBehaviour({
  id: "strafing_run",
  description: "Flies straight through where its target was, overshoots, and turns for another pass.",
  params: (p) => ({ overshoot: p.distance(700) }),
  state: () => ({ heading: undefined as number | undefined }),

  steer({ self, target, params, state, fight }) {
    const toTarget = angleTo(self, target);
    if (state.heading === undefined || fight.map?.hides(self, target)) state.heading = toTarget;
    const ahead = pointAt(self, state.heading, self.radius + LOOK_AHEAD);
    const isLeaving = Math.abs(turnBetween(state.heading, toTarget)) > Math.PI / 2;
    const isOutOfRoom = distance(self, target) > params.overshoot || !fight.arena.contains(ahead.x, ahead.y);
    if (isLeaving && isOutOfRoom) state.heading = toTarget;
    return { heading: state.heading, throttle: 1 };
  },
});
