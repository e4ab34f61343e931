import Delaunator from "delaunator";
import { type Box, type Circle, clamp, magnitude, normalAt, type Point, type Segment } from "../motion/index.ts";
import { boxOf, isInMap, type MapGeometry } from "./geometry.ts";
import type { Layout } from "./layout.ts";
import { SAMPLE_SPACING, type Samples, SMALLEST_RADIUS, sampleWalls } from "./samples.ts";

const HINT_CELL_SIZE = 128;
/** No walk to a point is longer, short of rounding that sends it in a circle. */
const MAX_WALK = 10_000;

/** The box round an enclosure, and the closed doors that it ends at. */
export interface Border extends Box {
  doors: Set<number>;
}

/**
 * A navigation mesh for bodies of every size: the Delaunay triangles of points along the walls. A circle can get from a
 * triangle to the next just if it fits through the edge between them.
 *
 * Triangle `t` has the edges `3t`, `3t + 1` and `3t + 2`. Each runs from its own corner to that of the next.
 */
export class Mesh {
  readonly triangleCount: number;
  /** By edge: the same edge of the next triangle or -1, and the widest body that passes. */
  readonly twins: Int32Array;
  readonly widths: Float32Array;
  readonly #corners: Uint32Array;
  readonly #samples: Samples;
  readonly #geometry: MapGeometry;
  /** For each cell of a grid, the triangle at its middle, for a walk to start from. */
  readonly #hints: Int32Array;
  readonly #columns: number;
  readonly #enclosures = new Map<number, Int32Array>();
  readonly #borders = new Map<number, Border>();

  constructor(segments: readonly Segment[], geometry: MapGeometry) {
    this.#samples = sampleWalls(segments, geometry);
    this.#geometry = geometry;
    const { triangles, halfedges } = new Delaunator(this.#samples.coordinates);
    this.triangleCount = triangles.length / 3;
    this.twins = halfedges;
    this.#corners = triangles;
    this.widths = new Float32Array(triangles.length);
    halfedges.forEach((twin, edge) => {
      if (twin > edge) this.widths[edge] = this.widths[twin] = this.#widthOf(edge);
    });
    this.#columns = Math.floor((2 * geometry.halfWidth) / HINT_CELL_SIZE) + 1;
    this.#hints = new Int32Array(this.#columns * (Math.floor((2 * geometry.halfHeight) / HINT_CELL_SIZE) + 1));
    this.#findHints();
  }

  x(edge: number): number {
    return this.#samples.coordinates[2 * (this.#corners[edge] as number)] as number;
  }

  y(edge: number): number {
    return this.#samples.coordinates[2 * (this.#corners[edge] as number) + 1] as number;
  }

  /** The wall that an edge starts on. */
  wall(edge: number): Segment {
    return this.#samples.walls[this.#corners[edge] as number] as Segment;
  }

  /** The triangle that a point is in, or -1 outside the map. */
  triangleAt(point: Point): number {
    if (!isInMap(this.#geometry, point)) return -1;
    const { x, y } = point;
    const { halfWidth, halfHeight } = this.#geometry;
    const cell =
      Math.floor((y + halfHeight) / HINT_CELL_SIZE) * this.#columns + Math.floor((x + halfWidth) / HINT_CELL_SIZE);
    return this.#walk(this.#hints[cell] as number, x, y);
  }

  /** The circle through a triangle's corners. No wall's sample is inside it. */
  circleOf(triangle: number): Circle {
    const [x, y] = [this.x(3 * triangle), this.y(3 * triangle)];
    const [bx, by] = [this.x(3 * triangle + 1) - x, this.y(3 * triangle + 1) - y];
    const [cx, cy] = [this.x(3 * triangle + 2) - x, this.y(3 * triangle + 2) - y];
    const [b, c, half] = [bx * bx + by * by, cx * cx + cy * cy, 0.5 / (bx * cy - by * cx)];
    const [dx, dy] = [(cy * b - by * c) * half, (bx * c - cx * b) * half];
    return { x: x + dx, y: y + dy, radius: magnitude(dx, dy) };
  }

  /** For each triangle, a number that it shares with all those that a body of this radius can get to from it. */
  enclosuresFor(radius: number): Int32Array {
    const width = widthFor(radius);
    const known = this.#enclosures.get(width);
    if (known) return known;
    const enclosures = new Int32Array(this.triangleCount).fill(-1);
    for (let first = 0; first < this.triangleCount; first++) {
      if (enclosures[first] !== -1) continue;
      enclosures[first] = first;
      for (let waiting = [first], at = waiting.pop(); at !== undefined; at = waiting.pop()) {
        for (let edge = 3 * at; edge < 3 * at + 3; edge++) {
          const next = triangleOf(this.twins[edge] as number);
          if ((this.widths[edge] as number) < width || enclosures[next] !== -1) continue;
          enclosures[next] = first;
          waiting.push(next);
        }
      }
    }
    this.#enclosures.set(width, enclosures);
    return enclosures;
  }

  /** Of one of the `enclosuresFor` the smallest body. */
  borderOf(enclosure: number): Border {
    const known = this.#borders.get(enclosure);
    if (known) return known;
    const border = { ...boxOf([]), doors: new Set<number>() };
    this.enclosuresFor(0).forEach((own, triangle) => {
      for (let edge = 3 * triangle; own === enclosure && edge < 3 * triangle + 3; edge++) {
        border.minX = Math.min(border.minX, this.x(edge));
        border.maxX = Math.max(border.maxX, this.x(edge));
        border.minY = Math.min(border.minY, this.y(edge));
        border.maxY = Math.max(border.maxY, this.y(edge));
        if (this.wall(edge).door >= 0) border.doors.add(this.wall(edge).door);
      }
    });
    this.#borders.set(enclosure, border);
    return border;
  }

  #widthOf(edge: number): number {
    const other = nextEdge(edge);
    const length = magnitude(this.x(other) - this.x(edge), this.y(other) - this.y(edge));
    const between = length - this.wall(edge).radius - this.wall(other).radius;
    return Math.min(between, this.#gapToWall(edge, other), this.#gapToWall(other, edge));
  }

  /** From a wall's end, the narrowest way is to a spot between two samples of the wall that it faces. */
  #gapToWall(from: number, to: number): number {
    if (!this.#samples.isEnd[this.#corners[from] as number]) return Number.POSITIVE_INFINITY;
    const wall = this.wall(to);
    const normal = normalAt(wall, this.x(from), this.y(from));
    const footX = this.x(from) - normal.x * (normal.gap + wall.radius);
    const footY = this.y(from) - normal.y * (normal.gap + wall.radius);
    const isBeside = magnitude(footX - this.x(to), footY - this.y(to)) <= SAMPLE_SPACING;
    return isBeside ? normal.gap - this.wall(from).radius : Number.POSITIVE_INFINITY;
  }

  #findHints(): void {
    const { halfWidth, halfHeight } = this.#geometry;
    const middle = (cell: number, half: number): number =>
      clamp((cell + 0.5) * HINT_CELL_SIZE - half, 1 - half, half - 1);
    for (let cell = 0; cell < this.#hints.length; cell++) {
      const [column, row] = [cell % this.#columns, Math.floor(cell / this.#columns)];
      const neighbour = this.#hints[column === 0 ? cell - this.#columns : cell - 1] ?? 0;
      this.#hints[cell] = this.#walk(neighbour, middle(column, halfWidth), middle(row, halfHeight));
    }
  }

  /** Crosses whichever edge has the point beyond it, until none has. */
  #walk(start: number, x: number, y: number): number {
    let triangle = start;
    for (let steps = 0, edge = 3 * start; edge < 3 * triangle + 3 && steps < MAX_WALK; edge++) {
      const [fromX, fromY, to] = [this.x(edge), this.y(edge), nextEdge(edge)];
      const isBeyond = (this.x(to) - fromX) * (y - fromY) - (this.y(to) - fromY) * (x - fromX) > 1e-6;
      if (!isBeyond || this.twins[edge] === -1) continue;
      triangle = triangleOf(this.twins[edge] as number);
      edge = 3 * triangle - 1;
      steps++;
    }
    return triangle;
  }
}

export function triangleOf(edge: number): number {
  return Math.floor(edge / 3);
}

export function nextEdge(edge: number): number {
  return edge % 3 === 2 ? edge - 2 : edge + 1;
}

/** The gap that a body takes a path through. It needs a little more than its own width, or it would stick. */
export function widthFor(radius: number): number {
  return Math.max(2 * SMALLEST_RADIUS, Math.ceil(2 * radius) + 1);
}

const meshes = [new WeakMap<Layout, Mesh>(), new WeakMap<Layout, Mesh>()] as const;

/** Made when it is first needed, and shared by every room whose doors stand the same way. */
export function meshOf(layout: Layout, flies: boolean): Mesh {
  const { walls, map } = layout;
  const isAloft = flies && map.hasLowWalls;
  const known = meshes[isAloft ? 1 : 0];
  const standing = (): Segment[] => walls.grid.segments.filter((wall) => walls.stops(wall, isAloft));
  const mesh = known.get(layout) ?? new Mesh(standing(), map.geometry);
  known.set(layout, mesh);
  return mesh;
}
