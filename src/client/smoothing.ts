import { type Mover, magnitude, type Point, SECONDS_PER_TICK } from "../motion/index.ts";
import type { ShipView } from "../view/index.ts";

/** A correction halves this often. */
const HALF_LIFE_MS = 60;
/** A bigger jump is a teleport, and is shown as one. */
const MAX_SMOOTHED_DISTANCE = 250;
/** The same for a ship that can blink. */
const MAX_SMOOTHED_BLINK = 80;

interface Shown extends Mover {
  offset: Point;
}

/** Hides corrections. When a patch moves a body, the jump is kept as an offset that fades. */
export class Smoother {
  #before = new Map<number, Shown>();
  #after = new Map<number, Shown>();
  #lastMs = 0;
  #fade = 1;
  #elapsedSeconds = 0;
  #isCorrecting = false;

  /** Call it before each frame's `smooth` calls. `isCorrecting` says whether a patch has come since the last frame. */
  beginFrame(nowMs: number, isCorrecting: boolean): void {
    const elapsedMs = Math.max(0, nowMs - this.#lastMs);
    this.#fade = 0.5 ** (elapsedMs / HALF_LIFE_MS);
    this.#elapsedSeconds = Math.min(elapsedMs / 1000, 4 * SECONDS_PER_TICK);
    this.#lastMs = nowMs;
    this.#isCorrecting = isCorrecting;
    this.#before = this.#after;
    this.#after = new Map();
  }

  /** `jump` is how far a patch has moved it, where that is known exactly. Otherwise it is judged from its velocity. */
  smooth(body: Mover & Pick<ShipView, "id" | "slots">, jump?: Point): void {
    const shown = this.#before.get(body.id);
    const offset = { x: 0, y: 0 };
    if (shown) {
      const moved = jump ?? this.#guessJump(shown, body);
      offset.x = (shown.offset.x - moved.x) * this.#fade;
      offset.y = (shown.offset.y - moved.y) * this.#fade;
      const mayHaveBlinked = !jump && body.slots?.some(({ preview }) => preview?.kind === "blink");
      if (magnitude(offset.x, offset.y) > (mayHaveBlinked ? MAX_SMOOTHED_BLINK : MAX_SMOOTHED_DISTANCE))
        Object.assign(offset, { x: 0, y: 0 });
    }
    this.#after.set(body.id, { x: body.x, y: body.y, vx: body.vx, vy: body.vy, offset });
    body.x += offset.x;
    body.y += offset.y;
  }

  #guessJump(shown: Shown, body: Point): Point {
    if (!this.#isCorrecting) return { x: 0, y: 0 };
    return {
      x: body.x - shown.x - shown.vx * this.#elapsedSeconds,
      y: body.y - shown.y - shown.vy * this.#elapsedSeconds,
    };
  }
}
