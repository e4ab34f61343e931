import { circlesTouch, cos, sin, TICKS_PER_SECOND } from "../../motion/index.ts";
import { defineAbility } from "../mechanics/define.ts";
import type { Body } from "../mechanics/fight.ts";

/** A lane is drawn wide enough for a ship of this radius to be safe with its centre outside. */
const SHIP_RADIUS = 22;
const TOUCH_SLACK = 4;

export const lunge = defineAbility({
  id: "lunge",
  description: "An enemy marks a lane, then charges down it during the sustain, hitting each ship at most once.",
  needsSustain: true,
  params: (p) => ({ ...p.hit(), distance: p.distance(500) }),
  state: () => ({ struck: [] as Body[] }),

  onCast({ self, params, fight, angle, telegraphTicks, sustainTicks }) {
    const clearance = self.radius + SHIP_RADIUS + TOUCH_SLACK;
    const lane = { reach: params.distance + clearance, span: 2 * clearance };
    fight.zone({ at: self, shape: "line", angle, ...lane, delayTicks: telegraphTicks, lingerTicks: sustainTicks });
  },

  onRelease({ self, params, fight, angle, sustainTicks }) {
    const speed = (params.distance * TICKS_PER_SECOND) / sustainTicks;
    fight.drive(self, cos(angle) * speed, sin(angle) * speed, sustainTicks);
  },

  onSustain({ self, params, state, fight }) {
    const front = { x: self.x, y: self.y, radius: self.radius + TOUCH_SLACK };
    for (const body of fight.bodies("opponents")) {
      if (state.struck.includes(body) || !circlesTouch(front, body)) continue;
      state.struck.push(body);
      fight.hit(body, params);
    }
  },
});
