import { type Point, type Scene, wallsIn, type ZoneView, zoneContains } from "../../../src/client/index.ts";
import { mix, SAFE, SPACE } from "../../art/colour.ts";
import { angleTo, distance, offset } from "../../geometry.ts";
import type { RenderContext } from "../core/context.ts";
import { wallShadows } from "./wall-shadows.ts";

const ARC_STEPS = 8;
const WALL_SHADOW = mix(SPACE, SAFE, 0.05);

/** Clears the ground behind obstacles and walls, as seen from `eye`, out to `reach`. With `only`, in that zone. */
export function drawShadows(context: RenderContext, scene: Scene, eye: Point, reach: number, only?: ZoneView): void {
  drawWallShadows(context, scene, eye, reach, only);
  drawObstacleShadows(context, scene, eye, reach, only);
}

function drawWallShadows(context: RenderContext, scene: Scene, eye: Point, reach: number, only?: ZoneView): void {
  const { camera, markings } = context;
  const walls = wallsIn(scene);
  if (!walls) return;
  const offScreen = distance(eye, camera) + context.px(Math.hypot(camera.widthPx, camera.heightPx) * 0.55);
  for (const { near, far } of wallShadows(walls, eye, Math.min(reach, offScreen), only)) {
    // Lighter than a wedge, because the walls themselves are in it.
    markings.poly([...near, ...far.toReversed()], true).fill({ color: WALL_SHADOW, alpha: only ? 0.62 : 0.45 });
    markings.poly(near, false).stroke({ color: SAFE, width: context.px(1.5), alpha: 0.5, join: "bevel" });
  }
}

function drawObstacleShadows(
  context: RenderContext,
  { obstacles }: Scene,
  eye: Point,
  reach: number,
  only?: ZoneView,
): void {
  for (const obstacle of obstacles) {
    const { radius } = obstacle;
    const gap = distance(eye, obstacle);
    const near = Math.sqrt(gap * gap - radius * radius);
    if (!(gap > radius && near < reach)) continue;
    const [bearing, half] = [angleTo(eye, obstacle), Math.asin(radius / gap)];
    const sides = [-half, 0, half].map((turn) => offset(eye, bearing + turn, Math.min(gap, reach - 1)));
    if (only && only.shape !== "ring" && !sides.some((side) => zoneContains(only, eye, side))) continue;
    const far = Array.from({ length: ARC_STEPS + 1 }, (_, step) =>
      offset(eye, bearing + half * ((2 * step) / ARC_STEPS - 1), reach),
    );
    const wedge = [offset(eye, bearing - half, near), ...far, offset(eye, bearing + half, near)];
    context.markings.poly(wedge, true).fill({ color: SPACE, alpha: 0.8 });
    context.markings
      .poly(wedge, true)
      .fill({ color: SAFE, alpha: 0.06 })
      .stroke({ color: SAFE, width: context.px(1.5), alpha: 0.5 });
  }
}
