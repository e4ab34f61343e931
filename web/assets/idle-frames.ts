import type { Frame, Sprite } from "../../src/client/index.ts";
import { type Context2D, createContext2D } from "../art/canvas.ts";
import { packAssets } from "./current.ts";

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A sprite's first idle frame, unrotated and untrimmed, and the box round its opaque pixels. */
export interface IdleFrame {
  canvas: HTMLCanvasElement;
  box: Rectangle;
}

/** Out of 255. A fainter pixel belongs to a shadow or a glow. */
const SOLID_ALPHA = 160;

const cache = new WeakMap<Frame, IdleFrame | undefined>();

/** Undefined until its image has loaded. */
export function idleFrameOf(sprite: Sprite | undefined): IdleFrame | undefined {
  const { manifest, images } = packAssets();
  const frame = sprite && manifest.sheets[sprite.sheet]?.[sprite.animations.idle?.[0] ?? 0];
  const image = frame && images.get(frame.image);
  if (!image) return undefined;
  try {
    if (!cache.has(frame)) cache.set(frame, cutOut(frame, image.source.resource));
  } catch (error) {
    console.warn(`A frame of ${frame.image} is too large for this browser.`, error);
    cache.set(frame, undefined);
  }
  return cache.get(frame);
}

function cutOut({ x, y, width, height, rotated, source }: Frame, image: CanvasImageSource): IdleFrame {
  const ctx = createContext2D(Math.max(1, source.width), Math.max(1, source.height));
  const [across, down] = rotated ? [height, width] : [width, height];
  ctx.translate(source.x, source.y);
  if (rotated) ctx.transform(0, -1, 1, 0, 0, height);
  ctx.drawImage(image, x, y, across, down, 0, 0, across, down);
  return { canvas: ctx.canvas, box: solidBox(ctx) };
}

function solidBox(ctx: Context2D): Rectangle {
  const { width, height } = ctx.canvas;
  const { data } = ctx.getImageData(0, 0, width, height);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let pixel = 0; pixel < width * height; pixel++) {
    if ((data[pixel * 4 + 3] as number) < SOLID_ALPHA) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = y + 1;
  }
  return right > left ? { x: left, y: top, width: right - left, height: bottom - top } : { x: 0, y: 0, width, height };
}
