import type { Ramp } from "../../palette.ts";
import { Picture } from "../../picture.ts";
import { tone } from "./colours.ts";
import { hash, noise, wrap } from "./noise.ts";

export interface Stone {
  /** Pixels of one id are one stone. */
  id: number;
  ramp: Ramp;
  level: number;
}

export interface Finish {
  /** How far one stone's tone may be from the next one's. */
  spread?: number;
  /** How much darker the joints are. */
  joint?: number;
  /** From 0 for polished to 1 for chipped and pitted. */
  wear?: number;
}

/** Draws any paving or masonry from which stone each pixel belongs to, with joints, bevels and wear. */
export function stones(
  width: number,
  height: number,
  stoneAt: (x: number, y: number) => Stone | undefined,
  { spread = 0.5, joint = 1.1, wear = 1 }: Finish = {},
): Picture {
  return new Picture(width, height).paint((x, y) => {
    const stone = stoneAt(x, y);
    if (!stone) return undefined;
    const { id, ramp, level } = stone;
    const ends = (dx: number, dy: number): boolean => stoneAt(x + dx, y + dy)?.id !== id;
    const [isTop, isLeft, isBottom, isRight] = [ends(0, -1), ends(-1, 0), ends(0, 2), ends(2, 0)];
    const isCorner = (isTop || isBottom) && (isLeft || isRight);
    const isChipped = (isTop || isLeft || isBottom || isRight) && noise(x / 3, y / 3, id) > 1 - 0.17 * wear;
    if (ends(1, 0) || ends(0, 1)) return tone(ramp, level - joint);
    if ((isCorner && wear > 0.3) || isChipped) return tone(ramp, level - joint * 0.7);
    const bevel = isTop ? 0.5 : isLeft ? 0.25 : isBottom || isRight ? -0.25 : 0;
    const blotch = 0.7 * noise(x / 7, y / 4, id) + 0.3 * noise(x / 2, y / 1.5, id + 1);
    const mottle = blotch > 0.66 ? 0.25 : blotch < 0.3 ? -0.25 : 0;
    const pit = hash(x >> 1, y, id) < 0.012 * wear ? -0.5 : 0;
    const own = Math.round((level + (hash(id, 7) - 0.5) * spread) * 4) / 4;
    return tone(ramp, own + bevel + mottle + pit);
  });
}

/** Which brick of a running bond a pixel is in. It repeats after `period` pixels across. */
export function brickAt(x: number, y: number, width: number, height: number, period = 4096): number {
  const row = Math.floor(y / height);
  return row * 1000 + Math.floor(wrap(x + (wrap(row, 2) * width) / 2, period) / width);
}
