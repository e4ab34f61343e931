import type { Texture } from "pixi.js";
import {
  type AimingMark,
  type BeamView,
  type Kind,
  type Point,
  type Scene,
  type Sprite,
  wallsIn,
  type ZoneView,
  zoneCovers,
} from "../../../src/client/index.ts";
import { assetsOf } from "../../assets/current.ts";
import type { RenderContext } from "../core/context.ts";
import type { SpritePool } from "../core/sprite-pool.ts";
import { clipOf, looped } from "./clips.ts";
import { drawSprite, drawSpriteGlow, scaleOf } from "./draw-sprite.ts";
import { scatterIn } from "./scatter.ts";

export type Area = NonNullable<AimingMark["area"]> & { reaches?(point: Point): boolean };

/**
 * The frame for one copy of a repeated sprite, given that copy's random number from 0 to 1. Undefined leaves it out.
 */
export type FrameOfCopy = (random: number) => Texture | undefined;

/** Only this share of the copies glow. All would be too bright, and too slow. */
const GLOWING_SHARE = 0.3;

/** For a zone that needs line of sight, no sprite is drawn behind cover. */
export function areaOfZone(zone: ZoneView, scene: Scene): Area {
  if (!zone.needsSight) return zone;
  return { ...zone, reaches: ({ x, y }) => zoneCovers(zone, { x, y, radius: 0 }, scene.obstacles, wallsIn(scene)) };
}

export function areaOfBeam({ x, y, angle, length, width }: BeamView): Area {
  return { shape: "line", x, y, angle, reach: length, span: width };
}

/** A zone or a beam that is live. Returns whether its ability has a sprite for that. */
export function drawLingeringSprite(context: RenderContext, layer: SpritePool, ability: Kind, area: Area): boolean {
  const { sprite } = assetsOf(ability);
  const clip = clipOf(sprite);
  if (sprite && clip)
    drawOverArea(context, layer, sprite, area, (random) => looped(clip, context.seconds + random * 9));
  return clip !== undefined;
}

/** One sprite that fits the area, or copies that fill it. */
export function drawOverArea(
  context: RenderContext,
  layer: SpritePool,
  sprite: Sprite,
  area: Area,
  frameOf: FrameOfCopy,
): void {
  if (sprite.repeat === undefined) {
    const texture = frameOf(0);
    if (texture) drawFitted(context, layer, sprite, texture, area);
    return;
  }
  const scale = scaleOf(sprite, sprite.repeat);
  for (const point of scatterIn(area, sprite.repeat)) {
    const texture =
      context.camera.sees(point, sprite.repeat * 2) && area.reaches?.(point) !== false && frameOf(point.random);
    if (!texture) continue;
    if (point.random < GLOWING_SHARE) drawSpriteGlow(context, sprite, point, scale * 1.5, 0.6);
    drawSprite(layer, sprite, texture, point, { scale, facing: area.angle });
  }
}

function drawFitted(context: RenderContext, layer: SpritePool, sprite: Sprite, texture: Texture, area: Area): void {
  const { shape, reach, span, angle } = area;
  if (shape === "circle" || shape === "ring") {
    const scale = (2 * reach) / texture.width;
    drawSpriteGlow(context, sprite, area, scale * 0.7);
    drawSprite(layer, sprite, texture, area, { scale, facing: angle });
    return;
  }
  const height = shape === "line" ? span : 2 * reach * Math.sin(Math.min(span, Math.PI) / 2);
  layer.draw(texture, area, reach, { height, angle, anchorX: 0 });
}
