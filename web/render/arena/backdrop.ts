import type { Texture } from "pixi.js";
import type { ObstacleView, Scene } from "../../../src/client/index.ts";
import { mix, WARNING, WHITE } from "../../art/colour.ts";
import { noise } from "../../art/scenery.ts";
import { stageAsset } from "../../assets/current.ts";
import type { Easel } from "../core/context.ts";
import { clipOf, looped } from "../sprites/clips.ts";

const STAR_CELL_PX = 150;
/** How fast each layer of stars slides by, in pixels a unit. */
const STAR_DRIFTS = [0.06, 0.16, 0.32];
const ROCK_VARIANTS = 4;

/** A backdrop with smaller tiles than this would take thousands to fill the screen. */
const MIN_TILE_PX = 40;

/** The pack's floor for this part of the run, or else the stars. */
export function drawBackdrop(easel: Easel, scene: Scene): void {
  const backdrop = stageAsset(scene, "backdrop");
  const clip = clipOf(backdrop);
  if (backdrop && clip) drawTiles(easel, looped(clip, easel.seconds), backdrop.scale ?? 1);
  else drawSky(easel);
}

function drawTiles(easel: Easel, texture: Texture, wantedScale: number): void {
  const { camera, sky } = easel;
  const least = easel.px(MIN_TILE_PX) / Math.min(texture.width, texture.height);
  const scale = wantedScale * Math.ceil(least / wantedScale);
  const [width, height] = [texture.width * scale, texture.height * scale];
  const [from, to] = [camera.toWorld({ x: 0, y: 0 }), camera.toWorld({ x: camera.widthPx, y: camera.heightPx })];
  // Each overlaps the next by a pixel, which hides the seam.
  const style = { height: height + easel.px(1), anchorX: 0, anchorY: 0 };
  for (let y = Math.floor(from.y / height) * height; y < to.y; y += height)
    for (let x = Math.floor(from.x / width) * width; x < to.x; x += width)
      sky.put(texture, { x, y }, width + easel.px(1), style);
}

function drawSky(easel: Easel): void {
  const { camera, sky, textures } = easel;
  sky.put(textures.nebula, camera, easel.px(Math.max(camera.widthPx, camera.heightPx)));
  for (const [layer, depth] of STAR_DRIFTS.entries()) {
    const drift = easel.isCalm ? 0 : depth;
    const left = camera.x * drift - camera.widthPx / 2;
    const top = camera.y * drift - camera.heightPx / 2;
    for (let column = Math.floor(left / STAR_CELL_PX); column * STAR_CELL_PX < left + camera.widthPx; column++) {
      for (let row = Math.floor(top / STAR_CELL_PX); row * STAR_CELL_PX < top + camera.heightPx; row++) {
        const x = camera.x + easel.px((column + noise(column, row, layer)) * STAR_CELL_PX - camera.x * drift);
        const y = camera.y + easel.px((row + noise(column, row, layer + 3)) * STAR_CELL_PX - camera.y * drift);
        const alpha = 0.15 + 0.4 * noise(column, row, layer + 6);
        sky.put(textures.dot, { x, y }, easel.px(1.4 + layer * 0.5), { tint: 0xb9c8ff, alpha });
      }
    }
  }
}

export function drawObstacles(easel: Easel, obstacles: readonly ObstacleView[]): void {
  const { camera, ground, textures } = easel;
  for (const obstacle of obstacles) {
    const { id, kind, radius, health } = obstacle;
    if (!camera.sees(obstacle, radius * 1.1)) continue;
    // A solid body is drawn over this plinth, which shows exactly what blocks.
    if (obstacle.body) {
      easel.markings
        .circle(obstacle.x, obstacle.y, radius)
        .fill({ color: 0x39446a })
        .stroke({ color: 0xa9bcff, width: easel.px(2.5) });
    } else if (kind === "pillar") {
      ground.put(textures.pillar, obstacle, radius * 2.2, { tint: mix(0xffb8a0, WHITE, health) });
      if (health < 1) easel.dial(obstacle, radius * 0.48, health, WARNING, 3);
    } else {
      const drifting = kind === "floater" ? { tint: 0xa8e4ff, angle: id + easel.seconds * 0.25 } : {};
      ground.put(textures.rock(id % ROCK_VARIANTS), obstacle, radius * 2.2, drifting);
    }
  }
}
