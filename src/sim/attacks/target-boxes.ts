import type { Actor } from "../bodies.ts";

const BOX_SIZE = 3;

/** A square around all that each body covered in this tick, packed so that a bullet can rule them all out quickly. */
export class TargetBoxes {
  /** Each box's x, y and half-size. */
  #boxes = new Float64Array(0);
  #length = 0;

  fill(bodies: readonly Actor[]): void {
    this.#length = bodies.length * BOX_SIZE;
    if (this.#boxes.length < this.#length) this.#boxes = new Float64Array(2 * this.#length);
    const boxes = this.#boxes;
    let offset = 0;
    for (const { x, y, fromX, fromY, radius } of bodies) {
      boxes[offset++] = x;
      boxes[offset++] = y;
      boxes[offset++] = radius + Math.max(Math.abs(x - fromX), Math.abs(y - fromY));
    }
  }

  isAnyNear(x: number, y: number, reach: number): boolean {
    const boxes = this.#boxes;
    const length = this.#length;
    for (let offset = 0; offset < length; offset += BOX_SIZE) {
      const limit = (boxes[offset + 2] as number) + reach;
      const isLevel = Math.abs((boxes[offset + 1] as number) - y) <= limit;
      const isInLine = Math.abs((boxes[offset] as number) - x) <= limit;
      // One branch that is nearly never taken, where `&&` would make two that the processor cannot predict.
      if (Number(isLevel) & Number(isInLine)) return true;
    }
    return false;
  }
}
