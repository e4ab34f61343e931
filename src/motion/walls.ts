import { cancelSpeedAgainst, MISS, type Mover, magnitude, type Point } from "./geometry.ts";
import { contactWith, normalAt, type Segment } from "./segment.ts";
import { GRID_CELL_SIZE, type SegmentGrid } from "./segment-grid.ts";

/** A door is `open`, or not, from `changeTick` on, and the opposite before. So a client can predict the change. */
export interface Door {
  open: boolean;
  changeTick: number;
}

export function isOpenAt({ open, changeTick }: Door, tick: number): boolean {
  return tick >= changeTick ? open : !open;
}

/** The wall that a step meets, and how far along the step that is, from 0 to 1. */
export interface WallContact {
  wall: Segment;
  contact: number;
}

/** A body that has met a wall is left this far off it, which is more than 32-bit floats lose. */
const SKIN = 0.01;
/** One that is deeper in a wall is eased out, so that it is never thrown through another. */
const MAX_LIFT = 0.5;
const MAX_SLIDES = 4;
/** Sight has a little width, or it would slip between two walls that only touch. */
export const SIGHT_RADIUS = 0.5;

/** A map's walls, with each of its doors open or closed. What `flies` passes over the low ones. */
export class Walls {
  readonly grid: SegmentGrid;
  /** By door. */
  readonly open: readonly boolean[];

  constructor(grid: SegmentGrid, open: readonly boolean[]) {
    this.grid = grid;
    this.open = open;
  }

  /** The first wall that a circle meets between two points. Of two that it meets at once, the earlier in the map. */
  sweep(x0: number, y0: number, x1: number, y1: number, radius: number, flies: boolean): WallContact | undefined {
    const { grid } = this;
    const dx = x1 - x0;
    const dy = y1 - y0;
    const pieces = Math.floor(magnitude(dx, dy) / GRID_CELL_SIZE) + 1;
    let earliest = MISS;
    let first = -1;
    // Piece by piece, so that a long line stops looking soon after its first wall.
    for (let piece = 0; piece < pieces && earliest >= piece / pieces; piece++) {
      const x = x0 + (dx * (piece + 0.5)) / pieces;
      const y = y0 + (dy * (piece + 0.5)) / pieces;
      const reachX = Math.abs(dx) / (2 * pieces) + radius;
      const reachY = Math.abs(dy) / (2 * pieces) + radius;
      const lastColumn = grid.columnOf(x + reachX);
      const lastRow = grid.rowOf(y + reachY);
      for (let row = grid.rowOf(y - reachY); row <= lastRow; row++) {
        for (let column = grid.columnOf(x - reachX); column <= lastColumn; column++) {
          const cell = grid.cell(column, row);
          if (!cell) continue;
          for (const index of cell) {
            const wall = grid.segments[index] as Segment;
            if (!isNear(wall, x, y, reachX, reachY) || !this.stops(wall, flies)) continue;
            const contact = contactWith(wall, x0, y0, dx, dy, radius);
            if (contact > earliest || (contact === earliest && index > first)) continue;
            earliest = contact;
            first = index;
          }
        }
      }
    }
    return earliest === MISS ? undefined : { wall: grid.segments[first] as Segment, contact: earliest };
  }

  isClear(from: Point, to: Point, radius: number, flies: boolean): boolean {
    return this.sweep(from.x, from.y, to.x, to.y, radius, flies) === undefined;
  }

  blocksSight(from: Point, to: Point): boolean {
    return !this.isClear(from, to, SIGHT_RADIUS, true);
  }

  /** How much of a ray, such as a beam, is left before the first wall. */
  lengthOfRay(from: Point, to: Point): number {
    const met = this.sweep(from.x, from.y, to.x, to.y, SIGHT_RADIUS, true);
    return magnitude(to.x - from.x, to.y - from.y) * (met?.contact ?? 1);
  }

  /** Where a circle that goes straight from one point to another ends, as in a blink. */
  stop(from: Point, to: Point, radius: number, flies: boolean): Point {
    const met = this.sweep(from.x, from.y, to.x, to.y, radius, flies);
    if (!met) return to;
    const share = Math.max(0, met.contact - SKIN / magnitude(to.x - from.x, to.y - from.y));
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  }

  /**
   * Takes a body that has just come from a point, through anything, to where it gets by sliding along the walls.
   * Returns whether it met one. However long the step, it never passes through.
   */
  slide(body: Mover, fromX: number, fromY: number, radius: number, flies: boolean): boolean {
    let met = this.sweep(fromX, fromY, body.x, body.y, radius, flies);
    if (!met) return false;
    const wantedX = body.x - fromX;
    const wantedY = body.y - fromY;
    const rest = { x: fromX, y: fromY, vx: wantedX, vy: wantedY };
    for (let slides = 1; met; slides++) {
      const x = rest.x + rest.vx * met.contact;
      const y = rest.y + rest.vy * met.contact;
      const normal = normalAt(met.wall, x, y);
      const lift = Math.min(MAX_LIFT, radius + SKIN - normal.gap);
      rest.x = x + normal.x * lift;
      rest.y = y + normal.y * lift;
      const isOver = slides === MAX_SLIDES;
      rest.vx *= isOver ? 0 : 1 - met.contact;
      rest.vy *= isOver ? 0 : 1 - met.contact;
      cancelSpeedAgainst(rest, normal.x, normal.y);
      cancelSpeedAgainst(body, normal.x, normal.y);
      // In a corner, what is left of the step would lead back.
      if (rest.vx * wantedX + rest.vy * wantedY <= 0) rest.vx = rest.vy = 0;
      met = this.sweep(rest.x, rest.y, rest.x + rest.vx, rest.y + rest.vy, radius, flies);
    }
    body.x = rest.x + rest.vx;
    body.y = rest.y + rest.vy;
    return true;
  }

  /** Where a circle that sets out from one point for another ends, by `slide`. */
  slideTo(from: Point, { x, y }: Point, radius: number, flies: boolean): Point {
    const body = { x, y, vx: 0, vy: 0 };
    this.slide(body, from.x, from.y, radius, flies);
    return { x: body.x, y: body.y };
  }

  /** Each wall that stands within `reach` of a point along both axes, and a few more. */
  near(x: number, y: number, reach: number, flies = false): Segment[] {
    const { grid } = this;
    const found = new Set<Segment>();
    for (let row = grid.rowOf(y - reach); row <= grid.rowOf(y + reach); row++) {
      for (let column = grid.columnOf(x - reach); column <= grid.columnOf(x + reach); column++) {
        for (const index of grid.cell(column, row) ?? []) {
          const wall = grid.segments[index] as Segment;
          if (isNear(wall, x, y, reach, reach) && this.stops(wall, flies)) found.add(wall);
        }
      }
    }
    return [...found];
  }

  stops({ low, door }: Segment, flies: boolean): boolean {
    return !(low && flies) && (door < 0 || !this.open[door]);
  }
}

/** Whether their boxes overlap. */
function isNear({ x1, y1, x2, y2, radius }: Segment, x: number, y: number, reachX: number, reachY: number): boolean {
  return (
    Math.abs(x1 + x2 - 2 * x) <= Math.abs(x2 - x1) + 2 * (reachX + radius + SKIN) &&
    Math.abs(y1 + y2 - 2 * y) <= Math.abs(y2 - y1) + 2 * (reachY + radius + SKIN)
  );
}
