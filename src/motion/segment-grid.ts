import { clamp } from "./geometry.ts";
import { normalAt, type Segment } from "./segment.ts";

export const GRID_CELL_SIZE = 128;
const HALF_DIAGONAL = GRID_CELL_SIZE * Math.SQRT1_2;

/** Walls by grid cell. Only a speed-up: a port may test every wall, in order, for the same result. */
export class SegmentGrid {
  readonly segments: readonly Segment[];
  readonly #minX: number;
  readonly #minY: number;
  readonly #columns: number;
  readonly #rows: number;
  /** Each holds indexes into `segments`. */
  readonly #cells: (number[] | undefined)[];

  constructor(segments: readonly Segment[], halfWidth: number, halfHeight: number) {
    this.segments = segments;
    this.#minX = -halfWidth;
    this.#minY = -halfHeight;
    this.#columns = Math.floor((2 * halfWidth) / GRID_CELL_SIZE) + 1;
    this.#rows = Math.floor((2 * halfHeight) / GRID_CELL_SIZE) + 1;
    this.#cells = Array.from({ length: this.#columns * this.#rows });
    for (const [index, segment] of segments.entries()) this.#add(segment, index);
  }

  columnOf(x: number): number {
    return clamp(Math.floor((x - this.#minX) / GRID_CELL_SIZE), 0, this.#columns - 1);
  }

  rowOf(y: number): number {
    return clamp(Math.floor((y - this.#minY) / GRID_CELL_SIZE), 0, this.#rows - 1);
  }

  cell(column: number, row: number): readonly number[] | undefined {
    return this.#cells[row * this.#columns + column];
  }

  #add(segment: Segment, index: number): void {
    const { x1, y1, x2, y2, radius } = segment;
    const [firstRow, lastRow] = [this.rowOf(Math.min(y1, y2) - radius), this.rowOf(Math.max(y1, y2) + radius)];
    const lastColumn = this.columnOf(Math.max(x1, x2) + radius);
    for (let column = this.columnOf(Math.min(x1, x2) - radius); column <= lastColumn; column++) {
      for (let row = firstRow; row <= lastRow; row++) {
        const [x, y] = [this.#minX + (column + 0.5) * GRID_CELL_SIZE, this.#minY + (row + 0.5) * GRID_CELL_SIZE];
        if (normalAt(segment, x, y).gap > HALF_DIAGONAL) continue;
        const at = row * this.#columns + column;
        if (!this.#cells[at]?.push(index)) this.#cells[at] = [index];
      }
    }
  }
}
