import {
  angleTo,
  FULL_TURN,
  type Point,
  pointAt,
  SECONDS_PER_TICK,
  ZONE_SHAPES,
  type ZoneShape,
} from "../../motion/index.ts";
import { defineAbility } from "../mechanics/define.ts";
import type { Body } from "../mechanics/fight.ts";

interface Spot {
  at: Point;
  angle: number;
  body?: Body | undefined;
  target?: Body;
}

const MAX_RATE = 4000;

export const zone = defineAbility({
  id: "zone",
  description:
    "Marks areas that land when the telegraph ends: blasts, spread and stack markers, towers, puddles, heals.",
  params: (p) => ({
    ...p.hit(),
    shape: p
      .choice([...ZONE_SHAPES, "tether"], "circle")
      .describe("A `tether` is a line that joins the caster and the target."),
    radius: p.distance(120).describe("Of a circle, a ring or a cone."),
    innerRadius: p.distance(0).describe("Of a ring."),
    arc: p.angle(90).describe("Of a cone."),
    length: p.distance(600).describe("Of a line."),
    width: p.distance(100).describe("Of a line or a tether."),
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
    affects: p.choice(["opponents", "allies", "everyone"], "opponents"),
    advice: p.choice(["avoid", "stand", "ignore"]).optional().describe("What bots should do about it."),
    growth: p
      .number(0, { min: -MAX_RATE, max: MAX_RATE })
      .describe("Units a second, once it has landed. A ring spreads."),
    speed: p.number(0, { min: -MAX_RATE, max: MAX_RATE }).describe("It travels the way it points, once it has landed."),
    turn: p.angle(0).describe("Degrees a second, once it has landed."),
    byEdge: p
      .flag()
      .optional()
      .describe(
        "Hits a body that it touches, and not only one whose centre it holds. By default the party's do, except for ships.",
      ),
    needsSight: p.flag(false).describe("Misses a body that is behind terrain or a solid body."),
    triggers: p.triggers("zone").describe("Each zone carries them, for as long as it lasts."),
  }),

  needsProtocol2({ shape, growth, speed, turn, byEdge, needsSight }) {
    if (shape === "tether") return "a tether";
    if (growth !== 0 || speed !== 0 || turn !== 0) return "a zone that grows, travels or turns";
    return byEdge ? "a zone that hits by edge" : needsSight && "a zone that needs sight";
  },

  check({ shape, radius, innerRadius, arc }) {
    if (shape === "ring" && innerRadius >= radius) return "A ring's `innerRadius` must be less than its `radius`.";
    return arc > 0 ? undefined : "The `arc` must be more than 0.";
  },
  preview({ shape, at, scatter, on, follow, linger, ...sizes }) {
    if (shape === "tether" || at || scatter !== 0) return undefined;
    return {
      kind: "zone",
      shape,
      ...sizeOf(shape, sizes),
      on,
      follow,
      lingerTicks: typeof linger === "number" ? linger : 0,
    };
  },

  onCast({ self, origin, params, fight, targets, angle, isAimed, isHeld, telegraphTicks, sustainTicks }) {
    const count = fight.count(params.count);
    const leadSeconds = params.lead * telegraphTicks * SECONDS_PER_TICK;
    const isTether = params.shape === "tether";
    // With a `linger` of its own, it is a puddle that stays whatever the button does.
    const isKeptUp = isHeld && sustainTicks > 0 && params.linger === 0;
    const isOnSelf = params.on === "self" || isTether;
    const onTarget = (target: Body): Spot => {
      const toTarget = isAimed || target === origin ? angle : angleTo(origin, target);
      if (isOnSelf) return { at: origin, angle: toTarget, body: origin === self ? self : undefined, target };
      const at = { x: target.x + target.vx * leadSeconds, y: target.y + target.vy * leadSeconds };
      return { at, angle: toTarget, body: target.alive ? target : undefined, target };
    };
    const marked = isAimed && isOnSelf && !isTether ? [self] : targets;
    const spots: Spot[] = params.at
      ? fight.place(params.at, count).map((at) => ({ at, angle }))
      : marked.flatMap((target) => Array.from({ length: count }, () => onTarget(target)));

    const shape = params.shape === "tether" ? "line" : params.shape;
    for (const spot of spots) {
      const shift = params.scatter * Math.sqrt(fight.random());
      fight.zone({
        at: pointAt(spot.at, fight.random() * FULL_TURN, shift),
        follow: params.follow || isTether ? spot.body : undefined,
        to: isTether ? spot.target : undefined,
        target: spot.target,
        shape,
        angle: spot.angle,
        ...sizeOf(shape, params),
        growth: params.growth,
        speed: params.speed,
        turn: params.turn,
        byEdge: params.byEdge,
        needsSight: params.needsSight,
        triggers: params.triggers,
        hit: params,
        split: params.split,
        needs: fight.count(params.needs),
        penalty: params.penalty,
        affects: params.affects,
        advice: params.advice,
        delayTicks: telegraphTicks,
        isHeld: isKeptUp,
        lingerTicks: isKeptUp ? sustainTicks : params.linger,
        pulseTicks: params.every,
      });
    }
  },
});

function sizeOf(
  shape: ZoneShape,
  { radius, innerRadius, arc, length, width }: Record<"radius" | "innerRadius" | "arc" | "length" | "width", number>,
): { reach: number; span: number } {
  return {
    reach: shape === "line" ? length : radius,
    span: { circle: 0, ring: innerRadius, cone: arc, line: width }[shape],
  };
}
