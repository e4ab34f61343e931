import type { Kind, Sprite } from "../../src/client/index.ts";
import { blankBrush } from "../art/paint-shape.ts";
import { assetsOf } from "./current.ts";
import { pictureOf } from "./idle-frames.ts";

/** A square picture of a kind for the page, if its pack gives one. Each call makes a new element. */
export function iconOf(kind: Kind): HTMLCanvasElement | undefined {
  const { icon, sprite, radius } = assetsOf(kind);
  // Only a body's sprite is a picture of the thing itself.
  return iconFrom(icon ?? (radius === undefined ? undefined : sprite));
}

export function iconFrom(sprite: Sprite | undefined): HTMLCanvasElement | undefined {
  const picture = pictureOf(sprite);
  if (!picture) return undefined;
  const { canvas, box } = picture;
  const side = Math.max(box.width, box.height) + 2;
  const brush = blankBrush(side, side);
  brush.drawImage(canvas, Math.floor((side - box.width) / 2) - box.x, Math.floor((side - box.height) / 2) - box.y);
  return Object.assign(brush.canvas, { className: "icon" });
}

/** A whole image, such as a logo. */
export function imageOf(sprite: Sprite | undefined, className: string): HTMLCanvasElement | undefined {
  const { canvas } = pictureOf(sprite) ?? {};
  if (!canvas) return undefined;
  const brush = blankBrush(canvas.width, canvas.height);
  brush.drawImage(canvas, 0, 0);
  return Object.assign(brush.canvas, { className });
}
