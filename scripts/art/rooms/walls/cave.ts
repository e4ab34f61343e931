import type { Ramp } from "../../palette.ts";
import { Picture } from "../../picture.ts";
import { mix, VOID } from "../paint/colours.ts";
import { honeycomb, noise } from "../paint/noise.ts";
import { stones } from "../paint/stones.ts";
import { addTerrain, type Corners, cornersAt, depthAt, type Mask, solid, within } from "../tiled/terrain.ts";
import type { TiledMap } from "../tiled/tiled-map.ts";
import { TILE, type Tileset } from "../tiled/tileset.ts";

/** Three terrains: the rock at the floor, its top, which stops three tiles short of that to the south, and the dark. */
export function buildCave(map: TiledMap, tiles: Tileset, ramp: Ramp): void {
  const isRock = within((x, y) => map.plan.has("#", x, y));
  const isTop: Mask = (x, y) =>
    [0, 1, 2, 3].every((down) => isRock(x, y + down) || (down > 0 && isStairs(x, y + down)));
  const isStairs = within((x, y) => map.plan.has("#^", x, y));
  const crags = tiles.addStamp(cliff(ramp, 96, 10), () => ({ type: "wall" }));
  const feet = addTerrain(tiles, "rock", (corners) => foot(corners, ramp), solid("wall"));
  const tops = addTerrain(tiles, "rock top", (corners) => top(corners, ramp));
  map.fill("walls", (x, y) => feet(isRock, x, y));
  const isWhole = (covers: Mask, x: number, y: number): boolean => !cornersAt(covers, x, y).includes(false);
  map.repeat("walls", crags, (x, y) => isWhole(isRock, x, y) && !isWhole(isTop, x, y));
  map.fill("tops", (x, y) => tops(isTop, x, y));
  const isDark: Mask = (x, y) => [-1, 0, 1].every((dx) => [-1, 0, 1].every((dy) => isTop(x + dx, y + dy)));
  const darks = addTerrain(tiles, "dark", dark);
  map.repeat("tops", tiles.addStamp(boulders(ramp, 64, 6)), (x, y) => isWhole(isTop, x, y) && !isWhole(isDark, x, y));
  map.fill("shadows", (x, y) => darks(isDark, x, y));
}

/** Upright ribs of rock, seamless. */
function cliff(ramp: Ramp, size: number, ribs: number): Picture {
  const cellAt = honeycomb(size, ribs, size > TILE ? 4 : 2, 0.8);
  const stoneAt = (x: number, y: number) => {
    const { id, depth } = cellAt(x, y);
    const faces = cellAt(x + 1, y).depth - depth;
    return { id, ramp, level: faces > 0.25 ? 2.5 : faces < -0.25 ? 1.5 : 2 };
  };
  return stones(size, size, stoneAt, { spread: 0.8, joint: 1.4 });
}

function ragged(corners: Corners, x: number, y: number): number {
  return depthAt(corners, x, y) + (noise(x / 4, y / 4, 6, 4) - 0.5) * 4;
}

function foot(corners: Corners, ramp: Ramp): Picture {
  const picture = new Picture(TILE, TILE);
  const rock = cliff(ramp, TILE, 2);
  for (const reach of [-2, -4.5, -7]) picture.paint((x, y) => ragged(corners, x, y) > reach && VOID, 0.22);
  return picture.paint((x, y) => {
    const depth = ragged(corners, x, y);
    return depth > 0 && mix(rock.colourAt(x, y), VOID, depth < 1.2 ? 0.7 : depth < 4 ? 0.25 : 0);
  });
}

function boulders(ramp: Ramp, size: number, count: number): Picture {
  const cellAt = honeycomb(size, count, size > TILE ? count + 2 : count, 0.8);
  return stones(size, size, (x, y) => ({ id: cellAt(x, y).id, ramp, level: 2.9 }), { spread: 0.8, joint: 1.8 });
}

function top(corners: Corners, ramp: Ramp): Picture {
  const rock = boulders(ramp, TILE, 2);
  return new Picture(TILE, TILE)
    .paint((x, y) => ragged(corners, x, y) > -4.5 && VOID, 0.45)
    .paint((x, y) => {
      const depth = ragged(corners, x, y);
      if (depth < -1) return depth > -2 && ramp[0];
      return mix(rock.colourAt(x, y), ramp[4], depth < 0.5 ? 0.8 : depth < 3 ? 0.3 : 0);
    });
}

function dark(corners: Corners): Picture {
  const picture = new Picture(TILE, TILE);
  for (const from of [-7, -5, -3, -1, 1, 3]) picture.paint((x, y) => depthAt(corners, x, y) > from && VOID, 0.25);
  return picture.paint((x, y) => depthAt(corners, x, y) > 5.5 && VOID);
}
