import { circlesTouch, destination, distance, firstContact, MISS, type Point, velocityTo } from "../../motion/index.ts";
import { defineAbility } from "../mechanics/define.ts";
import type { Body } from "../mechanics/fight.ts";

/** A lane is drawn wide enough for a ship of this radius to be safe with its centre outside. */
const SHIP_RADIUS = 22;
const TOUCH_SLACK = 4;

export const lunge = defineAbility({
  id: "lunge",
  description: "Marks a lane, then charges down it during the sustain, hitting each opponent at most once.",
  needsSustain: true,
  params: (p) => ({ ...p.hit(), distance: p.distance(500) }),
  state: () => ({ struck: [] as Body[], from: { x: 0, y: 0 } }),
  preview: ({ distance }) => ({ kind: "lunge", reach: distance }),

  onCast({ self, params, fight, angle, goal, telegraphTicks, sustainTicks }) {
    // A player sees their own lunge at once, and its lane only a round trip later.
    if (fight.isShip(self) && self.side === "party") return;
    const clearance = self.radius + SHIP_RADIUS + TOUCH_SLACK;
    const length = goal ? Math.min(params.distance, distance(self, goal)) : params.distance;
    const lane = { reach: length + clearance, span: 2 * clearance };
    fight.zone({ at: self, shape: "line", angle, ...lane, delayTicks: telegraphTicks, lingerTicks: sustainTicks });
  },

  onRelease({ self, params, state, fight, angle, goal, sustainTicks }) {
    const { x, y } = velocityTo(self, destination(self, angle, params.distance, goal), sustainTicks);
    state.from = { x: self.x, y: self.y };
    fight.drive(self, x, y, sustainTicks);
  },

  onSustain({ self, params, state, fight }) {
    const front = { x: self.x, y: self.y, radius: self.radius + TOUCH_SLACK };
    for (const body of fight.bodies("opponents")) {
      // An enemy must not hit a ship that was never seen to touch it. A ship is small and fast, and would skip bodies.
      const isReached = circlesTouch(front, body) || (fight.isShip(self) && hasPassed(state.from, front, body));
      if (state.struck.includes(body) || !isReached) continue;
      if (fight.map?.hides(self, body)) continue;
      state.struck.push(body);
      fight.hit(body, params);
    }
    state.from = front;
  },
});

function hasPassed(from: Point, to: Point & { radius: number }, { x, y, radius }: Body): boolean {
  return firstContact(from.x - x, from.y - y, to.x - x, to.y - y, to.radius + radius) !== MISS;
}
