import { groupD8, Rectangle, Texture } from "pixi.js";
import type { Frame, Sprite } from "../../../src/client/index.ts";
import { packAssets } from "../../assets/current.ts";

/** One animation, ready to draw. */
export interface Clip {
  seconds: number;
  /** `share` runs from 0 to 1 over its length, and stops at either end. */
  at(share: number): Texture;
}

const USUAL_FRAME_MS = 100;

const textures = new WeakMap<Frame, Texture>();
const clips = new WeakMap<readonly number[], Clip>();

/** Undefined if the sprite has no such animation, or its image has not loaded. */
export function clipOf(sprite: Sprite | undefined, name: string | undefined = "idle"): Clip | undefined {
  if (!sprite || !Object.hasOwn(sprite.animations, name)) return undefined;
  const indexes = sprite.animations[name] as number[];
  const clip = clips.get(indexes) ?? makeClip(sprite, indexes);
  if (clip) clips.set(indexes, clip);
  return clip;
}

/** The frame of a looping clip. */
export function looped(clip: Clip, seconds: number): Texture {
  return clip.at((seconds / clip.seconds) % 1);
}

function makeClip({ sheet, fps }: Sprite, indexes: readonly number[]): Clip | undefined {
  const frames = indexes.flatMap((index) => packAssets().manifest.sheets[sheet]?.[index] ?? []);
  const pictures = frames.flatMap((frame) => textureOf(frame) ?? []);
  if (pictures.length === 0 || pictures.length < indexes.length) return undefined;
  let totalMs = 0;
  const endsMs = frames.map(({ durationMs }) => {
    totalMs += fps ? 1000 / fps : durationMs || USUAL_FRAME_MS;
    return totalMs;
  });
  return {
    seconds: totalMs / 1000,
    at: (share) => pictures.at(endsMs.findIndex((endMs) => share * totalMs < endMs)) as Texture,
  };
}

function textureOf(frame: Frame): Texture | undefined {
  const image = packAssets().images.get(frame.image);
  if (!image || textures.has(frame)) return textures.get(frame);
  const { x, y, width, height, rotated, source, pivot } = frame;
  const texture = new Texture({
    source: image.source,
    frame: rotated ? new Rectangle(x, y, height, width) : new Rectangle(x, y, width, height),
    orig: new Rectangle(0, 0, source.width, source.height),
    trim: new Rectangle(source.x, source.y, width, height),
    rotate: rotated ? groupD8.S : groupD8.E,
    defaultAnchor: pivot,
  });
  textures.set(frame, texture);
  return texture;
}
