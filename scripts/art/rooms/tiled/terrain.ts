import { Picture } from "../../picture.ts";
import { type Shape, TILE, type Tile, type Tileset, type Traits } from "./tileset.ts";

/** Which corners of a tile a terrain covers. */
export type Corners = readonly [topRight: boolean, bottomRight: boolean, bottomLeft: boolean, topLeft: boolean];
/** Says something of a cell, or of the grid point at its top left. */
export type Mask = (x: number, y: number) => boolean;
/** Gives a cell's tile, from the grid points that the terrain covers. */
export type Terrain = (covers: Mask, x: number, y: number) => Tile | undefined;

/** The 16 cases, a bit to a corner, in an order in which their tiles join up as a block of 4 x 4. */
const CASES = [4, 3, 14, 6, 10, 7, 15, 13, 1, 9, 11, 12, 0, 2, 5, 8];
const CORNER_SPOTS = [
  [TILE, 0],
  [TILE, TILE],
  [0, TILE],
  [0, 0],
] as const;

/** Adds a tile for each way in which a terrain can cover four corners, as one of Tiled's corner sets. */
export function addTerrain(
  tileset: Tileset,
  name: string,
  draw: (corners: Corners) => Picture,
  traitsOf: (corners: Corners) => Traits = () => ({}),
): Terrain {
  const cases = CASES.map((bits): Corners => [(bits & 1) > 0, (bits & 2) > 0, (bits & 4) > 0, (bits & 8) > 0]);
  const block = new Picture(4 * TILE, 4 * TILE);
  for (const [at, corners] of cases.entries())
    if (corners.includes(true)) block.put(draw(corners), (at % 4) * TILE, Math.floor(at / 4) * TILE);
  const stamp = tileset.addStamp(block, (column, row) => {
    const corners = cases[row * 4 + column] as Corners;
    return corners.includes(true) ? traitsOf(corners) : {};
  });
  const tiles = stamp.flat().flatMap((tile, at) => (tile ? { tile, corners: cases[at] as Corners } : []));
  tileset.addTerrain(name, tiles);
  return (covers, x, y) => tiles.find(({ corners }) => `${corners}` === `${cornersAt(covers, x, y)}`)?.tile;
}

export function cornersAt(covers: Mask, x: number, y: number): Corners {
  return [covers(x + 1, y), covers(x + 1, y + 1), covers(x, y + 1), covers(x, y)];
}

/** The grid points that have such cells all round them. */
export function within(cells: Mask): Mask {
  return (x, y) => cells(x, y) && cells(x - 1, y) && cells(x, y - 1) && cells(x - 1, y - 1);
}

/** How many pixels inside the terrain a pixel is, roughly. The edge crosses the middles of a tile's sides. */
export function depthAt([topRight, bottomRight, bottomLeft, topLeft]: Corners, x: number, y: number): number {
  const [across, down] = [(x + 0.5) / TILE, (y + 0.5) / TILE];
  const top = +topLeft * (1 - across) + +topRight * across;
  const bottom = +bottomLeft * (1 - across) + +bottomRight * across;
  return (top * (1 - down) + bottom * down - 0.5) * TILE;
}

/** Makes the covered part of a tile stop bodies. */
export function solid(type: "wall" | "low"): (corners: Corners) => Traits {
  return (corners) => (corners.includes(false) ? { type, shapes: [outlineOf(corners)] } : { type });
}

function outlineOf(corners: Corners): Shape {
  const polygon = CORNER_SPOTS.flatMap(([x, y], at) => {
    const [nextX, nextY] = CORNER_SPOTS[(at + 1) % 4] ?? [x, y];
    const crossing = corners[at] === corners[(at + 1) % 4] ? [] : [{ x: (x + nextX) / 2, y: (y + nextY) / 2 }];
    return corners[at] ? [{ x, y }, ...crossing] : crossing;
  });
  return { x: 0, y: 0, polygon };
}
