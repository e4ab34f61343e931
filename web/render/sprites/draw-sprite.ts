import type { Texture } from "pixi.js";
import type { Point, Sprite } from "../../../src/client/index.ts";
import { parseColour } from "../../art/colour.ts";
import { pictureOf } from "../../assets/idle-frames.ts";
import type { Easel } from "../core/context.ts";
import type { StampStyle, Stamps } from "../core/sprite-pool.ts";

export interface SpriteStyle extends Pick<StampStyle, "tint" | "alpha" | "order"> {
  /** Units to a pixel. */
  scale: number;
  facing?: number;
  /** For a sprite that does not say. */
  turn?: Sprite["turn"];
}

/** A glow is this many times as wide as what gives it. */
const GLOW_SIZE = 3.2;

/** Units to a pixel: its own, or that at which what shows of it is `size` across. */
export function scaleOf(sprite: Sprite, size: number): number {
  return sprite.scale ?? size / pixelsAcross(sprite);
}

export function putSprite(layer: Stamps, sprite: Sprite, texture: Texture, at: Point, style: SpriteStyle): void {
  const { scale, facing = 0, turn: usualTurn = "none", ...rest } = style;
  const turn = sprite.turn ?? usualTurn;
  const { x: anchorX, y: anchorY } = anchorOf(sprite, texture);
  const mirror = turn === "flip" && Math.cos(facing) < 0 ? -1 : 1;
  layer.put(texture, at, mirror * texture.width * scale, {
    ...{ ...rest, anchorX, anchorY, height: texture.height * scale },
    angle: turn === "rotate" ? facing : 0,
  });
}

export function putGlow({ underglow, textures }: Easel, sprite: Sprite, at: Point, scale: number, alpha = 1): void {
  const tint = sprite.glow ? parseColour(sprite.glow) : undefined;
  if (tint !== undefined)
    underglow.put(textures.glow, at, pixelsAcross(sprite) * scale * GLOW_SIZE, { tint, alpha: 0.5 * alpha });
}

/** How far above its anchor the top of what shows is, or the spot that is this `share` of the way down it. */
export function pixelsAbove(sprite: Sprite, texture: Texture, share = 0): number {
  const { y = 0, height = 0 } = pictureOf(sprite)?.box ?? {};
  return anchorOf(sprite, texture).y * texture.height - y - height * share;
}

function anchorOf({ anchor }: Sprite, { defaultAnchor }: Texture): Point {
  return anchor ?? defaultAnchor ?? { x: 0.5, y: 0.5 };
}

function pixelsAcross(sprite: Sprite): number {
  const { width = 1, height = 1 } = pictureOf(sprite)?.box ?? {};
  return (width + height) / 2;
}
