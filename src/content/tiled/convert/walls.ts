import type { MapGeometry, Outline } from "../../../map/index.ts";
import { MAX_DOORS, theLimit } from "../limits.ts";
import { type Layer, type MapObject, objectsOf, type TiledMap } from "../read/tiled-map.ts";
import { refuse, type Warn, type Where } from "../refuse.ts";
import { passedWallLimit } from "../wall-limits.ts";
import { type Frame, toWorld } from "./frame.ts";
import { checkName } from "./places.ts";
import { areaOf, flatten, hasShape, withoutRepeats } from "./shapes.ts";
import { TileWalls } from "./tile-walls.ts";
import { type WallShape, wallsOfObject } from "./wall-shapes.ts";

/** What other engines' maps call the layer that has their walls. */
const WALL_LAYER_NAME = /^(?:collisions?|colliders?|obstacles?|solids?|walls?)$/i;

/** Hidden layers count, since a layer of collisions is often hidden. */
export function convertWalls(map: TiledMap, frame: Frame, warn: Warn): Pick<MapGeometry, "outlines" | "doors"> {
  const tiles = new TileWalls(frame);
  tiles.addLayers(
    map.layers.filter((layer) => layer.kind === "cells"),
    map,
  );
  const drawn: WallShape[] = [];
  for (const object of objectsOf(map)) {
    const shapes = wallsOfObject(object, frame.scale);
    const kept = object.shows ? [] : shapes.flatMap((shape) => inWorld(shape, object.where, frame));
    if (object.shows) tiles.addObject(shapes, object.where);
    else if (kept.length === 0 && isMeantAsWall(object))
      warn(object.where, "It is too small or thin to be a wall, and is left out. For a thin wall, draw a polyline.");
    drawn.push(...kept);
  }

  const shapes = [...tiles.merged(), ...drawn];
  if (shapes.length === 0) for (const layer of map.layers) checkLayerName(layer, warn);
  const doors = doorsOf(shapes, map.where);
  const outlines = shapes.map(({ kind: { radius, filled, low, door }, corners }): Outline => {
    const ofDoor = door === undefined ? {} : { door: doors.findIndex(({ name }) => name === door) };
    return { points: flatten(corners), radius, filled, low, ...ofDoor };
  });
  const passed = passedWallLimit(outlines);
  return passed ? refuse(map.where, passed) : { outlines, doors };
}

function inWorld({ kind, corners: pixels }: WallShape, where: Where, frame: Frame): WallShape[] {
  const corners = withoutRepeats(
    pixels.map((pixel) => toWorld(frame, pixel, where)),
    kind.filled,
  );
  return (kind.filled ? areaOf(corners) > 0 : corners.length > 1) ? [{ kind, corners }] : [];
}

/** A layer of walls may hold text and named points too. */
function isMeantAsWall(object: MapObject): boolean {
  return object.markings.wall === true && (hasShape(object) || (object.form === "rectangle" && object.name === ""));
}

/** All parts of one name are one door. It starts open if any of them says so. */
function doorsOf(shapes: readonly WallShape[], where: Where): MapGeometry["doors"] {
  const open = new Map<string, boolean>();
  for (const { kind } of shapes) if (kind.door !== undefined) open.set(kind.door, open.get(kind.door) || kind.open);
  if (open.size > MAX_DOORS)
    refuse(where, `The map passes ${theLimit(MAX_DOORS, "doors")}. Give the parts of one door the same name.`);
  return [...open.keys()].sort().map((name) => ({ name: checkName(name, where), open: open.get(name) === true }));
}

function checkLayerName({ kind, name, markings, where }: Layer, warn: Warn): void {
  if (kind === "image" || markings.wall !== undefined || !WALL_LAYER_NAME.test(name)) return;
  warn(where, "The map has no walls, since a layer's name means nothing. Give this one a true bool property `wall`.");
}
