/** From 0 to 1, and always the same for the same numbers. */
export function hash(...numbers: number[]): number {
  let state = 0x9e3779b9;
  for (const number of numbers) {
    state = Math.imul(state ^ Math.floor(number), 0x85ebca6b);
    state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
    state ^= state >>> 16;
  }
  return (state >>> 0) / 2 ** 32;
}

export function pick<Item>(items: readonly Item[], ...seed: number[]): Item {
  return items[Math.floor(hash(...seed) * items.length)] as Item;
}

export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

/** Smooth hills from 0 to 1, about one unit wide, which repeat after `period` units. */
export function noise(x: number, y: number, seed: number, period = 4096): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const ease = (share: number): number => share * share * (3 - 2 * share);
  const [across, down] = [ease(x - left), ease(y - top)];
  const at = (dx: number, dy: number): number => hash(wrap(left + dx, period), wrap(top + dy, period), seed);
  const row = (dy: number): number => at(0, dy) * (1 - across) + at(1, dy) * across;
  return row(0) * (1 - down) + row(1) * down;
}

export interface Cell {
  id: number;
  /** Pixels to its nearest edge, roughly. */
  depth: number;
}

/** Cuts a seamless square into cells: a honeycomb with no `jitter`, and crazy paving with 1. */
export function honeycomb(size: number, columns: number, rows: number, jitter: number): (x: number, y: number) => Cell {
  const [width, height] = [size / columns, size / rows];
  return (x, y) => {
    let [id, nearest, second] = [0, Infinity, Infinity];
    for (let at = 0; at < 25; at++) {
      const [column, row] = [Math.floor(x / width) + (at % 5) - 2, Math.floor(y / height) + Math.floor(at / 5) - 2];
      const own = wrap(row, rows) * columns + wrap(column, columns);
      const middleX = (column + wrap(row, 2) / 2 + (hash(own, 1) - 0.5) * jitter) * width;
      const middleY = (row + (hash(own, 2) - 0.5) * jitter) * height;
      const distance = Math.hypot(x - middleX, ((y - middleY) * width * 0.87) / height);
      second = Math.min(second, Math.max(distance, nearest));
      if (distance < nearest) [id, nearest] = [own, distance];
    }
    return { id, depth: (second - nearest) / 2 };
  };
}
