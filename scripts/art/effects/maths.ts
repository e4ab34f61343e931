export const TURN: number = Math.PI * 2;

export type Point = readonly [x: number, y: number];

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** How far `value` has come from `from` to `to`, held between 0 and 1. */
export function progress(value: number, from: number, to: number): number {
  return Math.min(1, Math.max(0, (value - from) / (to - from)));
}

/** Fast at first, and slow at the end. */
export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

export function polar(angle: number, distance: number): Point {
  return [Math.cos(angle) * distance, Math.sin(angle) * distance];
}

/** From 0 to 1, and always the same for the same whole numbers. */
export function chance(first: number, second = 0): number {
  let bits = Math.imul(first + 1, 0x9e3779b1) ^ Math.imul(second + 7, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Smooth hills from 0 to 1, about one to a unit. */
export function noise(x: number, y: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const smooth = (share: number): number => share * share * (3 - 2 * share);
  const across = (row: number): number => mix(chance(left, row), chance(left + 1, row), smooth(x - left));
  return mix(across(top), across(top + 1), smooth(y - top));
}

/** The threshold of an ordered dither, between 0 and 1. */
export function dither(x: number, y: number): number {
  const quarter = (column: number, row: number): number => ((column ^ row) & 1) * 2 + (row & 1);
  const [column, row] = [Math.floor(x), Math.floor(y)];
  return (quarter(column, row) * 4 + quarter(column >> 1, row >> 1) + 0.5) / 16;
}
