import { angleTo, FULL_TURN, type Point, pointAt, SECONDS_PER_TICK, ZONE_SHAPES } from "../../motion/index.ts";
import { defineAbility } from "../mechanics/define.ts";
import type { Body } from "../mechanics/fight.ts";

interface Spot {
  at: Point;
  angle: number;
  body?: Body;
}

export const zone = defineAbility({
  id: "zone",
  description:
    "Marks areas that land when the telegraph ends: blasts, spread and stack markers, towers, puddles, heals.",
  params: (p) => ({
    ...p.hit(),
    shape: p.choice(ZONE_SHAPES, "circle"),
    radius: p.distance(120).describe("Of a circle, a ring or a cone."),
    innerRadius: p.distance(0).describe("Of a ring."),
    arc: p.angle(90).describe("Of a cone."),
    length: p.distance(600).describe("Of a line."),
    width: p.distance(100).describe("Of a line."),
    on: p
      .choice(["target", "self"], "target")
      .describe("Whose place it takes. A cone or a line on `self` points at the target."),
    at: p.placement().optional().describe("Places in the arena, instead of `on`."),
    count: p.scaled(1).describe("How many in the arena, or on each body."),
    follow: p.flag(false).describe("Moves with the body that it is on."),
    lead: p.fraction(0).describe("How much of the target's movement during the telegraph to allow for."),
    scatter: p.distance(0).describe("Shifts each one at random by up to this."),
    split: p.flag(false).describe("Divides the damage among those inside."),
    needs: p.scaled(0).describe("With fewer inside, `penalty` hits everyone."),
    penalty: p.group(p.hit()).optional(),
    linger: p.duration(0),
    every: p.interval(0.5).describe("Between two hits while it lingers."),
    affects: p.choice(["opponents", "allies"], "opponents"),
    advice: p.choice(["avoid", "stand", "ignore"]).optional().describe("What bots should do about it."),
  }),

  check({ shape, radius, innerRadius, arc }) {
    if (shape === "ring" && innerRadius >= radius) return "A ring's `innerRadius` must be less than its `radius`.";
    return arc > 0 ? undefined : "The `arc` must be more than 0.";
  },

  onCast({ self, params, fight, targets, angle, telegraphTicks }) {
    const count = fight.count(params.count);
    const leadSeconds = params.lead * telegraphTicks * SECONDS_PER_TICK;
    const onTarget = (target: Body): Spot => {
      const toTarget = self.side === "party" || target === self ? angle : angleTo(self, target);
      if (params.on === "self") return { at: self, angle: toTarget, body: self };
      const at = { x: target.x + target.vx * leadSeconds, y: target.y + target.vy * leadSeconds };
      return { at, angle: toTarget, body: target };
    };
    const marked = self.side === "party" && params.on === "self" ? [self] : targets;
    const spots: Spot[] = params.at
      ? fight.place(params.at, count).map((at) => ({ at, angle }))
      : marked.flatMap((target) => Array.from({ length: count }, () => onTarget(target)));

    for (const spot of spots) {
      const shift = params.scatter * Math.sqrt(fight.random());
      fight.zone({
        at: pointAt(spot.at, fight.random() * FULL_TURN, shift),
        follow: params.follow ? spot.body : undefined,
        shape: params.shape,
        angle: spot.angle,
        reach: params.shape === "line" ? params.length : params.radius,
        span: { circle: 0, ring: params.innerRadius, cone: params.arc, line: params.width }[params.shape],
        hit: params,
        split: params.split,
        needs: fight.count(params.needs),
        penalty: params.penalty,
        affects: params.affects,
        advice: params.advice,
        delayTicks: telegraphTicks,
        lingerTicks: params.linger,
        pulseTicks: params.every,
      });
    }
  },
});
