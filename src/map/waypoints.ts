import { contactWith, MISS, magnitude, type Point, type Segment, type Walls } from "../motion/index.ts";
import { fits } from "./fit.ts";
import type { MapGeometry } from "./geometry.ts";

/** A spot where a body fits while all doors are open. */
export interface Waypoint extends Point {
  /** Worked out when a search first gets here. */
  links: readonly Link[] | undefined;
}

/** A straight way to another waypoint, which has the same link back. */
export interface Link {
  readonly to: Waypoint;
  readonly length: number;
  /** Those that must be open for it. */
  readonly doors: readonly number[];
}

/** Between a body on a waypoint and the wall beside it. */
const MARGIN = 1.5;
const MIN_SPACING = 192;
/** A little over the diagonal of the lattice. */
const LINK_PER_SPACING = 1.45;
/** Half of an octagon round a wall's end, as shares of its inner radius: beyond the end, and to the side. */
const END_OFFSETS = [
  [Math.SQRT2 - 1, 1],
  [1, Math.SQRT2 - 1],
] as const;
const NO_DOORS: readonly number[] = [];

/**
 * The spots that paths for bodies of one size go by: round the end of each wall, along both its sides, and on a lattice.
 * Each is linked to those nearby that it can get straight to. They are made a block at a time, as searches need them,
 * and never differ for it.
 */
export class Waypoints {
  readonly radius: number;
  readonly flies: boolean;
  readonly spacing: number;
  /** No link is longer. */
  readonly reach: number;
  readonly #geometry: MapGeometry;
  readonly #open: Walls;
  readonly #closed: Walls;
  readonly #blocks = new Map<number, readonly Waypoint[]>();

  /** `open` and `closed` are the map's walls with all its doors so. */
  constructor(geometry: MapGeometry, open: Walls, closed: Walls, radius: number, flies: boolean) {
    this.radius = radius;
    this.flies = flies;
    this.spacing = Math.max(MIN_SPACING, 1.5 * radius);
    this.reach = LINK_PER_SPACING * this.spacing;
    this.#geometry = geometry;
    this.#open = open;
    this.#closed = closed;
  }

  /** Those within a distance of a point, always in the same order. */
  near({ x, y }: Point, reach = this.reach): Waypoint[] {
    const { halfWidth, halfHeight } = this.#geometry;
    const blockOf = (at: number, half: number): number =>
      Math.floor(Math.max(-half, Math.min(half, at)) / this.spacing);
    const found: Waypoint[] = [];
    for (let row = blockOf(y - reach, halfHeight); row <= blockOf(y + reach, halfHeight); row++) {
      for (let column = blockOf(x - reach, halfWidth); column <= blockOf(x + reach, halfWidth); column++) {
        for (const one of this.#block(column, row)) if (magnitude(one.x - x, one.y - y) <= reach) found.push(one);
      }
    }
    return found;
  }

  linksOf(from: Waypoint): readonly Link[] {
    if (from.links) return from.links;
    const doors = this.#closed.open.length === 0 ? [] : this.#doorsNear(from);
    const links: Link[] = [];
    for (const to of this.near(from)) {
      const link = to.links ? linkBack(from, to) : this.#link(from, to, doors);
      if (link) links.push(link);
    }
    from.links = links;
    return links;
  }

  #doorsNear({ x, y }: Point): Segment[] {
    return this.#closed.near(x, y, this.reach + this.radius, this.flies).filter(({ door }) => door >= 0);
  }

  #link(from: Waypoint, to: Waypoint, doorsNear: readonly Segment[]): Link | undefined {
    // Always tested from the same end, or rounding could decide by which of the two a search came to first.
    const isInOrder = from.x < to.x || (from.x === to.x && from.y < to.y);
    const [a, b] = isInOrder ? [from, to] : [to, from];
    if (from === to || !this.#open.isClear(a, b, this.radius, this.flies)) return undefined;
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const inTheWay = doorsNear.filter(
      (wall) =>
        contactWith(wall, a.x, a.y, dx, dy, this.radius) !== MISS ||
        contactWith(wall, b.x, b.y, -dx, -dy, this.radius) !== MISS,
    );
    return { to, length: magnitude(dx, dy), doors: inTheWay.length > 0 ? inTheWay.map(({ door }) => door) : NO_DOORS };
  }

  #block(column: number, row: number): readonly Waypoint[] {
    const key = column * 1024 + row;
    const block = this.#blocks.get(key) ?? this.#makeBlock(column, row);
    this.#blocks.set(key, block);
    return block;
  }

  #makeBlock(column: number, row: number): Waypoint[] {
    const { spacing, radius, flies } = this;
    const { halfWidth, halfHeight } = this.#geometry;
    const middle = { x: (column + 0.5) * spacing, y: (row + 0.5) * spacing };
    const walls = this.#closed.near(middle.x, middle.y, spacing / 2 + 2 * (radius + MARGIN), flies);
    const block: Waypoint[] = [];
    for (const { x, y } of [middle, ...walls.flatMap((wall) => spotsAround(wall, radius + MARGIN, spacing))]) {
      if (Math.floor(x / spacing) !== column || Math.floor(y / spacing) !== row) continue;
      if (Math.abs(x) > halfWidth || Math.abs(y) > halfHeight) continue;
      const isNew = block.every((other) => magnitude(other.x - x, other.y - y) > 1);
      if (isNew && fits(this.#open, { x, y }, radius, flies, 0)) block.push({ x, y, links: undefined });
    }
    return block;
  }
}

function linkBack(from: Waypoint, to: Waypoint): Link | undefined {
  const link = to.links?.find((other) => other.to === from);
  return link && { to, length: link.length, doors: link.doors };
}

function spotsAround({ x1, y1, x2, y2, radius }: Segment, clearance: number, spacing: number): Point[] {
  const offset = radius + clearance;
  const length = magnitude(x2 - x1, y2 - y1);
  const [unitX, unitY] = length === 0 ? [1, 0] : [(x2 - x1) / length, (y2 - y1) / length];
  const count = length < 2 * offset ? 0 : Math.ceil(length / spacing);
  const spots: Point[] = [];
  for (const side of [-offset, offset]) {
    const add = (along: number, aside: number): void => {
      spots.push({ x: x1 + unitX * along - unitY * aside, y: y1 + unitY * along + unitX * aside });
    };
    for (const [beyond, aside] of END_OFFSETS) {
      add(-beyond * offset, aside * side);
      add(length + beyond * offset, aside * side);
    }
    for (let index = 0; index < count; index++) add((length * (index + 0.5)) / count, side);
  }
  return spots;
}
