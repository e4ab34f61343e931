import { boxOf, middleOf, type Place } from "../../../map/index.ts";
import type { Point } from "../../../motion/index.ts";
import { quote } from "../../suggest.ts";
import { MAX_NAME_LENGTH, MAX_PLACE_POINTS, MAX_PLACES, theLimit } from "../limits.ts";
import { type MapObject, objectsOf, type TiledMap } from "../read/tiled-map.ts";
import { refuse, type Where } from "../refuse.ts";
import { type Frame, toWorld } from "./frame.ts";
import { cornersOf, flatten, withoutRepeats } from "./shapes.ts";
import { boxOfObject } from "./tile-boxes.ts";
import { wallsOfObject } from "./wall-shapes.ts";

/** Each object that has a name, and is neither a wall nor text. */
export function convertPlaces(map: TiledMap, frame: Frame): Place[] {
  const named = objectsOf(map).filter(
    (object) => object.name !== "" && object.form !== "text" && wallsOfObject(object, frame.scale).length === 0,
  );
  if (named.length > MAX_PLACES)
    refuse(map.where, `The map passes ${theLimit(MAX_PLACES, "places")}. Clear the names that content does not use.`);
  const places = named.map((object) => placeOf(object, frame));
  if (places.reduce((total, { points }) => total + points.length / 2, 0) > MAX_PLACE_POINTS)
    refuse(map.where, `The map passes ${theLimit(MAX_PLACE_POINTS, "points in paths and regions")}. Simplify them.`);
  return places;
}

export function checkName(name: string, where: Where): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  return refuse(where, `The name ${quote(name)} passes ${theLimit(MAX_NAME_LENGTH, "characters")}. Shorten it.`);
}

/** A shape with too few corners for its kind is of the next simpler one. */
function placeOf(object: MapObject, frame: Frame): Place {
  const { where, form } = object;
  const points = pixelsOf(object, frame.scale).map((pixel) => toWorld(frame, pixel, where));
  const corners = withoutRepeats(points, form !== "polyline");
  const kind = corners.length === 1 ? "point" : corners.length === 2 || form === "polyline" ? "path" : "region";
  return { name: checkName(object.name, where), kind, points: flatten(corners) };
}

function pixelsOf(object: MapObject, scale: number): Point[] {
  if (object.shows) return [boxOfObject(object, object.shows).centre];
  const corners = cornersOf(object, scale);
  if (corners.length === 0) return [object];
  return object.markings.point ? [middleOf(boxOf(flatten(corners)))] : corners;
}
