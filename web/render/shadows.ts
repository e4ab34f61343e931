import { type Point, type Scene, type ZoneView, zoneContains } from "../../src/client/index.ts";
import { SAFE, SPACE } from "../art/colour.ts";
import { offset } from "../geometry.ts";
import type { Easel } from "./easel.ts";

const ARC_STEPS = 8;

/** Clears a wedge behind each obstacle, as seen from `eye`, out to `reach`. With `only`, for those in that zone. */
export function drawShadows(easel: Easel, { obstacles }: Scene, eye: Point, reach: number, only?: ZoneView): void {
  for (const { x, y, radius } of obstacles) {
    const gap = Math.hypot(x - eye.x, y - eye.y);
    const near = Math.sqrt(gap * gap - radius * radius);
    if (!(gap > radius && near < reach)) continue;
    const [bearing, half] = [Math.atan2(y - eye.y, x - eye.x), Math.asin(radius / gap)];
    const sides = [-half, 0, half].map((turn) => offset(eye, bearing + turn, Math.min(gap, reach - 1)));
    if (only && only.shape !== "ring" && !sides.some((side) => zoneContains(only, eye, side))) continue;
    const far = Array.from({ length: ARC_STEPS + 1 }, (_, step) =>
      offset(eye, bearing + half * ((2 * step) / ARC_STEPS - 1), reach),
    );
    const wedge = [offset(eye, bearing - half, near), ...far, offset(eye, bearing + half, near)];
    easel.markings.poly(wedge, true).fill({ color: SPACE, alpha: 0.8 });
    easel.markings
      .poly(wedge, true)
      .fill({ color: SAFE, alpha: 0.06 })
      .stroke({ color: SAFE, width: easel.px(1.5), alpha: 0.5 });
  }
}
