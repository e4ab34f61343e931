import { GID } from "../../../map/index.ts";
import { excerpt } from "../../excerpt.ts";
import type { PackFile } from "../../files/pack.ts";
import { quote } from "../../suggest.ts";
import { MAX_GROUP_DEPTH, theLimit } from "../limits.ts";
import { refuse, type Where } from "../refuse.ts";
import { type LayerFields, layerFormat, type MapFields, mapFormat, parsePart } from "./format.ts";
import { type FlippedTile, type GidLookup, readGids } from "./gids.ts";
import { type CellCount, checkSides, type Grid, readGrid, spanOf } from "./grid.ts";
import { type ImageUse, useImage } from "./images.ts";
import { type Markings, readMarkings } from "./markings.ts";
import { cleanName, readObject, type TiledObject } from "./objects.ts";
import { parseFile } from "./parse-file.ts";
import type { Reading } from "./reading.ts";

/** What a layer has from itself and its groups together. */
interface Inherited {
  /** In pixels. */
  x: number;
  y: number;
  visible: boolean;
  opacity: number;
  /** Red, green and blue, from 0 to 1. */
  tint: number[];
  markings: Markings;
}

interface LayerBase extends Inherited {
  where: Where;
  id: number;
  name: string;
}

export interface CellLayer extends LayerBase {
  kind: "cells";
  grid: Grid;
  /** By each gid in the grid, in the order of first use. */
  tiles: Map<number, FlippedTile>;
}

export interface MapObject extends TiledObject {
  shows: FlippedTile | undefined;
}

export interface ObjectLayer extends LayerBase {
  kind: "objects";
  /** Their positions include the layer's offset, and their markings all that they inherit. */
  objects: MapObject[];
  drawsByHeight: boolean;
}

export interface ImageLayer extends LayerBase {
  kind: "image";
  image: ImageUse | undefined;
}

export type Layer = CellLayer | ObjectLayer | ImageLayer;

/** A map with all that it names, in one form however it was saved. */
export interface TiledMap extends Omit<MapFields, "layers" | "tilesets"> {
  where: Where;
  /** From the bottom up, without groups. */
  layers: Layer[];
}

interface Walk extends CellCount {
  file: PackFile;
  map: MapFields;
  reading: Reading;
  lookUp: GidLookup;
}

const TOP: Inherited = { x: 0, y: 0, visible: true, opacity: 1, tint: [1, 1, 1], markings: {} };

export function readTiledMap(file: PackFile, reading: Reading): TiledMap {
  const map = parsePart(mapFormat, parseFile(file.file, "map"), file.file, "");
  const { orientation, where } = map;
  if (orientation !== "orthogonal") {
    refuse(where, `The map is ${excerpt(orientation)}, which is not supported. Draw it as an orthogonal map.`);
  }
  if (!map.infinite) checkSides(map.width, map.height, where);
  const walk: Walk = { file, map, reading, lookUp: readGids(map.tilesets, file, reading), cells: 0 };
  const layers = map.layers.flatMap((layer) => readLayers(layer, TOP, 0, walk));
  const used = spanOf(layers.flatMap((layer) => (layer.kind === "cells" ? [layer.grid] : [])));
  checkSides(used.columns, used.rows, where);
  return { ...map, layers };
}

export function objectsOf(map: TiledMap): MapObject[] {
  return map.layers.flatMap((layer) => (layer.kind === "objects" ? layer.objects : []));
}

function readLayers(data: unknown, group: Inherited, depth: number, walk: Walk): Layer[] {
  const layer = parsePart(layerFormat, data, walk.file.file, "layer");
  const { where, type } = layer;
  const base: LayerBase = { where, id: layer.id, name: cleanName(layer.name), ...inherit(layer, group, walk) };
  if (type === "group") {
    if (depth >= MAX_GROUP_DEPTH)
      refuse(where, `Groups are nested past ${theLimit(MAX_GROUP_DEPTH, "levels")}. Move this one up.`);
    return layer.layers.flatMap((child) => readLayers(child, base, depth + 1, walk));
  }
  if (type === "imagelayer") return [{ ...base, kind: "image", image: useImage(layer, walk.file, walk.reading) }];
  if (type === "objectgroup") {
    const objects = layer.objects.map((object) => placeObject(object, base, walk));
    return [{ ...base, kind: "objects", objects, drawsByHeight: layer.draworder !== "index" }];
  }
  if (type !== "tilelayer") refuse(where, `A layer of type ${quote(type)} is not supported. Remove it.`);
  const grid = readGrid(layer, walk.map, walk);
  return [{ ...base, kind: "cells", grid, tiles: findTiles(grid, where, walk.lookUp) }];
}

function inherit(layer: LayerFields & { where: Where }, group: Inherited, { reading }: Walk): Inherited {
  const digits = (layer.tintcolor ?? "").replace("#", "").padStart(8, "f");
  const channel = (index: number): number => Number.parseInt(digits.slice(2 * index, 2 * index + 2), 16) / 255;
  return {
    x: group.x + layer.offsetx,
    y: group.y + layer.offsety,
    visible: group.visible && layer.visible,
    opacity: group.opacity * layer.opacity * channel(0),
    tint: group.tint.map((outer, index) => outer * channel(index + 1)),
    markings: { ...group.markings, ...readMarkings(layer, reading.warn) },
  };
}

function placeObject(data: unknown, layer: LayerBase, { file, reading, lookUp }: Walk): MapObject {
  const object = readObject(data, file, reading);
  const { gid, gidFrom, where } = object;
  let shows: FlippedTile | undefined;
  if (gid & GID.tile) {
    const own = gidFrom && readGids(gidFrom.tileset ? [gidFrom.tileset] : [], gidFrom.file, reading);
    shows = (own ?? lookUp)(gid, where);
  }
  const markings = { ...layer.markings, ...shows?.tile.markings, ...object.markings };
  return { ...object, x: object.x + layer.x, y: object.y + layer.y, markings, shows };
}

function findTiles({ gids }: Grid, where: Where, lookUp: GidLookup): Map<number, FlippedTile> {
  const tiles = new Map<number, FlippedTile>();
  for (let at = 0, last = 0; at < gids.length; at++) {
    const gid = gids[at] as number;
    // An empty cell may have flips.
    if (gid !== last && gid & GID.tile && !tiles.has(gid)) tiles.set(gid, lookUp(gid, where));
    last = gid;
  }
  return tiles;
}
