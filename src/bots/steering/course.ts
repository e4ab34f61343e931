import {
  type Button,
  distance,
  FULL_TURN,
  nearestInside,
  type Point,
  pointAt,
  SECONDS_PER_TICK,
} from "../../motion/index.ts";
import type { Scene, ShipView, SlotView } from "../../view/index.ts";
import { ADVICE_URGENCY } from "../goals/advised-goal.ts";
import type { Goal } from "../goals/goal.ts";
import { movesCaster } from "../queries/kit.ts";
import { beforeWall } from "../queries/walls.ts";
import { crosses } from "../targeting/line-of-fire.ts";
import type { Dangers, Flight } from "./danger.ts";

export const STILL: Point = { x: 0, y: 0 };
const HEADINGS: readonly Point[] = Array.from({ length: 12 }, (_, step) => pointAt(STILL, (FULL_TURN * step) / 12, 1));
const COURSES: readonly Point[] = [STILL, ...HEADINGS];
/** For dodging without leaving a small goal. */
const SIDESTEPS: readonly Point[] = HEADINGS.map(({ x, y }) => ({ x: x / 2, y: y / 2 }));

const GOAL_SECONDS = 0.3;
/** At urgency 1, flying straight at the goal is worth this much danger. */
const GOAL_WEIGHT = 0.2;
/** The shares of its reach to try, for a leap that can stop short. */
const LEAP_SHARES = [1, 0.6, 0.3];

export interface Plan {
  course: Point;
  flight: Flight;
  cost: number;
}

/** An ability that takes the ship out of trouble, and where to. */
export interface Leap {
  button: Button;
  to: Point;
}

/** The course with the best mix of safety and progress, of those that open with a dash of this length. */
export function bestPlan(self: ShipView, goal: Goal, dangers: Dangers, dashSeconds: number): Plan {
  // A dash is as good as a head start.
  const headStart = (self.kind.dashSpeed - self.speed) * dashSeconds;
  // A goal may be smaller than a stride at full speed.
  const gap = Math.max(strideOf(self), distance(self, goal));
  const direct = goal.violation || goal.isExact ? [{ x: (goal.x - self.x) / gap, y: (goal.y - self.y) / gap }] : [];
  const courses = dashSeconds > 0 ? HEADINGS : [...COURSES, ...direct, ...(goal.isFinishing ? SIDESTEPS : [])];
  const plans = courses.map((course): Plan => {
    const { x, y } = dangers.afterStep(self, { x: self.x + course.x * headStart, y: self.y + course.y * headStart });
    const flight = {
      x,
      y,
      vx: course.x * self.speed,
      vy: course.y * self.speed,
      safeSeconds: dashSeconds,
    };
    return { course, flight, cost: costOf(flight, self, goal, dangers) };
  });
  return cheapest(plans);
}

/** The best place to stand that this ability can take it to. Its flight starts there. */
export function bestLeap(scene: Scene, self: ShipView, slot: SlotView, goal: Goal, dangers: Dangers): Plan {
  const { aim, telegraphTicks, sustainTicks } = slot.ability;
  const isLunge = slot.preview?.kind === "lunge";
  const safeSeconds = (telegraphTicks + (isLunge ? sustainTicks : 0)) * SECONDS_PER_TICK;
  const plans = (aim === "point" ? LEAP_SHARES : [1]).flatMap((share) =>
    HEADINGS.map(({ x, y }): Plan => {
      const length = leapReach(slot) * share;
      const end = nearestInside(scene.bounds, self.x + x * length, self.y + y * length, self.radius);
      const to = beforeWall(scene, self, end, self.radius);
      const flight = standingAt(to, safeSeconds);
      const isBarred = scene.obstacles.some((one) => crosses(isLunge ? self : to, to, one, one.radius));
      return { course: STILL, flight, cost: isBarred ? Number.POSITIVE_INFINITY : costOf(flight, self, goal, dangers) };
    }),
  );
  return cheapest(plans);
}

export function leapReach(slot: SlotView): number {
  const reach = movesCaster(slot) ? (slot.preview?.reach ?? 0) : 0;
  return slot.ability.aim === "point" ? Math.min(reach, slot.ability.range) : reach;
}

export function standingAt({ x, y }: Point, safeSeconds = 0): Flight {
  return { x, y, vx: 0, vy: 0, safeSeconds };
}

function costOf(flight: Flight, self: ShipView, goal: Goal, dangers: Dangers): number {
  const end = dangers.positionAfter(flight, GOAL_SECONDS);
  const remaining = Math.max(0, distance(end, goal) - goal.slack);
  const violation = GOAL_WEIGHT * 2 * ADVICE_URGENCY * (goal.violation?.(end) ?? 0);
  return dangers.along(flight) + (GOAL_WEIGHT * goal.urgency * remaining + violation) / strideOf(self);
}

function strideOf({ speed }: ShipView): number {
  return Math.max(1, speed * GOAL_SECONDS);
}

function cheapest(plans: readonly Plan[]): Plan {
  return plans.reduce((best, plan) => (plan.cost < best.cost ? plan : best));
}
