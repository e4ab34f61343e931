import type { Frame, Sprite } from "../../src/client/index.ts";
import { type Brush, blankBrush } from "../art/paint-shape.ts";
import { packAssets } from "./current.ts";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A sprite at rest, upright and untrimmed, and the part of it that is not clear. */
export interface Picture {
  canvas: HTMLCanvasElement;
  box: Box;
}

/** Out of 255. Less than this is a shadow or a glow, and not the figure. */
const SOLID_ALPHA = 160;

const pictures = new WeakMap<Frame, Picture | undefined>();

/** Undefined until its image has come. */
export function pictureOf(sprite: Sprite | undefined): Picture | undefined {
  const { manifest, images } = packAssets();
  const frame = sprite && manifest.sheets[sprite.sheet]?.[sprite.animations.idle?.[0] ?? 0];
  const image = frame && images.get(frame.image);
  if (!image) return undefined;
  try {
    if (!pictures.has(frame)) pictures.set(frame, cutOut(frame, image.source.resource));
  } catch (error) {
    console.warn(`A frame of ${frame.image} is too large for this browser.`, error);
    pictures.set(frame, undefined);
  }
  return pictures.get(frame);
}

function cutOut({ x, y, width, height, rotated, source }: Frame, image: CanvasImageSource): Picture {
  const brush = blankBrush(Math.max(1, source.width), Math.max(1, source.height));
  const [across, down] = rotated ? [height, width] : [width, height];
  brush.translate(source.x, source.y);
  if (rotated) brush.transform(0, -1, 1, 0, 0, height);
  brush.drawImage(image, x, y, across, down, 0, 0, across, down);
  return { canvas: brush.canvas, box: solidBox(brush) };
}

function solidBox(brush: Brush): Box {
  const { width, height } = brush.canvas;
  const { data } = brush.getImageData(0, 0, width, height);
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
