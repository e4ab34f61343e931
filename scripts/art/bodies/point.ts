export type Point = readonly [x: number, y: number];

export function plus(...points: readonly Point[]): Point {
  return points.reduce(([x, y], [byX, byY]) => [x + byX, y + byY], [0, 0]);
}

export function between([fromX, fromY]: Point, [toX, toY]: Point, share: number): Point {
  return [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share];
}

/** Clockwise round the origin. */
export function turn([x, y]: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** A sine that repeats at each whole number. */
export function wave(phase: number): number {
  return Math.sin(phase * 2 * Math.PI);
}

/** Something for each of a loop's frames, by its phase from 0 to 1. */
export function cycle<T>(count: number, at: (phase: number, index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => at(index / count, index));
}
