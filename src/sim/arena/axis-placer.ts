import { type Box, magnitude, type Point } from "../../motion/index.ts";

/** Which entity of a batch is being placed. `position` counts from 0. */
export interface SpawnCursor {
  position: number;
  spawnCount: number;
}

/** Decides where each entity of a batch goes. */
export interface SpawnPlacer {
  getPosition(entityBox: Box, environmentBox: Box, cursor: SpawnCursor): Point;
}

const UNIT_TOLERANCE = 1e-4;

/**
 * Lines a batch up from an origin along an axis. The first entity is centred on the origin and the last one stops
 * short of the environment's edge by its own half-size.
 */
export class AxisSpawnPlacer implements SpawnPlacer {
  readonly #axis: Point;
  readonly #origin: Point;

  /** @param axis A unit vector. */
  constructor(axis: Point, origin: Point) {
    const length = magnitude(axis.x, axis.y);
    if (!(Math.abs(length - 1) <= UNIT_TOLERANCE)) {
      throw new RangeError(`The axis must be a unit vector, but (${axis.x}, ${axis.y}) has length ${length}.`);
    }
    this.#axis = { x: axis.x, y: axis.y };
    this.#origin = { x: origin.x, y: origin.y };
  }

  /** The result is offset by the centre of `entityBox`, which is usually (0, 0). */
  getPosition(entityBox: Box, environmentBox: Box, { position, spawnCount }: SpawnCursor): Point {
    const axis = this.#axis;
    const origin = this.#origin;
    const { minX, minY, maxX, maxY } = environmentBox;
    if (!(origin.x >= minX && origin.x <= maxX && origin.y >= minY && origin.y <= maxY)) {
      throw new RangeError(
        `The origin (${origin.x}, ${origin.y}) must be inside the environment, (${minX}, ${minY}) to (${maxX}, ${maxY}).`,
      );
    }
    const toEdge = Math.min(runToEdge(origin.x, axis.x, minX, maxX), runToEdge(origin.y, axis.y, minY, maxY));
    const halfSizeAlongAxis =
      ((entityBox.maxX - entityBox.minX) * Math.abs(axis.x) + (entityBox.maxY - entityBox.minY) * Math.abs(axis.y)) / 2;
    const share = spawnCount > 1 ? position / (spawnCount - 1) : 0;
    const along = Math.max(0, toEdge - halfSizeAlongAxis) * share;
    return {
      x: origin.x + axis.x * along + (entityBox.minX + entityBox.maxX) / 2,
      y: origin.y + axis.y * along + (entityBox.minY + entityBox.maxY) / 2,
    };
  }
}

function runToEdge(start: number, direction: number, min: number, max: number): number {
  if (direction === 0) return Number.POSITIVE_INFINITY;
  return ((direction < 0 ? min : max) - start) / direction;
}
