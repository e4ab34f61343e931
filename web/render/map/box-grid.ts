import type { Box } from "../../geometry.ts";

const CELL_SIZE = 1024;
/** What covers more cells than this is in none, and is tried for every search. */
const MAX_CELLS = 64;

/** Finds the few things that touch a box, among all those of a map. */
export class BoxGrid<Item extends { box: Box }> {
  readonly #items: readonly Item[];
  readonly #cells = new Map<string, number[]>();
  readonly #large: number[] = [];

  constructor(items: readonly Item[]) {
    this.#items = items;
    for (const [index, { box }] of items.entries()) {
      const keys = cellsUnder(box);
      if (!keys) this.#large.push(index);
      for (const key of keys ?? []) {
        const cell = this.#cells.get(key) ?? [];
        cell.push(index);
        this.#cells.set(key, cell);
      }
    }
  }

  /** In the order in which they were given. */
  touching(box: Box): Item[] {
    const found = cellsUnder(box)?.flatMap((key) => this.#cells.get(key) ?? []);
    const indexes = found && [...new Set([...found, ...this.#large])].sort((a, b) => a - b);
    const near = indexes?.map((index) => this.#items[index] as Item) ?? this.#items;
    return near.filter((item) => overlap(item.box, box));
  }
}

function overlap(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

function cellsUnder({ left, top, right, bottom }: Box): string[] | undefined {
  const [column, row] = [Math.floor(left / CELL_SIZE), Math.floor(top / CELL_SIZE)];
  const [columns, rows] = [Math.floor(right / CELL_SIZE) - column + 1, Math.floor(bottom / CELL_SIZE) - row + 1];
  if (!(columns * rows <= MAX_CELLS)) return undefined;
  return Array.from(
    { length: columns * rows },
    (_, at) => `${column + (at % columns)} ${row + Math.floor(at / columns)}`,
  );
}
