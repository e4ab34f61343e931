import type { Point } from "../../../motion/index.ts";
import { MAX_THICKNESS, theLimit } from "../limits.ts";
import type { FlippedTile } from "../read/gids.ts";
import type { Markings } from "../read/markings.ts";
import type { TiledObject } from "../read/objects.ts";
import type { CellLayer, MapObject, TiledMap } from "../read/tiled-map.ts";
import { refuse, type Where } from "../refuse.ts";
import { cornersOf, hasShape, rectangle, solidsOf } from "./shapes.ts";
import { boxInCell, boxOfObject, type TileBox } from "./tile-boxes.ts";

// Which parts of a map are walls.

export interface WallKind {
  filled: boolean;
  /** In world units. */
  radius: number;
  low: boolean;
  /** The name of its door. */
  door: string | undefined;
  open: boolean;
}

export interface WallShape {
  kind: WallKind;
  /** In pixels: clockwise if it is filled, and otherwise from one end to the other. */
  corners: Point[];
}

/** What the shapes of one object or cell share. */
interface Owner {
  markings: Markings;
  doorName: string;
  where: Where;
  scale: number;
}

const DEFAULT_THICKNESS = 16;

export function wallsOfObject(object: MapObject, scale: number): WallShape[] {
  const { markings, where, shows } = object;
  const owner = { markings, where, scale, doorName: object.name || `door ${object.id}` };
  if (!shows) return markings.wall && hasShape(object) ? wallsOf(cornersOf(object, scale), object.form, owner) : [];
  const box = boxOfObject(object, shows);
  return wallsOfTile(shows, box, rectangle(0, 0, shows.tile.width, shows.tile.height).map(box.place), owner);
}

/** From the top left corner of the cell. */
export function wallsOfCell(shown: FlippedTile, layer: CellLayer, map: TiledMap, scale: number): WallShape[] {
  const markings = { ...layer.markings, ...shown.tile.markings };
  const owner = { markings, where: layer.where, scale, doorName: layer.name || `door layer ${layer.id}` };
  return wallsOfTile(shown, boxInCell(shown, map), rectangle(0, 0, map.tilewidth, map.tileheight), owner);
}

export function doorOf(walls: readonly WallShape[]): string | undefined {
  return walls.find(({ kind }) => kind.door !== undefined)?.kind.door;
}

/** Its collision shapes, which are walls unless they are told not to be. Without any, the `whole` of a marked tile. */
function wallsOfTile({ tile }: FlippedTile, box: TileBox, whole: Point[], owner: Owner): WallShape[] {
  const shapes = tile.shapes.filter(hasShape);
  const solid = { ...owner, markings: { ...owner.markings, hollow: false } };
  if (shapes.length === 0) return owner.markings.wall ? wallsOf(whole, "rectangle", solid) : [];
  const stretch = Math.max(box.width, box.height) / Math.max(1, tile.width, tile.height);
  return shapes.flatMap((shape) => {
    const markings = { ...owner.markings, ...shape.markings };
    if (markings.wall === false) return [];
    return wallsOf(cornersOf(shape, owner.scale * stretch).map(box.place), shape.form, { ...owner, markings });
  });
}

function wallsOf(corners: Point[], form: TiledObject["form"], owner: Owner): WallShape[] {
  const { low = false, door, open = false, hollow } = owner.markings;
  const filled = form !== "polyline" && !hollow;
  const radius = filled ? 0 : radiusOf(owner);
  const kind = { filled, radius, low, door: door ? owner.doorName : undefined, open };
  if (filled) return solidsOf(corners).map((solid) => ({ kind, corners: solid }));
  return [{ kind, corners: form === "polyline" ? corners : [...corners, ...corners.slice(0, 1)] }];
}

function radiusOf({ markings: { thickness }, scale, where }: Owner): number {
  const units = thickness === undefined ? DEFAULT_THICKNESS : thickness * scale;
  if (units <= MAX_THICKNESS) return Math.round(units / 2);
  const limit = theLimit(MAX_THICKNESS, "units");
  return refuse(where, `A \`thickness\` of ${thickness} pixels passes ${limit}. Draw so thick a wall as a shape.`);
}
