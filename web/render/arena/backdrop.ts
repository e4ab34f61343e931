import type { Texture } from "pixi.js";
import type { Scene } from "../../../src/client/index.ts";
import { noise } from "../../art/noise.ts";
import { sceneAsset } from "../../assets/current.ts";
import type { RenderContext } from "../core/context.ts";
import { clipOf, looped } from "../sprites/clips.ts";

const STAR_CELL_PX = 150;
/** The parallax of each layer of stars, in pixels for each unit that the camera moves. */
const STAR_DRIFTS = [0.06, 0.16, 0.32];

/** A backdrop with smaller tiles than this would take thousands to fill the screen. */
const MIN_TILE_PX = 40;

/** The pack's floor for this part of the run, or else the stars. */
export function drawBackdrop(context: RenderContext, scene: Scene): void {
  const backdrop = sceneAsset(scene, "backdrop");
  const clip = clipOf(backdrop);
  if (backdrop && clip) drawTiles(context, looped(clip, context.seconds), backdrop.scale ?? 1);
  else drawSky(context);
}

function drawTiles(context: RenderContext, texture: Texture, wantedScale: number): void {
  const { camera, sky } = context;
  const least = context.px(MIN_TILE_PX) / Math.min(texture.width, texture.height);
  const scale = wantedScale * Math.ceil(least / wantedScale);
  const [width, height] = [texture.width * scale, texture.height * scale];
  const [from, to] = [camera.toWorld({ x: 0, y: 0 }), camera.toWorld({ x: camera.widthPx, y: camera.heightPx })];
  // Each overlaps the next by a pixel, which hides the seam.
  const style = { height: height + context.px(1), anchorX: 0, anchorY: 0 };
  for (let y = Math.floor(from.y / height) * height; y < to.y; y += height)
    for (let x = Math.floor(from.x / width) * width; x < to.x; x += width)
      sky.draw(texture, { x, y }, width + context.px(1), style);
}

function drawSky(context: RenderContext): void {
  const { camera, sky, textures } = context;
  sky.draw(textures.nebula, camera, context.px(Math.max(camera.widthPx, camera.heightPx)));
  for (const [layer, depth] of STAR_DRIFTS.entries()) {
    const drift = context.isMotionReduced ? 0 : depth;
    const left = camera.x * drift - camera.widthPx / 2;
    const top = camera.y * drift - camera.heightPx / 2;
    for (let column = Math.floor(left / STAR_CELL_PX); column * STAR_CELL_PX < left + camera.widthPx; column++) {
      for (let row = Math.floor(top / STAR_CELL_PX); row * STAR_CELL_PX < top + camera.heightPx; row++) {
        const x = camera.x + context.px((column + noise(column, row, layer)) * STAR_CELL_PX - camera.x * drift);
        const y = camera.y + context.px((row + noise(column, row, layer + 3)) * STAR_CELL_PX - camera.y * drift);
        const alpha = 0.15 + 0.4 * noise(column, row, layer + 6);
        sky.draw(textures.dot, { x, y }, context.px(1.4 + layer * 0.5), { tint: 0xb9c8ff, alpha });
      }
    }
  }
}
