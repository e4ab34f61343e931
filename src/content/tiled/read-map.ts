import type { GameMap } from "../../map/index.ts";
import type { MapSource } from "../document.ts";
import { MAX_PROBLEMS_PER_FILE } from "../files/limits.ts";
import type { Pack, PackFile } from "../files/pack.ts";
import type { Problem } from "../problem.ts";
import { convertArt } from "./convert/art.ts";
import { frameOf } from "./convert/frame.ts";
import { convertPlaces } from "./convert/places.ts";
import { convertWalls } from "./convert/walls.ts";
import { readTiledMap } from "./read/tiled-map.ts";
import type { Warn } from "./refuse.ts";

/** Turns a Tiled map into geometry and art, or throws a `ContentError` with the first thing that is wrong. */
export function readMap(pack: Pack, file: PackFile): Required<MapSource> {
  // One slip is often copied to many objects, and is told for the first.
  const warnings = new Map<string, Problem>();
  const warn: Warn = (where, message) => {
    const key = `${where.file} ${message}`;
    if (!warnings.has(key) && warnings.size < MAX_PROBLEMS_PER_FILE) warnings.set(key, { ...where, message });
  };

  const tiled = readTiledMap(file, { pack, warn });
  const frame = frameOf(tiled, warn);
  const { outlines, doors } = convertWalls(tiled, frame, warn);
  const places = convertPlaces(tiled, frame);
  const art = convertArt(tiled, frame, doors, warn);

  const { halfWidth, halfHeight } = frame;
  const map: GameMap = { id: file.id, halfWidth, halfHeight, outlines, doors, places, ...(art && { art: art.name }) };
  return { file: file.file, map, assets: art?.assets ?? new Map(), warnings: [...warnings.values()] };
}
