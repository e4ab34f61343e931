import { magnitude, type Point, type Walls } from "../motion/index.ts";
import { CheapestFirst } from "./queue.ts";
import type { Link, Waypoint, Waypoints } from "./waypoints.ts";

/** All the waypoints that can be got to from one another. Only its contents mean anything, and not their order. */
export interface Enclosure {
  readonly waypoints: readonly Waypoint[];
  /** The closed doors that it ends at. */
  readonly doors: ReadonlySet<number>;
}

interface Visit {
  readonly at: Waypoint;
  readonly before: Visit | undefined;
  readonly travelled: number;
  readonly cost: number;
}

/** Overrating what is left makes a search head for its goal. A path may be this many times as long as the shortest. */
const HASTE = 1.2;

/** Paths for bodies of one size, with the doors one way. It remembers what it has found, and no answer depends on that. */
export class PathGraph {
  readonly walls: Walls;
  readonly waypoints: Waypoints;
  readonly #enclosures = new Map<Waypoint, Enclosure>();

  constructor(walls: Walls, waypoints: Waypoints) {
    this.walls = walls;
    this.waypoints = waypoints;
  }

  isClear(from: Point, to: Point): boolean {
    return this.walls.isClear(from, to, this.waypoints.radius, this.waypoints.flies);
  }

  /** The waypoints between two points, by A*. Nothing if there is no way. */
  find(from: Point, to: Point): Point[] | undefined {
    if (this.isClear(from, to)) return [];
    const starts = this.waypoints.near(from);
    if (this.#enclosures.size > 0 && this.#areKnownApart(from, starts, to)) return undefined;
    const queue = new CheapestFirst<Visit>();
    const shortest = new Map<Waypoint, number>();
    const visit = (at: Waypoint, before: Visit | undefined, travelled: number): void =>
      queue.push({ at, before, travelled, cost: travelled + HASTE * magnitude(to.x - at.x, to.y - at.y) });
    for (const at of starts) visit(at, undefined, magnitude(at.x - from.x, at.y - from.y));

    for (let next = queue.pop(); next; next = queue.pop()) {
      const { at, before, travelled } = next;
      // The way to a start is tested only now, since most are never needed.
      if (shortest.get(at) === DONE || (!before && !this.isClear(from, at))) continue;
      shortest.set(at, DONE);
      if (this.#leadsTo(at, to)) return pathTo(next);
      for (const link of this.waypoints.linksOf(at)) {
        const length = travelled + link.length;
        if (length >= (shortest.get(link.to) ?? Number.POSITIVE_INFINITY) || !this.#isOpen(link)) continue;
        shortest.set(link.to, length);
        visit(link.to, next, length);
      }
    }
    // So that the next search from in here need not try everything.
    for (const at of shortest.keys()) this.enclosureOf(at);
    return undefined;
  }

  /** That of the nearest waypoint that it can get straight to. */
  enclosureAt(point: Point): Enclosure | undefined {
    const nearest = byDistance(this.waypoints.near(point), point).find((one) => this.isClear(point, one));
    return nearest && this.enclosureOf(nearest);
  }

  enclosureOf(first: Waypoint): Enclosure {
    const known = this.#enclosures.get(first);
    if (known) return known;
    const enclosure = { waypoints: [first], doors: new Set<number>() };
    this.#enclosures.set(first, enclosure);
    // A list that grows while it is walked is a queue.
    for (const at of enclosure.waypoints) {
      for (const link of this.waypoints.linksOf(at)) {
        if (!this.#isOpen(link)) for (const door of link.doors) enclosure.doors.add(door);
        else if (!this.#enclosures.has(link.to)) {
          this.#enclosures.set(link.to, enclosure);
          enclosure.waypoints.push(link.to);
        }
      }
    }
    for (const door of enclosure.doors) if (this.walls.open[door]) enclosure.doors.delete(door);
    return enclosure;
  }

  /** For an enclosure of this graph's. */
  isIn(waypoint: Waypoint, enclosures: readonly Enclosure[]): boolean {
    return enclosures.includes(this.#enclosures.get(waypoint) as Enclosure);
  }

  #isOpen({ doors }: Link): boolean {
    for (const door of doors) if (!this.walls.open[door]) return false;
    return true;
  }

  #leadsTo(at: Waypoint, to: Point): boolean {
    return magnitude(to.x - at.x, to.y - at.y) <= this.waypoints.reach && this.isClear(at, to);
  }

  #areKnownApart(from: Point, starts: readonly Waypoint[], to: Point): boolean {
    const around = new Set<Enclosure | undefined>();
    for (const start of starts) {
      const enclosure = this.#enclosures.get(start);
      if (around.has(enclosure) || !this.isClear(from, start)) continue;
      if (!enclosure) return false;
      around.add(enclosure);
    }
    return !this.waypoints.near(to).some((end) => around.has(this.#enclosures.get(end)) && this.#leadsTo(end, to));
  }
}

const DONE = -1;

export function byDistance<T extends Point>(points: readonly T[], { x, y }: Point): T[] {
  const ranked = points.map((point) => ({ point, gap: magnitude(point.x - x, point.y - y) }));
  return ranked.sort((a, b) => a.gap - b.gap).map(({ point }) => point);
}

function pathTo(last: Visit): Point[] {
  const path: Point[] = [];
  for (let visit: Visit | undefined = last; visit; visit = visit.before) path.push(visit.at);
  return path.reverse();
}
