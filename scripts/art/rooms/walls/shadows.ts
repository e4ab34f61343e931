import { Picture } from "../../picture.ts";
import { VOID } from "../paint/colours.ts";
import type { Mask } from "../tiled/terrain.ts";
import type { TiledMap } from "../tiled/tiled-map.ts";
import { TILE, Tileset } from "../tiled/tileset.ts";

export const SHADOWS: Tileset = new Tileset("shadows", TILE, TILE, 4);

/** By the walls beside a tile: 1 north, 2 west, 4 east and 8 north-west. */
const BY_WALLS = Array.from({ length: 16 }, (_, walls) => {
  const picture = new Picture(TILE, TILE);
  for (const reach of [2, 6, 11]) {
    const sides = (x: number, y: number): boolean[] => [y < reach, x < reach, 15 - x < reach / 2, x + y < reach];
    picture.paint((x, y) => sides(x, y).some((isNear, bit) => isNear && (walls >> bit) & 1) && VOID, 0.2);
  }
  return SHADOWS.add(picture);
});

/** On the floor beside every wall, and on a wall's face beside another's top. */
export function castShadows(map: TiledMap, isTop: Mask): void {
  const isRock: Mask = (x, y) => map.plan.has("#", x, y);
  for (const [x, y] of map.plan.cells()) {
    const beside = isRock(x, y)
      ? [false, isTop(x - 1, y), isTop(x + 1, y)]
      : [isRock(x, y - 1), isRock(x - 1, y), isRock(x + 1, y), isRock(x - 1, y - 1)];
    const walls = beside.reduce((sum, is, bit) => sum + (+is << bit), 0);
    if (walls > 0 && !isTop(x, y)) map.set("shadows", x, y, BY_WALLS[walls]);
  }
}
