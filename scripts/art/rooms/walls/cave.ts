import type { Ramp } from "../../palette.ts";
import { Picture } from "../../picture.ts";
import { mix, tone, VOID } from "../paint/colours.ts";
import { honeycomb, noise } from "../paint/noise.ts";
import { stones } from "../paint/stones.ts";
import { addTerrain, type Corners, cornersAt, depthAt, type Mask, solid, within } from "../tiled/terrain.ts";
import type { TiledMap } from "../tiled/tiled-map.ts";
import { TILE, type Tileset } from "../tiled/tileset.ts";

/** Two terrains: the rock where it meets the floor, and its top, which stops three tiles short of that to the south. */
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

function top(corners: Corners, ramp: Ramp): Picture {
  const cellAt = honeycomb(TILE, 2, 2, 0.7);
  return new Picture(TILE, TILE)
    .paint((x, y) => ragged(corners, x, y) > -3.5 && VOID, 0.4)
    .paint((x, y) => {
      const depth = ragged(corners, x, y);
      if (depth < -1) return undefined;
      const level = depth < 0.5 ? 3.5 : 3 - depth / 2.2 - (cellAt(x, y).depth < 0.6 ? 1 : 0);
      return depthAt(corners, x, y) > 7.4 ? VOID : tone(ramp, level);
    });
}
