import { Floor, type Route } from "../../map/index.ts";
import { distance, type Point } from "../../motion/index.ts";
import { layoutIn, type Scene, type ShipView, wallsIn } from "../../view/index.ts";
import type { Goal } from "../goals/goal.ts";

// What a map's walls mean to a bot. Without a map, each of these changes nothing.

/** The goal itself, or the next corner on the way to it. With no way there, it stays where it is. */
export function routed(scene: Scene, self: ShipView, goal: Goal, route: Route): Goal {
  const layout = layoutIn(scene);
  if (!layout || distance(self, goal) <= goal.slack) return goal;
  const leg = route.next(layout, self, false, goal, scene.tick);
  if (!leg) return { ...goal, x: self.x, y: self.y };
  return leg.isDetour ? { ...goal, x: leg.to.x, y: leg.to.y, slack: 0, isExact: true } : goal;
}

/** Where a ship would end that went straight from one point to another. */
export function beforeWall(scene: Scene, from: Point, to: Point, radius: number): Point {
  return wallsIn(scene)?.stop(from, to, radius, false) ?? to;
}

export function isBehindWall(scene: Scene, from: Point, to: Point): boolean {
  return wallsIn(scene)?.blocksSight(from, to) === true;
}

/** Whether closed doors keep two points apart, so that not even a shot could get from one to the other. */
export function isShutOff(scene: Scene, from: Point, to: Point): boolean {
  const layout = layoutIn(scene);
  return layout !== undefined && !new Floor(layout, [from], true).reaches(to);
}
