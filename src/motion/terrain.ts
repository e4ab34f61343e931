import { type Circle, distance, FULL_TURN, firstContact, MISS, type Point } from "./geometry.ts";
import { sin } from "./maths.ts";

/** A solid circle. A floater swings between (x, y) ± (driftX, driftY) once every `driftTicks`; the rest have 0 there. */
export interface Obstacle extends Circle {
  driftX: number;
  driftY: number;
  driftTicks: number;
}

export function obstacleAt(obstacle: Obstacle, tick: number): Point {
  if (obstacle.driftTicks === 0) return obstacle;
  const swing = sin((FULL_TURN * tick) / obstacle.driftTicks);
  return { x: obstacle.x + obstacle.driftX * swing, y: obstacle.y + obstacle.driftY * swing };
}

/** Whether a circle stands between two points. One that holds either point does not. */
export function blocksSight(obstacle: Circle, from: Point, to: Point): boolean {
  const { x, y, radius } = obstacle;
  if (distance(obstacle, from) <= radius || distance(obstacle, to) <= radius) return false;
  return firstContact(from.x - x, from.y - y, to.x - x, to.y - y, radius) !== MISS;
}

/** How far from a point `Terrain.near` looks. Content limits keep a radius plus one tick of travel below it. */
export const TERRAIN_REACH = 256;

const CELL_SIZE = 256;
const NOTHING: readonly never[] = [];

/** Obstacles by grid cell. Only a speed-up: a port may test every obstacle, in the same order, for the same result. */
export class Terrain<T extends Obstacle = Obstacle> {
  readonly all: readonly T[];
  readonly #cells = new Map<number, T[]>();

  constructor(obstacles: readonly T[]) {
    this.all = obstacles;
  }

  /** Every obstacle that can come within `TERRAIN_REACH` of the point, and a few more. */
  near(x: number, y: number): readonly T[] {
    if (this.all.length === 0) return NOTHING;
    // Not before it is needed, since each of a thousand solid bodies that come at once makes a new terrain.
    if (this.#cells.size === 0) for (const obstacle of this.all) this.#index(obstacle);
    return this.#cells.get(cellKey(cellOf(x), cellOf(y))) ?? NOTHING;
  }

  /** The first obstacle that a circle meets on its way between two points, and how far along that is. */
  sweep(
    from: Point,
    to: Point,
    radius: number,
    tick: number,
    passes?: (obstacle: T) => boolean,
  ): { obstacle: T; contact: number } | undefined {
    let first: { obstacle: T; contact: number } | undefined;
    for (const obstacle of this.near(to.x, to.y)) {
      const { x, y } = obstacleAt(obstacle, tick);
      const contact = firstContact(from.x - x, from.y - y, to.x - x, to.y - y, obstacle.radius + radius);
      if (contact < (first?.contact ?? MISS) && !passes?.(obstacle)) first = { obstacle, contact };
    }
    return first;
  }

  #index(obstacle: T): void {
    const reachX = obstacle.radius + Math.abs(obstacle.driftX) + TERRAIN_REACH;
    const reachY = obstacle.radius + Math.abs(obstacle.driftY) + TERRAIN_REACH;
    for (let column = cellOf(obstacle.x - reachX); column <= cellOf(obstacle.x + reachX); column++) {
      for (let row = cellOf(obstacle.y - reachY); row <= cellOf(obstacle.y + reachY); row++) {
        const cell = this.#cells.get(cellKey(column, row));
        if (cell) cell.push(obstacle);
        else this.#cells.set(cellKey(column, row), [obstacle]);
      }
    }
  }
}

function cellOf(coordinate: number): number {
  return Math.floor(coordinate / CELL_SIZE);
}

function cellKey(column: number, row: number): number {
  return (column * 1024 + row) | 0;
}
