import type { Size } from "../../assets/image-size.ts";
import type { PackFile } from "../../files/pack.ts";
import { parsePart, type TileFields, type TilesetFields, tileFormat, tilesetFormat } from "./format.ts";
import { type ImageUse, useImage } from "./images.ts";
import { type Markings, readMarkings } from "./markings.ts";
import { readObject, type TiledObject } from "./objects.ts";
import type { Reading } from "./reading.ts";

export interface Tile extends Size {
  tileset: Tileset;
  image: ImageUse | undefined;
  /** Where it is in its image. */
  x: number;
  y: number;
  markings: Markings;
  /** Its collision shapes. */
  shapes: TiledObject[];
  animation: TileFields["animation"];
}

export interface Tileset {
  fields: TilesetFields;
  /** The same object each time for one id. */
  tile(id: number): Tile | undefined;
}

type Described = TileFields & Pick<Tile, "markings" | "shapes"> & { picture: ImageUse | undefined };

/** `from` is the file that holds it: its own, or a map. */
export function readTileset(data: unknown, from: PackFile, reading: Reading): Tileset {
  const fields = parsePart(tilesetFormat, data, from.file, "tileset");
  const sheet = useImage(fields, from, reading);
  const shared = readMarkings(fields, reading.warn);
  const described = new Map<number, Described>();
  for (const data of listTiles(fields)) {
    const tile = parsePart(tileFormat, data, from.file, "tile");
    described.set(tile.id, {
      ...tile,
      picture: useImage(tile, from, reading),
      markings: readMarkings({ ...tile, class: tile.class || tile.type }, reading.warn),
      shapes: tile.objectgroup.objects.map((object) => readObject(object, from, reading)),
    });
  }

  const tiles = new Map<number, Tile>();
  const tileset: Tileset = {
    fields,
    tile(id) {
      if (tiles.has(id)) return tiles.get(id);
      const own = described.get(id);
      const part = sheet ? partOfSheet(id, fields, sheet) : own && partOfCollection(own, fields);
      if (!part) return undefined;
      const { markings = {}, shapes = [], animation = [] } = own ?? {};
      return tiles.set(id, { tileset, ...part, markings: { ...shared, ...markings }, shapes, animation }).get(id);
    },
  };
  return tileset;
}

type Part = Pick<Tile, "image" | "x" | "y" | "width" | "height">;

function listTiles({ tiles, tileproperties }: TilesetFields): unknown[] {
  if (Array.isArray(tiles) && tiles.length > 0) return tiles;
  const byId = Array.isArray(tiles) ? {} : tiles;
  return Object.keys({ ...byId, ...tileproperties }).map((id) => ({ ...byId[id], id, properties: tileproperties[id] }));
}

function partOfSheet(id: number, fields: TilesetFields, image: ImageUse): Part | undefined {
  const { tilewidth: width, tileheight: height, margin, spacing } = fields;
  const tilesIn = (length: number, side: number): number =>
    Math.floor((length - margin + spacing) / (side + spacing)) || 0;
  const columns = fields.columns || tilesIn(fields.imagewidth || sizeOf(image).width, width);
  const count = fields.tilecount || columns * tilesIn(fields.imageheight || sizeOf(image).height, height);
  // The image may have grown since the tileset was saved. With neither a count nor an image, any id may be right.
  if (count > 0 && id >= count && id >= columns * tilesIn(sizeOf(image).height, height)) return undefined;
  const across = Math.max(1, columns);
  const [column, row] = [id % across, Math.floor(id / across)];
  return { image, x: margin + column * (width + spacing), y: margin + row * (height + spacing), width, height };
}

function partOfCollection(tile: Described, fields: TilesetFields): Part {
  const { picture: image, x, y } = tile;
  const width = tile.width || tile.imagewidth || sizeOf(image).width || fields.tilewidth;
  const height = tile.height || tile.imageheight || sizeOf(image).height || fields.tileheight;
  return { image, x, y, width, height };
}

function sizeOf(image: ImageUse | undefined): Size {
  const loaded = image?.load();
  return typeof loaded === "object" ? loaded : { width: 0, height: 0 };
}
