import type { Route } from "../../map/index.ts";
import {
  angleTo,
  atan2,
  type Circle,
  distance,
  nearestInside,
  type Point,
  pointAt,
  turnBetween,
} from "../../motion/index.ts";
import type { Scene, ShipView } from "../../view/index.ts";
import { weaponRange } from "../queries/kit.ts";
import { beforeWall, routed } from "../queries/walls.ts";
import { crosses, type LineOfFire, type Target } from "../targeting/line-of-fire.ts";
import { type Constraint, constraintsOn } from "./constraints.ts";
import type { Goal } from "./goal.ts";

/** The same as for a zone that must be stood in and is about to land. */
export const ADVICE_URGENCY = 6;
const OPTIONAL_URGENCY = 2;

// The cost of a candidate spot, for each unit of distance. Each constraint adds its weight times its violation.
const TRAVEL_COST = 0.1;
const STRAY_COST = 0.15;
const CORNERED_COST = 1;
const NO_SHOT_COST = 60;
/** One that only has to keep away leaves this much room behind it, or it would back into a corner. */
const RETREAT_ROOM = 350;
/** It passes an obstacle with this much to spare. */
const CLEARANCE = 10;

/** Moves a bot's usual goal to satisfy its advice, and returns the next waypoint round whatever is in the way. */
export function advisedGoal(
  scene: Scene,
  self: ShipView,
  usual: Goal,
  pursued: Target | undefined,
  line: LineOfFire,
  route: Route,
): Goal {
  if (line.obstacles.length === 0 && !scene.advice?.length && !scene.zones.some(({ needsSight }) => needsSight))
    return routed(scene, self, usual, route);
  const constraints = constraintsOn(scene, self);
  const pulls = constraints.filter(({ forbids }) => !forbids);
  const hasShot = (spot: Point): boolean =>
    !pursued || (distance(spot, pursued) - pursued.radius <= weaponRange(self) && line.isClear(spot, pursued));
  const wallGap = (spot: Point): number => distance(spot, nearestInside(scene.bounds, spot.x, spot.y, RETREAT_ROOM));
  const costOf = (spot: Point): number =>
    constraints.reduce((sum, { weight, violation }) => sum + weight * violation(spot), 0) +
    TRAVEL_COST * distance(self, spot) +
    (pulls.length === 0 ? STRAY_COST * distance(usual, spot) + CORNERED_COST * wallGap(spot) : 0) +
    (hasShot(spot) ? 0 : NO_SHOT_COST);

  let goal = usual;
  if (totalViolation(constraints, usual) > 0) {
    // It goes round a wall to reach a place, but not to get away from one.
    const offered = constraints.flatMap(({ spots, forbids }) =>
      forbids ? spots.map((spot) => beforeWall(scene, self, spot, self.radius)) : spots,
    );
    const spots = [self, ...offered].map((spot) => reachable(scene, self, spot));
    const costs = spots.map(costOf);
    const { x, y } = spots[costs.indexOf(Math.min(...costs))] as Point;
    goal = { x, y, slack: 0, urgency: 1 };
  }
  const unmet = constraints.filter(({ violation }) => violation(self) > 0);
  if (unmet.length > 0) {
    const urgency = unmet.some(({ weight }) => weight > 1) ? ADVICE_URGENCY : OPTIONAL_URGENCY;
    goal = { ...goal, slack: 0, urgency: Math.max(goal.urgency, urgency) };
  }
  const circles = scene.obstacles.map(({ x, y, radius }) => ({ x, y, radius: radius + self.radius }));
  for (const { forbids } of constraints) if (forbids) circles.push(forbids);
  // Unmet constraints are left to the goal, since the straight way to them may be blocked.
  const kept = constraints.filter((constraint) => constraint.forbids || !unmet.includes(constraint));
  const next = routed(scene, self, goal, route);
  return { ...next, ...wayRound(self, next, circles), violation: (spot) => totalViolation(kept, spot) };
}

function totalViolation(constraints: readonly Constraint[], spot: Point): number {
  return constraints.reduce((sum, { violation }) => sum + violation(spot), 0);
}

function reachable({ obstacles, bounds }: Scene, { radius }: ShipView, spot: Point): Point {
  const over = obstacles.find((obstacle) => distance(obstacle, spot) < obstacle.radius + radius - 1);
  const { x, y } = over ? pointAt(over, angleTo(over, spot), over.radius + radius) : spot;
  return nearestInside(bounds, x, y, radius);
}

/** The goal itself, or a point as far off along the edge of the first circle that is in the way. */
function wayRound(self: Point, goal: Point, circles: readonly Circle[]): Point {
  const [first] = circles
    .filter((circle) => {
      const inner = Math.min(circle.radius, distance(self, circle), distance(goal, circle)) - CLEARANCE;
      return inner > 0 && distance(goal, circle) >= circle.radius - 1 && crosses(self, goal, circle, inner);
    })
    .sort((a, b) => distance(self, a) - a.radius - (distance(self, b) - b.radius));
  if (!first) return { x: goal.x, y: goal.y };
  const [gap, radius, bearing] = [distance(self, first), first.radius + CLEARANCE, angleTo(self, first)];
  const aside = atan2(radius, Math.sqrt(Math.max(0, gap * gap - radius * radius)));
  const side = turnBetween(bearing, angleTo(self, goal)) < 0 ? -1 : 1;
  return pointAt(self, bearing + side * aside, distance(self, goal));
}
