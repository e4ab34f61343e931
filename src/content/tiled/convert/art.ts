import type { MapArt, MapGeometry, SpriteLayer, TileLayer } from "../../../map/index.ts";
import { clamp } from "../../../motion/index.ts";
import { assetName } from "../../assets/files.ts";
import { cropTogether } from "../read/grid.ts";
import { opaque } from "../read/images.ts";
import type { CellLayer, ImageLayer, Layer, ObjectLayer, TiledMap } from "../read/tiled-map.ts";
import type { Warn } from "../refuse.ts";
import { ArtTiles } from "./art-tiles.ts";
import type { Frame } from "./frame.ts";
import { angleOf } from "./shapes.ts";
import { boxOfObject } from "./tile-boxes.ts";
import { doorOf, type WallShape, wallsOfCell, wallsOfObject } from "./wall-shapes.ts";

export interface ArtAssets {
  /** Of the asset that holds the `MapArt`. */
  name: string;
  assets: Map<string, Uint8Array>;
}

interface Drawing {
  map: TiledMap;
  scale: number;
  tiles: ArtTiles;
  doorIndex(walls: readonly WallShape[]): number | undefined;
}

/** Nothing for a map that shows no image. */
export function convertArt(
  map: TiledMap,
  frame: Frame,
  doors: MapGeometry["doors"],
  warn: Warn,
): ArtAssets | undefined {
  const { centre, scale } = frame;
  const indexes = new Map<string | undefined, number>(doors.map(({ name }, index) => [name, index]));
  const tiles = new ArtTiles(map, warn);
  const drawing: Drawing = { map, scale, tiles, doorIndex: (walls) => indexes.get(doorOf(walls)) };
  const layers = map.layers.filter(({ visible }) => visible).flatMap((layer) => layersOf(layer, drawing));
  if (layers.length === 0) return undefined;
  const art: MapArt = {
    x: -centre.x * scale,
    y: -centre.y * scale,
    scale,
    tileWidth: map.tilewidth,
    tileHeight: map.tileheight,
    background: opaque(map.backgroundcolor),
    tiles: tiles.byGid(),
    layers,
  };
  const bytes = new TextEncoder().encode(JSON.stringify(art));
  const name = assetName(bytes, ".json");
  return { name, assets: new Map([[name, bytes], ...tiles.images]) };
}

function layersOf(layer: Layer, drawing: Drawing): MapArt["layers"] {
  if (layer.kind === "cells") return tileLayers(layer, drawing);
  return layer.kind === "objects" ? spriteLayers(layer, drawing) : imageLayers(layer, drawing);
}

/** The tiles of the layer's door come on a layer of their own. */
function tileLayers(layer: CellLayer, { map, scale, tiles, doorIndex }: Drawing): TileLayer[] {
  const byDoor = new Map<number | undefined, Map<number, number>>([[undefined, new Map()]]);
  for (const [gid, shown] of layer.tiles) {
    const door = doorIndex(wallsOfCell(shown, layer, map, scale));
    byDoor.set(door, (byDoor.get(door) ?? new Map<number, number>()).set(gid, tiles.gidOf(shown)));
  }
  return [...byDoor].flatMap(([door, artGids]) => {
    const own = { ...layer.grid, gids: layer.grid.gids.map((gid) => artGids.get(gid) ?? 0) };
    const { left, top, columns, gids } = cropTogether([own], layer.where);
    if (columns === 0) return [];
    const [x, y] = [layer.x + left * map.tilewidth, layer.y + top * map.tileheight];
    return { kind: "tiles", ...lookOf(layer), door, x, y, columns, gids: [...gids] };
  });
}

/** A new layer starts wherever the door or the opacity changes, which keeps the order of drawing. */
function spriteLayers(layer: ObjectLayer, { scale, tiles, doorIndex }: Drawing): SpriteLayer[] {
  const layers: SpriteLayer[] = [];
  for (const object of layer.drawsByHeight ? layer.objects.toSorted((a, b) => a.y - b.y) : layer.objects) {
    const { shows, visible } = object;
    const gid = shows && visible && tiles.gidOf(shows);
    if (!gid) continue;
    const [look, door] = [lookOf(layer, object.opacity), doorIndex(wallsOfObject(object, scale))];
    const { centre, width, height } = boxOfObject(object, shows);
    const sprite = { gid, x: rounded(centre.x), y: rounded(centre.y), width, height, angle: angleOf(object) };
    const last = layers.at(-1);
    if (last && last.door === door && last.opacity === look.opacity) last.sprites.push(sprite);
    else layers.push({ kind: "sprites", ...look, door, sprites: [sprite] });
  }
  return layers;
}

function imageLayers(layer: ImageLayer, { tiles }: Drawing): SpriteLayer[] {
  const image = tiles.whole(layer.image);
  if (!image) return [];
  const sprite = { ...image, x: layer.x + image.width / 2, y: layer.y + image.height / 2, angle: 0 };
  return [{ kind: "sprites", ...lookOf(layer), sprites: [sprite] }];
}

function lookOf({ opacity, tint }: Layer, ownOpacity = 1): Pick<TileLayer, "opacity" | "tint"> {
  const hex = `#${Buffer.from(tint.map((channel) => Math.round(255 * channel))).toString("hex")}`;
  return { opacity: rounded(clamp(opacity * ownOpacity, 0, 1)), tint: hex === "#ffffff" ? undefined : hex };
}

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}
