import { type Box, magnitude, type Point } from "../motion/index.ts";
import { fitNear, fits } from "./fit.ts";
import { boxOf } from "./geometry.ts";
import type { Layout } from "./layout.ts";
import { type Border, type Mesh, meshOf, triangleOf } from "./mesh.ts";
import { SMALLEST_RADIUS } from "./samples.ts";

/** The mesh only stands in for the walls, so the spot that it offers may not do. */
const MAX_TRIES = 32;

/** All that can be got to from some points. What lies inside a wall, or in the void behind one, is no part of it. */
export class Floor {
  readonly #layout: Layout;
  readonly #reach: Layout;
  readonly #flies: boolean;
  readonly #mesh: Mesh;
  readonly #enclosures: Int32Array;
  readonly #own: ReadonlySet<number | undefined>;

  /** `reach` has the doors as they count for getting about, and `layout` as a body must keep clear of them. */
  constructor(layout: Layout, from: readonly Point[], flies: boolean, reach: Layout = layout) {
    this.#layout = layout;
    this.#reach = reach;
    this.#flies = flies;
    this.#mesh = meshOf(reach, flies);
    this.#enclosures = this.#mesh.enclosuresFor(0);
    this.#own = new Set(from.flatMap((point) => this.#enclosureAt(point) ?? []));
  }

  get isEmpty(): boolean {
    return this.#own.size === 0;
  }

  /** The closed doors that it ends at. */
  get doors(): number[] {
    return [...new Set(this.#borders().flatMap(({ doors }) => [...doors]))].sort((a, b) => a - b);
  }

  box(): Box {
    return boxOf(this.#borders().flatMap(({ minX, minY, maxX, maxY }) => [minX, minY, maxX, maxY]));
  }

  /** Whether a point is joined to it, however near to a wall. */
  reaches(point: Point): boolean {
    return this.#own.has(this.#enclosureAt(point));
  }

  /** Whether a circle stands on it, clear of the walls. */
  holds(point: Point, radius: number): boolean {
    const isClear = fits(this.#layout.walls, point, Math.max(1, radius), this.#flies);
    return isClear && !this.#layout.isInDoor(point, 0, this.#flies) && this.reaches(point);
  }

  /** About the nearest spot on it where a circle fits. Nothing if there is none. */
  nearest(point: Point, exactRadius: number): Point | undefined {
    if (this.holds(point, exactRadius)) return point;
    const [{ walls }, radius] = [this.#layout, Math.max(1, exactRadius)];
    const fitted = (spot: Point): Point | undefined => {
      const beside = fitNear(walls, spot, radius, this.#flies);
      return beside && this.holds(beside, radius) ? beside : undefined;
    };
    let start = fitted(point);
    if (start) return start;
    for (const spot of this.#spotsNear(point, radius)) start ??= fitted(spot);
    if (!start) return undefined;
    // It ends a little clear of the wall, so that its place can be rounded.
    const end = walls.slideTo(start, point, radius + 1, this.#flies);
    return this.holds(end, radius) ? end : start;
  }

  #enclosureAt(point: Point): number | undefined {
    const roomy = fitNear(this.#reach.walls, point, SMALLEST_RADIUS, this.#flies) ?? point;
    return this.#enclosures[this.#mesh.triangleAt(roomy)];
  }

  #borders(): Border[] {
    return Array.from(this.#own, (enclosure) => this.#mesh.borderOf(enclosure as number));
  }

  /** Nearest first. A circle fits inside a triangle's circle, against any of its corners. */
  #spotsNear({ x, y }: Point, radius: number): Point[] {
    const mesh = meshOf(this.#layout, this.#flies);
    const best: (Point & { gap: number })[] = [];
    let worst = Number.POSITIVE_INFINITY;
    for (let edge = 0; edge < 3 * mesh.triangleCount; edge++) {
      const inset = mesh.wall(edge).radius + radius + 1;
      if (magnitude(mesh.x(edge) - x, mesh.y(edge) - y) - inset >= worst) continue;
      const circle = mesh.circleOf(triangleOf(edge));
      if (!(circle.radius >= inset)) continue;
      const spotX = mesh.x(edge) + ((circle.x - mesh.x(edge)) * inset) / circle.radius;
      const spotY = mesh.y(edge) + ((circle.y - mesh.y(edge)) * inset) / circle.radius;
      const spot = { x: spotX, y: spotY, gap: magnitude(spotX - x, spotY - y) };
      if (spot.gap >= worst || !this.#own.has(this.#enclosures[this.#mesh.triangleAt(spot)])) continue;
      if (this.#layout.isInDoor(spot, 0, this.#flies)) continue;
      best.splice(best.findLastIndex(({ gap }) => gap <= spot.gap) + 1, 0, spot);
      if (best.length > MAX_TRIES) worst = (best.pop() as (typeof best)[number]).gap;
    }
    return best;
  }
}
