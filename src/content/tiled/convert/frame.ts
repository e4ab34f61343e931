import { boxOf } from "../../../map/index.ts";
import type { Box, Point } from "../../../motion/index.ts";
import { quote } from "../../suggest.ts";
import { MAX_COORDINATE, MAX_MAP_UNITS, theLimit } from "../limits.ts";
import { toNumber } from "../read/format.ts";
import { type Layer, type MapObject, objectsOf, type TiledMap } from "../read/tiled-map.ts";
import { refuse, type Warn, type Where } from "../refuse.ts";
import { cornersOf, flatten, isPoint, rectangle } from "./shapes.ts";
import { boxOfObject } from "./tile-boxes.ts";

/** How a map's pixels lie in the world. */
export interface Frame {
  /** The pixel that is at the origin. */
  centre: Point;
  /** Units to a pixel. */
  scale: number;
  halfWidth: number;
  halfHeight: number;
}

export function frameOf(map: TiledMap, warn: Warn): Frame {
  const { minX, minY, maxX, maxY } = extentOf(map);
  const scale = scaleOf(map, Math.max(maxX - minX, maxY - minY), warn);
  const half = (pixels: number): number => Math.max(1, Math.round((pixels * scale) / 2));
  const centre = { x: (minX + maxX) / 2, y: (minY + maxY) / 2 };
  return { centre, scale, halfWidth: half(maxX - minX), halfHeight: half(maxY - minY) };
}

/** In whole units. */
export function toWorld({ centre, scale }: Frame, { x, y }: Point, where: Where): Point {
  const point = { x: toWhole((x - centre.x) * scale), y: toWhole((y - centre.y) * scale) };
  if (Math.abs(point.x) <= MAX_COORDINATE && Math.abs(point.y) <= MAX_COORDINATE) return point;
  return refuse(where, `It reaches past ${theLimit(MAX_COORDINATE, "units from the map's centre")}. Move it in.`);
}

/** The nudge makes two corners that meet at half a unit round alike, whatever turning them has lost. */
function toWhole(units: number): number {
  return Math.floor(units + 0.500001);
}

/** An infinite map has no size of its own, so it is as large as what is on it. */
function extentOf(map: TiledMap): Box {
  const stated = rectangle(0, 0, map.width * map.tilewidth, map.height * map.tileheight);
  if (!map.infinite) return boxOf(flatten(stated));
  const tiles = map.layers.flatMap((layer) => cornersOfCells(layer, map));
  const objects = objectsOf(map);
  const drawn = [...(tiles.length > 0 ? tiles : stated), ...objects.filter((one) => !isMark(one)).flatMap(reachOf)];
  const { minX, minY, maxX, maxY } = boxOf(flatten(drawn));
  // A point or a path beyond all that gets a tile's room, or it would be on the edge.
  const beyond = objects
    .filter(isMark)
    .flatMap(reachOf)
    .filter(({ x, y }) => x <= minX || x >= maxX || y <= minY || y >= maxY)
    .flatMap(({ x, y }) => rectangle(x - map.tilewidth, y - map.tileheight, 2 * map.tilewidth, 2 * map.tileheight));
  return boxOf(flatten([...drawn, ...beyond]));
}

function isMark(object: MapObject): boolean {
  return isPoint(object) || (object.form === "polyline" && !object.markings.wall);
}

function cornersOfCells(layer: Layer, { tilewidth, tileheight }: TiledMap): Point[] {
  if (layer.kind !== "cells" || layer.grid.columns === 0) return [];
  const { left, top, columns, rows } = layer.grid;
  return rectangle(layer.x + left * tilewidth, layer.y + top * tileheight, columns * tilewidth, rows * tileheight);
}

function reachOf(object: MapObject): Point[] {
  const { shows, form } = object;
  if (shows) return rectangle(0, 0, shows.tile.width, shows.tile.height).map(boxOfObject(object, shows).place);
  return form === "text" ? [] : cornersOf(object, 1);
}

function scaleOf({ properties, where }: TiledMap, pixels: number, warn: Warn): number {
  const written = toNumber(properties.get("scale"));
  const scale = written === undefined ? 1 : written;
  if (typeof scale !== "number" || !(scale > 0))
    refuse(where, `The \`scale\` is ${quote(written)}. Make it a number of units to a pixel, above 0.`);
  if (pixels * scale <= MAX_MAP_UNITS) return scale;
  const most = roundDown(MAX_MAP_UNITS / pixels);
  const limit = theLimit(MAX_MAP_UNITS, "units across");
  if (written !== undefined)
    refuse(where, `With a \`scale\` of ${scale}, the map passes ${limit}. Make it ${most} or less.`);
  warn(where, `At a unit to a pixel the map would pass ${limit}, so a \`scale\` of ${most} is used. Set one yourself.`);
  return most;
}

/** To three digits. */
function roundDown(value: number): number {
  return Number(value.toExponential(12).replace(/(\.\d\d)\d+/, "$1"));
}
