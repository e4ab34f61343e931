import type { Texture } from "pixi.js";
import type { Point, Sprite } from "../../../src/client/index.ts";
import { parseColour } from "../../art/colour.ts";
import { idleFrameOf } from "../../assets/idle-frames.ts";
import type { RenderContext } from "../core/context.ts";
import type { DrawOptions, SpritePool } from "../core/sprite-pool.ts";

export interface SpriteStyle extends Pick<DrawOptions, "tint" | "alpha" | "order"> {
  /** World units per pixel of the sprite. */
  scale: number;
  facing?: number;
  /** The default, for a sprite that has no `turn`. */
  turn?: Sprite["turn"];
}

/** A glow is this many times as wide as what gives it. */
const GLOW_SIZE = 3.2;

/** World units per pixel: the sprite's own `scale`, or else the one that makes its opaque part `size` across. */
export function scaleOf(sprite: Sprite, size: number): number {
  return sprite.scale ?? size / pixelsAcross(sprite);
}

export function drawSprite(layer: SpritePool, sprite: Sprite, texture: Texture, at: Point, style: SpriteStyle): void {
  const { scale, facing = 0, turn: usualTurn = "none", ...rest } = style;
  const turn = sprite.turn ?? usualTurn;
  const { x: anchorX, y: anchorY } = anchorOf(sprite, texture);
  const mirror = turn === "flip" && Math.cos(facing) < 0 ? -1 : 1;
  layer.draw(texture, at, mirror * texture.width * scale, {
    ...{ ...rest, anchorX, anchorY, height: texture.height * scale },
    angle: turn === "rotate" ? facing : 0,
  });
}

export function drawSpriteGlow(
  { underglow, textures }: RenderContext,
  sprite: Sprite,
  at: Point,
  scale: number,
  alpha = 1,
): void {
  const tint = sprite.glow ? parseColour(sprite.glow) : undefined;
  if (tint !== undefined)
    underglow.draw(textures.glow, at, pixelsAcross(sprite) * scale * GLOW_SIZE, { tint, alpha: 0.5 * alpha });
}

/** Pixels from the anchor up to the top of the opaque part, or to the point that is `share` of the way down that. */
export function pixelsAbove(sprite: Sprite, texture: Texture, share = 0): number {
  const { y = 0, height = 0 } = idleFrameOf(sprite)?.box ?? {};
  return anchorOf(sprite, texture).y * texture.height - y - height * share;
}

function anchorOf({ anchor }: Sprite, { defaultAnchor }: Texture): Point {
  return anchor ?? defaultAnchor ?? { x: 0.5, y: 0.5 };
}

function pixelsAcross(sprite: Sprite): number {
  const { width = 1, height = 1 } = idleFrameOf(sprite)?.box ?? {};
  return (width + height) / 2;
}
