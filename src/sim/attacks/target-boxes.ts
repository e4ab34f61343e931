import type { Actor } from "../bodies.ts";

const BOX_SIZE = 3;

/** A square around all that each body covered in this tick, packed so that a bullet can rule them all out quickly. */
export class TargetBoxes {
  /** Each box's x, y and half-size. */
  #boxes = new Float64Array(0);
  #length = 0;
  /** Around them all. A party mostly keeps together, so most bullets are outside it. */
  readonly #all = { x: 0, y: 0, halfWidth: 0, halfHeight: 0 };

  fill(bodies: readonly Actor[]): void {
    this.#length = bodies.length * BOX_SIZE;
    if (this.#boxes.length < this.#length) this.#boxes = new Float64Array(2 * this.#length);
    const boxes = this.#boxes;
    let offset = 0;
    let [left, top] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
    let [right, bottom] = [Number.NEGATIVE_INFINITY, Number.NEGATIVE_INFINITY];
    for (const { x, y, fromX, fromY, radius } of bodies) {
      const half = radius + Math.max(Math.abs(x - fromX), Math.abs(y - fromY));
      boxes[offset++] = x;
      boxes[offset++] = y;
      boxes[offset++] = half;
      left = Math.min(left, x - half);
      right = Math.max(right, x + half);
      top = Math.min(top, y - half);
      bottom = Math.max(bottom, y + half);
    }
    const all = this.#all;
    all.x = (left + right) / 2;
    all.y = (top + bottom) / 2;
    all.halfWidth = (right - left) / 2;
    all.halfHeight = (bottom - top) / 2;
  }

  isAnyNear(x: number, y: number, reach: number): boolean {
    const all = this.#all;
    if (!isWithin(all.x - x, all.halfWidth + reach, all.y - y, all.halfHeight + reach)) return false;
    const boxes = this.#boxes;
    const length = this.#length;
    for (let offset = 0; offset < length; offset += BOX_SIZE) {
      const limit = (boxes[offset + 2] as number) + reach;
      if (isWithin((boxes[offset] as number) - x, limit, (boxes[offset + 1] as number) - y, limit)) return true;
    }
    return false;
  }
}

/** One branch that is nearly never taken, where `&&` would make two that the processor cannot predict. */
function isWithin(dx: number, limitX: number, dy: number, limitY: number): number {
  return Number(Math.abs(dx) <= limitX) & Number(Math.abs(dy) <= limitY);
}
