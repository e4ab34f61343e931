import type { Ramp } from "../../palette.ts";
import type { Picture } from "../../picture.ts";
import { tone } from "../paint/colours.ts";
import { hash, honeycomb, noise, pick, wrap } from "../paint/noise.ts";
import { brickAt, stones } from "../paint/stones.ts";
import type { TiledMap } from "../tiled/tiled-map.ts";
import { TILE, type Tileset } from "../tiled/tileset.ts";

const FLAGSTONE_SIZES = [
  [2, 2],
  [2, 1],
  [1, 2],
  [1, 1],
] as const;

/** One stone, which some seeds crack or break into setts. */
export function flagstone(columns: number, rows: number, ramp: Ramp, seed: number): Picture {
  const [width, height] = [columns * TILE, rows * TILE];
  const partAt = (x: number, y: number): number => {
    if (seed % 8 === 7 && columns * rows <= 2) return brickAt(x, y, columns * 8, 8);
    return seed % 8 === 6 ? +(x - y * 0.6 + noise(y / 3, x / 5, seed) * 7 > width * 0.5) : 0;
  };
  const isInside = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < width && y < height;
  const stoneAt = (x: number, y: number) => ({ id: seed * 31 + width * 7 + height + partAt(x, y), ramp, level: 1.65 });
  return stones(width, height, (x, y) => (isInside(x, y) ? stoneAt(x, y) : undefined), { joint: 1.4, spread: 0.7 });
}

/** Fits stones of four sizes together. */
export function layFlagstones(map: TiledMap, tiles: Tileset, ramp: Ramp): void {
  const kinds = FLAGSTONE_SIZES.map(([columns, rows]) => {
    const stamps = Array.from({ length: 8 }, (_, seed) => tiles.addStamp(flagstone(columns, rows, ramp, seed)));
    return { columns, rows, stamps };
  });
  const isFree = (x: number, y: number): boolean => !map.plan.has("#", x, y) && !map.has("floor", x, y);
  for (const [x, y] of map.plan.cells()) {
    const fitting = kinds.filter(({ columns, rows }) =>
      [0, columns - 1].every((dx) => isFree(x + dx, y) && isFree(x + dx, y + rows - 1)),
    );
    if (fitting.length === 0) continue;
    const { columns, rows, stamps } = pick(fitting, x, y, 1);
    map.stamp("floor", pick(stamps, x, y, 2), [[x + columns / 2, y + rows / 2]]);
  }
}

export function cobbles(ramp: Ramp): Picture {
  const stoneAt = (x: number, y: number) => {
    const row = Math.floor(wrap(y, 128) / 8);
    const along = wrap(x + Math.floor(hash(row) * 32), 128);
    // Each stretch of 32 pixels is cut into two or three.
    const cuts = pick([[16], [13], [19], [10, 21], [12, 22]], row, along / 32);
    const id = row * 100 + Math.floor(along / 32) * 4 + cuts.filter((cut) => along % 32 >= cut).length;
    return { id, ramp, level: 1.8 };
  };
  return stones(128, 128, stoneAt, { joint: 1.1, spread: 0.7 });
}

/** Polished diamonds in two tones, with veins. */
export function marble(ramp: Ramp): Picture {
  const stoneAt = (x: number, y: number) => {
    const [a, b] = [Math.floor((x + y + 8) / 32), Math.floor((x - y + 8) / 32)];
    return { id: wrap(a + b, 8) * 8 + wrap(a - b, 8), ramp, level: wrap(a + b, 2) ? 1.95 : 1.25 };
  };
  return stones(128, 128, stoneAt, { joint: 0.8, spread: 0.25, wear: 0.3 }).paint((x, y) => {
    const { id } = stoneAt(x, y);
    return hash(id) < 0.6 && Math.abs(noise(x / 16, y / 8, id, 8) - 0.5) < 0.018 && tone(ramp, 3);
  }, 0.28);
}

/** The tops of columns of basalt. */
export function hexagons(ramp: Ramp): Picture {
  const cellAt = honeycomb(128, 6, 8, 0.22);
  return stones(128, 128, (x, y) => ({ id: cellAt(x, y).id, ramp, level: 1.9 }), { joint: 1.3, spread: 0.7 });
}

/** Worn shelves of rock, with grit between them. */
export function bedrock(ramp: Ramp): Picture {
  const [shelfAt, gritAt] = [honeycomb(160, 5, 8, 0.9), honeycomb(160, 20, 28, 0.9)];
  const stoneAt = (x: number, y: number) => {
    const { id, depth } = shelfAt(x + noise(x / 8, y / 8, 1, 20) * 6, y + noise(x / 8, y / 8, 2, 20) * 4);
    const gap = noise(x / 32, y / 32, 3, 5) * 7 - 2.5;
    if (depth > gap) return { id, ramp, level: 1.95 };
    const grit = gritAt(x, y).id;
    return { id: hash(grit) < 0.3 ? 100 + grit : 99, ramp, level: 1.7 };
  };
  return stones(160, 160, stoneAt, { joint: 0.85, spread: 0.5 });
}
