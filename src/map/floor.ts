import { type Box, distance, type Point } from "../motion/index.ts";
import { fitNear, fits } from "./fit.ts";
import { type Layout, SMALLEST_RADIUS } from "./layout.ts";
import { byDistance, type Enclosure, type PathGraph } from "./path-graph.ts";
import type { Waypoint, Waypoints } from "./waypoints.ts";

/** Further than any two points of the world are apart. */
const EVERYWHERE = 24_000;
const MAX_TRIES = 16;
/** Sizes are rounded up to this, so that a map keeps waypoints for only a few. */
const SIZE_STEP = 8;

/** All that can be got to from some points. What lies inside a wall, or in the void behind one, is no part of it. */
export class Floor {
  readonly #layout: Layout;
  readonly #graph: PathGraph;
  readonly #enclosures: Enclosure[];

  /** `reach` has the doors as they count for getting about, and `layout` as a body must keep clear of them. */
  constructor(layout: Layout, from: readonly Point[], flies: boolean, reach: Layout = layout) {
    this.#layout = layout;
    this.#graph = reach.graphFor(SMALLEST_RADIUS, flies);
    this.#enclosures = [...new Set(from.flatMap((point) => this.#graph.enclosureAt(point) ?? []))];
  }

  get isEmpty(): boolean {
    return this.#enclosures.length === 0;
  }

  /** The closed doors that it ends at. */
  get doors(): number[] {
    return [...new Set(this.#enclosures.flatMap(({ doors }) => [...doors]))].sort((a, b) => a - b);
  }

  /** The box round it, to within a few units. */
  box(): Box {
    const box = { minX: EVERYWHERE, minY: EVERYWHERE, maxX: -EVERYWHERE, maxY: -EVERYWHERE };
    for (const { x, y } of this.#enclosures.flatMap(({ waypoints }) => waypoints)) {
      box.minX = Math.min(box.minX, Math.floor(x - SMALLEST_RADIUS - 1));
      box.minY = Math.min(box.minY, Math.floor(y - SMALLEST_RADIUS - 1));
      box.maxX = Math.max(box.maxX, Math.ceil(x + SMALLEST_RADIUS + 1));
      box.maxY = Math.max(box.maxY, Math.ceil(y + SMALLEST_RADIUS + 1));
    }
    return box;
  }

  /** Whether a circle stands on it, clear of the walls. */
  holds(point: Point, radius: number): boolean {
    const graph = this.#graph;
    const { flies } = graph.waypoints;
    if (!fits(this.#layout.walls, point, Math.max(1, radius), flies)) return false;
    if (this.#layout.isInDoor(point, 0, flies)) return false;
    return graph.waypoints.near(point).some((one) => graph.isIn(one, this.#enclosures) && graph.isClear(point, one));
  }

  /** About the nearest spot on it where a circle fits. Nothing if there is none. */
  nearest(point: Point, exactRadius: number): Point | undefined {
    if (this.holds(point, exactRadius)) return point;
    const [graph, { walls }, radius] = [this.#graph, this.#layout, Math.max(1, exactRadius)];
    const { flies } = graph.waypoints;
    const fitted = (spot: Point): Point | undefined => {
      const beside = fitNear(walls, spot, radius, flies);
      return beside && this.holds(beside, radius) ? beside : undefined;
    };
    const own = (one: Waypoint): boolean => graph.isIn(one, this.#enclosures);
    // A large body may fit nowhere near. The waypoints for its size are where it does.
    const roomy = (): Waypoints => this.#layout.graphFor(SIZE_STEP * Math.ceil(radius / SIZE_STEP), flies).waypoints;
    const start =
      fitted(point) ??
      firstOutwards(graph.waypoints, point, own, fitted, MAX_TRIES) ??
      firstOutwards(roomy(), point, () => true, fitted, Number.POSITIVE_INFINITY);
    if (!start) return undefined;
    const body = { x: point.x, y: point.y, vx: 0, vy: 0 };
    // It ends a little clear of the wall, so that its place can be rounded.
    if (fits(walls, start, radius + 1, flies)) walls.slide(body, start.x, start.y, radius + 1, flies);
    else Object.assign(body, { x: start.x, y: start.y });
    return { x: body.x, y: body.y };
  }
}

function firstOutwards(
  waypoints: Waypoints,
  from: Point,
  isWanted: (waypoint: Waypoint) => boolean,
  attempt: (waypoint: Waypoint) => Point | undefined,
  tries: number,
): Point | undefined {
  let triesLeft = tries;
  for (let inner = -1, outer = waypoints.reach; inner < EVERYWHERE; inner = outer, outer *= 2) {
    const ring = waypoints.near(from, outer).filter((one) => isWanted(one) && distance(from, one) > inner);
    for (const waypoint of byDistance(ring, from)) {
      const found = attempt(waypoint);
      if (found || --triesLeft === 0) return found;
    }
  }
  return undefined;
}
