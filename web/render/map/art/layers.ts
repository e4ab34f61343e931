import { type ArtTile, GID, type MapArt, type SpriteLayer, type TileLayer } from "../../../../src/client/index.ts";
import { type Box, boxAround } from "../../../geometry.ts";
import { BoxGrid } from "../box-grid.ts";

/** A tile or a sprite by its centre, in world units. Its size is as it shows, after its flips. */
export type PlacedTile = SpriteLayer["sprites"][number];

/** Returns the tiles of one layer that may touch a box, in drawing order, without searching the whole layer. */
export type TileFinder = (box: Box) => PlacedTile[];

export function finderFor(art: MapArt, layer: TileLayer | SpriteLayer): TileFinder {
  return layer.kind === "tiles" ? findInTileLayer(art, layer) : findInSpriteLayer(art, layer);
}

/** Which tile an animation shows at a time, and until when. */
export function frameAt(id: number, { frames }: ArtTile, nowMs: number): { id: number; untilMs: number } {
  const loopMs = frames?.reduce((sum, { ms }) => sum + ms, 0) ?? 0;
  let untilMs = nowMs - (nowMs % loopMs);
  for (const { gid, ms } of frames ?? []) {
    untilMs += ms;
    if (untilMs > nowMs) return { id: gid & GID.tile, untilMs };
  }
  return { id, untilMs: Infinity };
}

function findInSpriteLayer({ x, y, scale }: MapArt, { sprites }: SpriteLayer): TileFinder {
  const grid = new BoxGrid(
    sprites.map((sprite) => {
      const [width, height] = [sprite.width * scale, sprite.height * scale];
      const placed = { ...sprite, x: x + sprite.x * scale, y: y + sprite.y * scale, width, height };
      return { ...placed, box: boxAround(placed.x, placed.y, Math.hypot(width, height) / 2) };
    }),
  );
  return (box) => grid.touching(box);
}

function findInTileLayer(art: MapArt, layer: TileLayer): TileFinder {
  const { gids, columns } = layer;
  const rows = columns > 0 ? Math.ceil(gids.length / columns) : 0;
  const [cellWidth, cellHeight] = [art.tileWidth * art.scale, art.tileHeight * art.scale];
  const [left, top] = [art.x + layer.x * art.scale, art.y + layer.y * art.scale];
  // By gid, each as it would be in the cell whose bottom left corner is the origin.
  const placedTiles = new Map<number, PlacedTile>();
  const reach = boxAround(0, 0, 0);
  for (const gid of new Set(gids)) {
    const tile = art.tiles[gid & GID.tile];
    if (gid === 0 || !tile) continue;
    const placed = placeTile(gid, tile, art.scale);
    placedTiles.set(gid, placed);
    reach.left = Math.min(reach.left, placed.x - placed.width / 2);
    reach.right = Math.max(reach.right, placed.x + placed.width / 2);
    reach.top = Math.min(reach.top, placed.y - placed.height / 2);
    reach.bottom = Math.max(reach.bottom, placed.y + placed.height / 2);
  }
  return (box) => {
    const firstColumn = Math.max(0, Math.ceil((box.left - reach.right - left) / cellWidth));
    const lastColumn = Math.min(columns - 1, Math.floor((box.right - reach.left - left) / cellWidth));
    const firstRow = Math.max(0, Math.ceil((box.top - reach.bottom - top) / cellHeight) - 1);
    const lastRow = Math.min(rows - 1, Math.floor((box.bottom - reach.top - top) / cellHeight) - 1);
    const found: PlacedTile[] = [];
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const placed = placedTiles.get(gids[row * columns + column] ?? 0);
        if (!placed) continue;
        const { gid, x, y, width, height } = placed;
        found.push({
          gid,
          x: left + column * cellWidth + x,
          y: top + (row + 1) * cellHeight + y,
          width,
          height,
          angle: 0,
        });
      }
    }
    return found;
  };
}

/** As in Tiled, a tile that is turned on its side keeps its bottom left corner. */
function placeTile(gid: number, { drawn }: ArtTile, scale: number): PlacedTile {
  const [across, down] = gid & GID.flipDiagonal ? [drawn.height, drawn.width] : [drawn.width, drawn.height];
  const [width, height] = [across * scale, down * scale];
  return { gid, x: drawn.x * scale + width / 2, y: drawn.y * scale - height / 2, width, height, angle: 0 };
}
