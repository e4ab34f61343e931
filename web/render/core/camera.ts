import type { Bounds, Point } from "../../../src/client/index.ts";
import { theme } from "../../assets/theme.ts";

const VIEW_AREA = 1900 * 1100;
/** A phone shows less of the arena, rather than ships too small to see. */
const MIN_ZOOM = 0.43;
const FOLLOW_RATE = 7;
const SHAKE_DECAY_RATE = 7;
const MAX_SHAKE_PX = 14;

function zoomFor(widthPx: number, heightPx: number): number {
  return Math.max(MIN_ZOOM, Math.sqrt((widthPx * heightPx) / VIEW_AREA) * (theme().zoom ?? 1));
}

export class Camera {
  x = 0;
  y = 0;
  /** Pixels per world unit. */
  zoom = 1;
  widthPx = 1;
  heightPx = 1;
  #followed: Point | undefined;
  #shakePx = 0;

  /** The next `follow` jumps rather than glides. */
  reset(): void {
    this.#followed = undefined;
    this.zoom = zoomFor(this.widthPx, this.heightPx);
    this.stopShaking();
  }

  shake(pixels: number): void {
    this.#shakePx = Math.min(MAX_SHAKE_PX, Math.max(this.#shakePx, pixels));
  }

  stopShaking(): void {
    this.#shakePx = 0;
  }

  /** At an `overview.share` of 1 it has pulled back to show all of `overview.bounds`. */
  follow(target: Point, seconds: number, overview?: { bounds: Bounds; share: number }): void {
    const from = this.#followed ?? target;
    const step = 1 - Math.exp(-FOLLOW_RATE * seconds);
    this.#followed = { x: from.x + (target.x - from.x) * step, y: from.y + (target.y - from.y) * step };
    ({ x: this.x, y: this.y } = this.#followed);
    this.zoom = zoomFor(this.widthPx, this.heightPx);
    if (overview) {
      const { bounds, share } = overview;
      const fit = Math.min(this.widthPx / bounds.halfWidth, this.heightPx / bounds.halfHeight) / 2.35;
      this.x += (bounds.x - this.x) * share;
      this.y += (bounds.y - this.y) * share;
      this.zoom = 1 / ((1 - share) / this.zoom + share / Math.min(fit, this.zoom));
    }
    this.#shakePx *= Math.exp(-SHAKE_DECAY_RATE * seconds);
    this.x += ((Math.random() * 2 - 1) * this.#shakePx) / this.zoom;
    this.y += ((Math.random() * 2 - 1) * this.#shakePx) / this.zoom;
  }

  toScreen({ x, y }: Point): Point {
    return { x: (x - this.x) * this.zoom + this.widthPx / 2, y: (y - this.y) * this.zoom + this.heightPx / 2 };
  }

  toWorld({ x, y }: Point): Point {
    return { x: (x - this.widthPx / 2) / this.zoom + this.x, y: (y - this.heightPx / 2) / this.zoom + this.y };
  }

  sees({ x, y }: Point, margin: number): boolean {
    return (
      Math.abs(x - this.x) < this.widthPx / 2 / this.zoom + margin &&
      Math.abs(y - this.y) < this.heightPx / 2 / this.zoom + margin
    );
  }
}
