import { angleTo, distance, type Point, toTicks } from "../../motion/index.ts";
import { defineBehaviour } from "../mechanics/define.ts";

const NEAR_ENOUGH = 80;
/** In case a pillar or a crowd is in the way. */
const GIVE_UP_TICKS = toTicks(10);

export const patrol = defineBehaviour({
  id: "patrol",
  description: "Wanders between random spots in the arena.",
  params: (p) => ({ margin: p.distance(400).describe("How far it keeps from the walls.") }),
  state: () => ({ goal: undefined as Point | undefined, giveUpTick: 0 }),

  steer({ self, target, params, state, fight }) {
    if (!state.goal || distance(self, state.goal) < NEAR_ENOUGH || fight.tick >= state.giveUpTick) {
      state.goal = fight.arena.randomPoint(params.margin);
      state.giveUpTick = fight.tick + GIVE_UP_TICKS;
    }
    return { heading: angleTo(self, state.goal), throttle: 1, facing: angleTo(self, target) };
  },
});
