import { angleTo, atan2, type Circle, distance, type Point, turnBetween } from "../../motion/index.ts";
import type { Scene, ShipView } from "../../view/index.ts";
import type { Leap } from "../steering/course.ts";
import type { ComingHit } from "../steering/danger.ts";
import type { LineOfFire, Target } from "../targeting/line-of-fire.ts";

/** Two points this near along one line count as the same. */
const DISTANCE_SLACK = 40;

/** All that a bot knows when it decides on its buttons. */
export interface Situation {
  scene: Scene;
  self: ShipView;
  line: LineOfFire;
  target: Target | undefined;
  /** Its weapon can hit `target` from here. */
  hasShot: boolean;
  /** How much of a target's movement it allows for, and how far its aim is off. */
  lead: number;
  aimError: number;
  /** The first hit that its course does not avoid. */
  hit: ComingHit | undefined;
  /** The escape that it has just chosen. */
  leap: Leap | undefined;
  /** Whether it could stand there unharmed, and without leaving an urgent goal. False except when it picks a course. */
  canStandAt(spot: Point): boolean;
}

/** The wish to cast something, with as much of the aim as that needs. */
export interface Intent {
  aim?: number | undefined;
  aimDistance?: number | undefined;
  ally?: number | undefined;
  /** An `aim` that is off by this many radians will do. */
  slack?: number;
}

export const UNAIMED: Intent = {};

export function facing(self: ShipView, spot: Circle, aimError = 0): Intent {
  return { aim: angleTo(self, spot) + aimError, slack: atan2(spot.radius, distance(self, spot)) };
}

export function pointingAt(self: ShipView, spot: Circle, aimError = 0): Intent {
  // A distance of 0 would mean none, and so the full range.
  return { ...facing(self, spot, aimError), aimDistance: Math.max(1, distance(self, spot)) };
}

/** One aim that serves both, or undefined if they conflict. Where they differ a little, the first wins. */
export function combined(first: Intent, second: Intent): Intent | undefined {
  if (first === UNAIMED) return second;
  const { aim = second.aim ?? 0, aimDistance = second.aimDistance ?? 0, ally = second.ally } = first;
  const agrees =
    Math.abs(turnBetween(aim, second.aim ?? aim)) <= (second.slack ?? 0) &&
    Math.abs(aimDistance - (second.aimDistance ?? aimDistance)) <= DISTANCE_SLACK &&
    ally === (second.ally ?? ally);
  return agrees
    ? { aim: first.aim ?? second.aim, aimDistance: first.aimDistance ?? second.aimDistance, ally }
    : undefined;
}
