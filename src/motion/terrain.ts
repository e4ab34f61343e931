import { WORLD_HALF_SIZE } from "./bounds.ts";
import { type Circle, clamp, distance, FULL_TURN, firstContact, MISS, type Point } from "./geometry.ts";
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
const CELLS_A_SIDE = 2 * Math.ceil(WORLD_HALF_SIZE / CELL_SIZE);
const NOTHING: readonly never[] = [];

/** Obstacles by grid cell. Only a speed-up: a port may test every obstacle, in the same order, for the same result. */
export class Terrain<T extends Obstacle = Obstacle> {
  readonly all: readonly T[];
  #cells: (T[] | undefined)[] | undefined;

  constructor(obstacles: readonly T[]) {
    this.all = obstacles;
  }

  /** Every obstacle that can come within `TERRAIN_REACH` of the point, and a few more. */
  near(x: number, y: number): readonly T[] {
    if (this.all.length === 0) return NOTHING;
    // Not before it is needed, since each of a thousand solid bodies that come at once makes a new terrain.
    this.#cells ??= byCell(this.all);
    return this.#cells[cellOf(x) * CELLS_A_SIDE + cellOf(y)] ?? NOTHING;
  }

  /** Whether any may be within `reach` of the point, at some tick. It rules out nearly all that `sweep` would. */
  mayReach(x: number, y: number, reach: number): boolean {
    for (const obstacle of this.near(x, y)) {
      const limit = obstacle.radius + reach;
      const isInLine = Math.abs(obstacle.x - x) <= limit + Math.abs(obstacle.driftX);
      if (isInLine && Math.abs(obstacle.y - y) <= limit + Math.abs(obstacle.driftY)) return true;
    }
    return false;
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
}

function byCell<T extends Obstacle>(obstacles: readonly T[]): (T[] | undefined)[] {
  const cells = new Array<T[] | undefined>(CELLS_A_SIDE * CELLS_A_SIDE);
  for (const obstacle of obstacles) {
    const reachX = obstacle.radius + Math.abs(obstacle.driftX) + TERRAIN_REACH;
    const reachY = obstacle.radius + Math.abs(obstacle.driftY) + TERRAIN_REACH;
    for (let column = cellOf(obstacle.x - reachX); column <= cellOf(obstacle.x + reachX); column++) {
      for (let row = cellOf(obstacle.y - reachY); row <= cellOf(obstacle.y + reachY); row++) {
        const at = column * CELLS_A_SIDE + row;
        cells[at] ??= [];
        cells[at].push(obstacle);
      }
    }
  }
  return cells;
}

/** The outermost cells also hold all that is beyond the world. */
function cellOf(coordinate: number): number {
  return clamp(Math.floor(coordinate / CELL_SIZE) + CELLS_A_SIDE / 2, 0, CELLS_A_SIDE - 1) | 0;
}
