import type { Kind, Sprite } from "../../src/client/index.ts";
import { createContext2D } from "../art/canvas.ts";
import { assetsOf } from "./current.ts";
import { idleFrameOf } from "./idle-frames.ts";

/** A square picture of a kind for the page, if its pack gives one. Each call makes a new element. */
export function iconOf(kind: Kind): HTMLCanvasElement | undefined {
  const { icon, sprite, radius } = assetsOf(kind);
  // Only a body's sprite is a picture of the thing itself.
  return iconFrom(icon ?? (radius === undefined ? undefined : sprite));
}

export function iconFrom(sprite: Sprite | undefined): HTMLCanvasElement | undefined {
  const idleFrame = idleFrameOf(sprite);
  if (!idleFrame) return undefined;
  const { canvas, box } = idleFrame;
  const side = Math.max(box.width, box.height) + 2;
  const ctx = createContext2D(side, side);
  ctx.drawImage(canvas, Math.floor((side - box.width) / 2) - box.x, Math.floor((side - box.height) / 2) - box.y);
  return Object.assign(ctx.canvas, { className: "icon" });
}

/** A whole image, such as a logo. */
export function imageOf(sprite: Sprite | undefined, className: string): HTMLCanvasElement | undefined {
  const { canvas } = idleFrameOf(sprite) ?? {};
  if (!canvas) return undefined;
  const ctx = createContext2D(canvas.width, canvas.height);
  ctx.drawImage(canvas, 0, 0);
  return Object.assign(ctx.canvas, { className });
}
