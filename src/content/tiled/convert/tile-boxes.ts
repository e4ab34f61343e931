import { type ArtTile, GID } from "../../../map/index.ts";
import type { Point } from "../../../motion/index.ts";
import type { Size } from "../../assets/image-size.ts";
import type { FlippedTile } from "../read/gids.ts";
import type { MapObject, TiledMap } from "../read/tiled-map.ts";
import type { Tile } from "../read/tileset.ts";
import { fromObject } from "./shapes.ts";

// Where Tiled draws a tile, so that its walls and its art agree with the editor.

/** A tile as it shows, after its flips. */
export interface TileBox extends Size {
  centre: Point;
  /** Where a pixel of the tile ends up. */
  place(pixel: Point): Point;
}

type Drawn = ArtTile["drawn"];

export function drawnInCell(tile: Tile, { tilewidth, tileheight }: TiledMap): Drawn {
  return drawnIn(tile, tile.tileset.fields.tilerendersize === "grid" ? { width: tilewidth, height: tileheight } : tile);
}

/** From the top left corner of its cell. */
export function boxInCell(shown: FlippedTile, map: TiledMap): TileBox {
  return boxOfTile(shown, drawnInCell(shown.tile, map), ({ x, y }) => ({ x, y: y + map.tileheight }));
}

export function boxOfObject(object: MapObject, shown: FlippedTile): TileBox {
  const size = { width: object.width || shown.tile.width, height: object.height || shown.tile.height };
  const alignment = shown.tile.tileset.fields.objectalignment.replace("unspecified", "bottomleft");
  const share = (none: string, all: string): number =>
    alignment.includes(none) ? 0 : alignment.includes(all) ? 1 : 0.5;
  const [left, bottom] = [-share("left", "right") * size.width, share("bottom", "top") * size.height];
  return boxOfTile(shown, drawnIn(shown.tile, size), ({ x, y }) => fromObject(object, { x: x + left, y: y + bottom }));
}

function drawnIn({ tileset: { fields }, ...own }: Tile, room: Size): Drawn {
  const stretch = { x: room.width / (own.width || 1), y: room.height / (own.height || 1) };
  if (fields.fillmode === "preserve-aspect-fit") stretch.x = stretch.y = Math.min(stretch.x, stretch.y);
  const [width, height] = [own.width * stretch.x, own.height * stretch.y];
  return {
    x: fields.tileoffset.x * stretch.x + (room.width - width) / 2,
    y: fields.tileoffset.y * stretch.y - (room.height - height) / 2,
    width,
    height,
  };
}

/** A tile that is turned on its side keeps its bottom left corner. */
function boxOfTile({ tile, flips }: FlippedTile, drawn: Drawn, fromBottomLeft: (point: Point) => Point): TileBox {
  const isTurned = (flips & GID.flipDiagonal) !== 0;
  const [width, height] = isTurned ? [drawn.height, drawn.width] : [drawn.width, drawn.height];
  const place = (pixel: Point): Point => {
    const [x, y] = [(pixel.x * drawn.width) / (tile.width || 1), (pixel.y * drawn.height) / (tile.height || 1)];
    const [across, down] = isTurned ? [y, x] : [x, y];
    return fromBottomLeft({
      x: drawn.x + (flips & GID.flipX ? width - across : across),
      y: drawn.y - (flips & GID.flipY ? down : height - down),
    });
  };
  return { width, height, centre: place({ x: tile.width / 2, y: tile.height / 2 }), place };
}
