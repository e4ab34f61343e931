import { byDistance } from "../../map/index.ts";
import { angleTo, distance, type Point, toTicks } from "../../motion/index.ts";
import { defineBehaviour } from "../mechanics/define.ts";

const NEAR_ENOUGH = 80;
/** From its edge. */
const ON_PATH = 40;
/** In case a pillar or a crowd is in the way. */
const GIVE_UP_TICKS = toTicks(10);

export const patrol = defineBehaviour({
  id: "patrol",
  description: "Wanders between random spots in the arena, or walks a path.",
  params: (p) => ({
    margin: p.distance(400).describe("How far it keeps from the walls."),
    path: p.value("points").optional().describe("It goes round these in order, from the nearest."),
  }),
  state: () => ({ goal: undefined as Point | undefined, giveUpTick: 0 }),

  steer({ self, target, params: { margin, path = [] }, state, fight }) {
    const { goal } = state;
    const hasGivenUp = path.length === 0 && fight.tick >= state.giveUpTick;
    if (!goal || distance(self, goal) < (path.length > 0 ? self.radius + ON_PATH : NEAR_ENOUGH) || hasGivenUp) {
      const next = goal ? path[(path.indexOf(goal) + 1) % path.length] : byDistance(path, self)[0];
      state.goal = next ?? fight.arena.randomPoint(margin);
      state.giveUpTick = fight.tick + GIVE_UP_TICKS;
    }
    const to = state.goal as Point;
    return { heading: angleTo(self, to), throttle: 1, facing: angleTo(self, target), to };
  },
});
