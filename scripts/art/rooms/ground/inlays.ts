import type { Colour, Ramp } from "../../palette.ts";
import { Picture } from "../../picture.ts";
import { BRONZE, IRON, tone, VOID } from "../paint/colours.ts";
import { hash, noise, wrap } from "../paint/noise.ts";
import { type Stone, stones } from "../paint/stones.ts";
import { TILE } from "../tiled/tileset.ts";

/** A pixel as it lies from a picture's middle. `turn` goes from 0 to 1, clockwise from the top. */
export interface Polar {
  x: number;
  y: number;
  radius: number;
  turn: number;
}

/** A ring of `count` stones, from the ring inside it out to `radius`. */
export type Ring = readonly [radius: number, count: number, ramp: Ramp, level: number];

function polarOf(size: number, left: number, top: number): Polar {
  const [x, y] = [left + 0.5 - size / 2, top + 0.5 - size / 2];
  return { x, y, radius: Math.hypot(x, y), turn: wrap(Math.atan2(x, -y) / (2 * Math.PI), 1) };
}

/** Rings of paving, from the middle outwards, on a square of so many tiles. */
export function roundel(tiles: number, rings: readonly Ring[]): Picture {
  const size = tiles * TILE;
  const stoneAt = (x: number, y: number): Stone | undefined => {
    const { radius, turn } = polarOf(size, x, y);
    const index = rings.findIndex(([outer]) => radius < outer);
    const [, count, ramp, level] = rings[index] ?? [];
    return ramp && count && level ? { id: index * 100 + (Math.round(turn * count) % count), ramp, level } : undefined;
  };
  const edge = (rings.at(-1)?.[0] ?? 0) + 1;
  return new Picture(size, size)
    .paint((x, y) => polarOf(size, x, y).radius < edge && VOID, 0.45)
    .put(stones(size, size, stoneAt, { joint: 1.2, spread: 0.5, wear: 0.8 }));
}

/** Marks the spot where a lever, a brazier or the like will stand. */
export function plinth(radius: number, ramp: Ramp, metal: Ramp): Picture {
  const outer = Math.round(radius * 1.5);
  const paving = roundel(Math.ceil((outer + 1) / 8) | 1, [
    [radius, 4, ramp, 2.1],
    [outer, 10, ramp, 2.6],
  ]);
  return inlay(paving, metal, 2.25, circle(radius));
}

/** Sets a figure of metal or coloured stone into a picture, rubbed away here and there. */
export function inlay(picture: Picture, ramp: Ramp, level: number, covers: (at: Polar) => boolean): Picture {
  const has = (x: number, y: number): boolean => covers(polarOf(picture.width, x, y));
  return picture
    .paint((x, y) => !has(x, y) && has(x, y - 1) && VOID, 0.5)
    .paint((x, y) => {
      const rubbed = noise(x / 9, y / 6, 4) * 0.8 + hash(x, y) * 0.2 > 0.66 ? -0.5 : 0;
      return has(x, y) && tone(ramp, level + rubbed + (has(x, y - 1) ? 0 : 0.5));
    });
}

export function circle(radius: number, width = 1): (at: Polar) => boolean {
  return (at) => Math.abs(at.radius - radius) < width / 2 + 0.1;
}

/** A figure in text, where `#` covers, enlarged and centred. */
export function emblem(text: string, zoom: number): (at: Polar) => boolean {
  const figure = Picture.fromText(text, { "#": VOID });
  return ({ x, y }) =>
    figure.alphaAt(Math.floor(x / zoom + figure.width / 2), Math.floor(y / zoom + figure.height / 2)) > 0;
}

const RUNES = [
  "..#.. .###. #.#.# ..#.. .#.#. #...# .###.",
  "#...# .#.#. ##### .#.#. #...# ..... ..#..",
  "..#.. .#.#. #.#.# .#.#. ..#.. ..#.. .###.",
  "#.#.# #.#.# .###. ..#.. .###. ..#.. ..#..",
  "##### #...# ..#.. .###. ..#.. #...# #####",
  ".###. #...# #.#.# #...# .#.#. .#.#. ##.##",
  "#.... ###.. #..#. #..#. ###.# #...# #....",
].map((text) => emblem(text, 1));

/** A ring of upright letters of no alphabet. */
export function runes(radius: number, count: number): (at: Polar) => boolean {
  return (at) => {
    const index = Math.round(at.turn * count) % count;
    const angle = (2 * Math.PI * index) / count;
    const [x, y] = [at.x - Math.round(Math.sin(angle) * radius), at.y + Math.round(Math.cos(angle) * radius)];
    return RUNES[(index * 3) % RUNES.length]?.({ ...at, x, y }) ?? false;
  };
}

/** The lines of a regular polygon with a corner at the top, or of a star if they `skip` corners. */
export function star(radius: number, corners: number, skip: number): (at: Polar) => boolean {
  const distance = radius * Math.cos((Math.PI * skip) / corners);
  const angles = Array.from({ length: corners }, (_, at) => (Math.PI * (2 * at + skip)) / corners);
  return (at) =>
    at.radius < radius && angles.some((to) => Math.abs(at.x * Math.sin(to) - at.y * Math.cos(to) - distance) < 0.6);
}

/** Bars over a round hole, at the bottom of which `depths` shows. */
export function grate(picture: Picture, radius: number, depths: Colour, pitch: number, metal: Ramp = IRON): Picture {
  picture.paint((x, y) => {
    const at = polarOf(picture.width, x, y);
    return at.radius < radius && (Math.hypot(at.x - 2, at.y - 4) < radius - 2 ? depths : VOID);
  });
  inlay(
    picture,
    metal,
    1.75,
    (at) => at.radius < radius && (wrap(at.x + 1, pitch) < 2 || wrap(at.y + 1, 3 * pitch) < 2),
  );
  return inlay(picture, metal, 2, circle(radius, 3));
}

/** A runner three tiles wide and four long. The two rows in the middle repeat, and the others are its ends. */
export function carpet(ramp: Ramp): Picture {
  return new Picture(3 * TILE, 4 * TILE).paint((x, y) => {
    const [side, end] = [Math.min(x, 47 - x), Math.min(y, 63 - y) - 3];
    if (end < 0) return x % 2 === 1 && side > 0 && end > -3 - hash(x) && tone(BRONZE, 2.25);
    const edge = Math.min(side, end);
    if (edge === 0) return ramp[0];
    if (edge === 2 || (edge === 6 && (x + y) % 4 < 3)) return tone(BRONZE, edge === 2 ? 2.75 : 2);
    if (edge < 7) return tone(ramp, 1.25);
    const diamond = Math.abs(x - 23.5) + Math.abs(wrap(y, 32) - 15.5);
    if (end > 8 && diamond === 3) return tone(BRONZE, 2);
    const weave = noise(x / 4, wrap(y, 32) / 2, 1, 16) > 0.6 && (x + y) % 2 === 0 ? -0.5 : 0;
    return tone(ramp, (diamond === 13 || diamond === 12 ? 2.25 : diamond < 9 ? 1.25 : 1.75) + weave);
  });
}

/** Steps that sink into the dark at the top. */
export function stairs(ramp: Ramp, rows: number): Picture {
  const height = rows * TILE;
  return new Picture(5 * TILE, height).paint((x, y) => {
    const [step, down] = [Math.floor(y / 8), y % 8];
    const isJoint = wrap(x + step * 11, 27) === 0;
    const tread = down === 0 ? 0.75 : down > 5 || isJoint ? -1 : noise(x / 5, y / 2, 2) > 0.68 ? -0.25 : 0;
    return tone(ramp, -1.25 + (3.6 * (step + 1) * 8) / height + tread * Math.min(1, step / 2));
  });
}
