import { type Circle, distance, type Point, toTicks } from "../motion/index.ts";
import { fitNear } from "./fit.ts";
import { type Layout, SMALLEST_RADIUS } from "./layout.ts";
import type { PathGraph } from "./path-graph.ts";

/** The next stretch of a body's way. */
export interface Leg {
  to: Point;
  /** There is a turn at its end, which must not be overshot. */
  isDetour: boolean;
}

/** Asked before each search, since a tick has only so many. One that `isUrgent` has no older path to go on with. */
export type SearchLimit = (isUrgent: boolean) => boolean;

/** A path is kept for at least this long, and after that until its goal has moved by this share of the distance to it. */
const KEEP_TICKS = toTicks(1);
const GOAL_DRIFT = 0.25;
const MAX_AGE_TICKS = toTicks(5);
const LOOK_AHEAD = 3;

/**
 * One body's way round the walls, for enemies, pets and bots alike. Where it cannot get to its goal, as across a pit or
 * down a passage too narrow for it, it goes the way that a bullet could be carried, for as far as it gets.
 */
export class Route {
  #layout: Layout | undefined;
  #graph: PathGraph | undefined;
  /** The next is last. Unset if there is no way. */
  #ahead: Point[] | undefined;
  #goal: Point = { x: 0, y: 0 };
  #searchTick = 0;

  /** Nothing if there is no way, as through a closed door. */
  next(layout: Layout, body: Circle, flies: boolean, goal: Point, tick: number, limit?: SearchLimit): Leg | undefined {
    const { walls } = layout;
    const met = walls.sweep(body.x, body.y, goal.x, goal.y, body.radius, flies);
    // A goal may be nearer to a wall than the body can get.
    const isAsNearAsItGets = (contact: number): boolean =>
      (1 - contact) * distance(body, goal) <= body.radius && walls.isClear(body, goal, 1, flies);
    if (!met || isAsNearAsItGets(met.contact)) {
      this.#layout = undefined;
      return { to: goal, isDetour: false };
    }
    const isStale = layout !== this.#layout || tick < this.#searchTick;
    const isLost = isStale || !this.#advance(body);
    const age = tick - this.#searchTick;
    const hasGoalMoved = distance(goal, this.#goal) > GOAL_DRIFT * distance(body, goal);
    const isDue = isStale || age >= MAX_AGE_TICKS || (age >= KEEP_TICKS && hasGoalMoved) || (isLost && this.#ahead);
    if (isDue && (limit?.(isLost) ?? true)) this.#search(layout, body, flies, goal, tick);
    else if (isLost) return undefined;
    const to = this.#ahead?.at(-1);
    return this.#ahead && { to: to ?? goal, isDetour: to !== undefined };
  }

  #search(layout: Layout, body: Circle, flies: boolean, goal: Point, tick: number): void {
    const bullets = layout.graphFor(Math.min(body.radius, SMALLEST_RADIUS), true);
    const pathIn = (graph: PathGraph): Point[] | undefined => {
      const end = fitNear(layout.walls, goal, graph.waypoints.radius, graph.waypoints.flies);
      const path = end && graph.find(body, end);
      this.#graph = graph;
      return path && end && [...path, { x: end.x, y: end.y }].reverse();
    };
    // Most that cannot get through are behind a closed door, which takes no search to tell.
    const [here, there] = [bullets.enclosureAt(body), bullets.enclosureAt(goal)];
    const isShutOut = here && there && here !== there;
    this.#ahead = isShutOut ? undefined : (pathIn(layout.graphFor(body.radius, flies)) ?? pathIn(bullets));
    this.#layout = layout;
    this.#goal = { x: goal.x, y: goal.y };
    this.#searchTick = tick;
    this.#advance(body);
  }

  /** Drops the waypoints that it can do without. Returns whether it is still on its path. */
  #advance(body: Circle): boolean {
    const [ahead, graph] = [this.#ahead, this.#graph];
    if (!ahead || !graph) return false;
    const { radius, flies } = graph.waypoints;
    // Close to a corner it need not be exact: it slides round what it only brushes.
    const brushes = (to: Point): boolean => graph.walls.isClear(body, to, radius / 2, flies);
    for (let dropped = 0; dropped < LOOK_AHEAD && ahead.length > 1; dropped++) {
      const [after, next] = ahead.slice(-2) as [Point, Point];
      if (!(distance(body, next) <= 2 * body.radius ? brushes(after) : graph.isClear(body, after))) break;
      ahead.pop();
    }
    const next = ahead.at(-1) as Point;
    const isAtEnd = ahead.length === 1 && distance(body, next) <= body.radius;
    return !isAtEnd && graph.walls.isClear(body, next, 1, flies);
  }
}
