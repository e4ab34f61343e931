/** In tiles, from the map's top left corner. */
export type Spot = readonly [x: number, y: number];

/** Reads spots such as "3,4 10.5,4". */
export function at(text: string): Spot[] {
  return text.split(" ").map((pair) => {
    const [x = 0, y = 0] = pair.split(",").map(Number);
    return [x, y];
  });
}

/**
 * A room as text, a character to a tile: `#` rock, `.` floor, `~` a pool, `=` a bridge over one, `O` a pillar, and
 * `^` and `v` stairs that lead away north and south. Any other is floor with a place on it.
 */
export class Plan {
  readonly width: number;
  readonly height: number;
  /** The name that each character stands for. */
  readonly places: Readonly<Record<string, string>>;
  readonly #rows: string[];

  constructor(text: string, places: Readonly<Record<string, string>>) {
    this.#rows = text.trim().split(/\s+/);
    this.width = this.#rows[0]?.length ?? 0;
    this.height = this.#rows.length;
    this.places = places;
  }

  /** Whether a cell has one of these characters. All round the plan is rock. */
  has(characters: string, x: number, y: number): boolean {
    return characters.includes(this.#rows[y]?.[x] ?? "#");
  }

  cells(): Spot[] {
    return this.#rows.flatMap((row, y) => [...row].map((_, x): Spot => [x, y]));
  }

  /** The middle of each cell that has one of these characters. */
  find(characters: string): Spot[] {
    return this.cells().flatMap(([x, y]): Spot[] => (this.has(characters, x, y) ? [[x + 0.5, y + 0.5]] : []));
  }

  /** Each spot, and its twin across the room. */
  mirror(spots: string): Spot[] {
    return at(spots).flatMap(([x, y]): Spot[] => [
      [x, y],
      [this.width - x, y],
    ]);
  }
}
