import { destination, type Point } from "../../motion/index.ts";
import { defineAbility } from "../mechanics/define.ts";
import type { Body, Fight } from "../mechanics/fight.ts";

export const blink = defineAbility({
  id: "blink",
  description: "Puts its caster somewhere else as it lands: along a player's aim, or towards the target.",
  params: (p) => ({
    distance: p.distance(300).describe("It stops short at a point, an ally or a target that is nearer."),
  }),
  state: () => ({ goal: undefined as Point | undefined }),
  preview: ({ distance }) => ({ kind: "blink", reach: distance }),

  onCast({ self, params, state, fight, targets: [target], angle, goal, isAimed, telegraphTicks }) {
    state.goal = goal ?? (target && target !== self && !isAimed ? { x: target.x, y: target.y } : undefined);
    if (telegraphTicks === 0) return;
    const at = landing(self, fight, destination(self, angle, params.distance, state.goal));
    fight.zone({ at, reach: self.radius, delayTicks: telegraphTicks });
  },

  onRelease({ self, params, state, fight, angle }) {
    fight.teleport(self, landing(self, fight, destination(self, angle, params.distance, state.goal)));
  },
});

function landing(self: Body, { map }: Fight, to: Point): Point {
  return map?.beforeWall(self, to) ?? to;
}
