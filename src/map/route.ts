import { type Circle, distance, type Point, toTicks, type Walls } from "../motion/index.ts";
import type { Layout } from "./layout.ts";
import { findPath } from "./paths.ts";
import { SMALLEST_RADIUS } from "./samples.ts";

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
const GOAL_DRIFT = 0.3;
const MAX_AGE_TICKS = toTicks(5);

/**
 * One body's way round the walls, for enemies, pets and bots alike. Where it cannot get to its goal, as across a pit or
 * down a passage too narrow for it, it goes the way that a small flyer would, for as far as it gets.
 */
export class Route {
  #layout: Layout | undefined;
  /** Unset if there is no way. */
  #path: Point[] | undefined;
  /** The point of it that the body heads for. */
  #next = 0;
  /** Whom the path was found for. */
  #radius = 0;
  #flies = false;
  #goal: Point = { x: 0, y: 0 };
  #searchTick = 0;

  /** Nothing if there is no way, as through a closed door. */
  next(layout: Layout, body: Circle, flies: boolean, goal: Point, tick: number, limit?: SearchLimit): Leg | undefined {
    const { walls } = layout;
    const here = { x: body.x, y: body.y, radius: body.radius };
    const gap = distance(here, goal);
    const met = walls.sweep(here.x, here.y, goal.x, goal.y, here.radius, flies);
    // A goal may be nearer to a wall than the body can get.
    if (!met || ((1 - met.contact) * gap <= here.radius && walls.isClear(here, goal, 1, flies))) {
      this.#layout = undefined;
      return { to: goal, isDetour: false };
    }
    const isStale = layout !== this.#layout || tick < this.#searchTick;
    const isLost = isStale || (this.#path !== undefined && !this.#advance(walls, here));
    const age = tick - this.#searchTick;
    const isOld = age >= MAX_AGE_TICKS || (age >= KEEP_TICKS && distance(goal, this.#goal) > GOAL_DRIFT * gap);
    if ((isLost || isOld) && (limit?.(isLost || !this.#path) ?? true)) this.#search(layout, here, flies, goal, tick);
    else if (isLost) return undefined;
    const to = this.#path?.[this.#next];
    return to && { to, isDetour: true };
  }

  #search(layout: Layout, body: Circle, flies: boolean, goal: Point, tick: number): void {
    const own = findPath(layout, body, goal, body.radius, flies);
    this.#path = own ?? findPath(layout, body, goal, 0, true);
    this.#radius = own ? body.radius : Math.min(body.radius, SMALLEST_RADIUS);
    this.#flies = flies || !own;
    this.#next = 0;
    this.#layout = layout;
    this.#goal = { x: goal.x, y: goal.y };
    this.#searchTick = tick;
    if (this.#path) this.#advance(layout.walls, body);
  }

  /** Moves on to a further point that it can get straight to. Returns whether it is still on its path. */
  #advance(walls: Walls, body: Circle): boolean {
    const path = this.#path as Point[];
    const [first, last] = [this.#next, path.length - 1];
    const isClear = (index: number, radius: number): boolean =>
      walls.isClear(body, path[index] as Point, radius, this.#flies);
    const isNear = (): boolean => distance(body, path[this.#next] as Point) <= Math.max(SMALLEST_RADIUS, body.radius);
    for (let stride = 2; this.#next < last && isClear(Math.min(last, this.#next + stride), this.#radius); stride *= 2)
      this.#next = Math.min(last, this.#next + stride);
    // At a corner it need not be exact: it slides round what it only brushes.
    while (this.#next < last && isNear() && isClear(this.#next + 1, 1)) this.#next++;
    return !(this.#next === last && isNear()) && (this.#next > first || isClear(first, 1));
  }
}
