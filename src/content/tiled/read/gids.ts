import { GID } from "../../../map/index.ts";
import type { PackFile } from "../../files/pack.ts";
import { refuse, type Where } from "../refuse.ts";
import { follow } from "./follow.ts";
import { parsePart, tilesetUseFormat } from "./format.ts";
import { parseFile } from "./parse-file.ts";
import { oncePerMap, type Reading } from "./reading.ts";
import { readTileset, type Tile } from "./tileset.ts";

export interface FlippedTile {
  tile: Tile;
  /** The top bits of its gid. */
  flips: number;
}

export type GidLookup = (gid: number, where: Where) => FlippedTile;

const FLIPS = GID.flipX | GID.flipY | GID.flipDiagonal;

const readTilesetFile = oncePerMap((file, reading) => readTileset(parseFile(file.file, "tileset"), file, reading));

/** Reads the tilesets that a map or a template lists, to find the tile that each of its gids stands for. */
export function readGids(listed: readonly unknown[], from: PackFile, reading: Reading): GidLookup {
  const uses = listed.map((data) => {
    const { firstgid, source, where } = parsePart(tilesetUseFormat, data, from.file, "tileset");
    if (source === undefined) return { firstgid, tileset: readTileset(data, from, reading) };
    const found = follow(reading.pack, from, source, "tileset", where);
    if (typeof found === "string") refuse(where, found);
    return { firstgid, tileset: readTilesetFile(found, reading) };
  });
  uses.sort((a, b) => a.firstgid - b.firstgid);

  return (gid, where) => {
    const number = gid & GID.tile;
    const use = uses.findLast(({ firstgid }) => firstgid <= number);
    const tile = use?.tileset.tile(number - use.firstgid);
    if (!tile) {
      refuse(where, `No tileset has the tile with gid ${number}. In Tiled, erase it or bring its tileset back.`);
    }
    return { tile, flips: (gid & FLIPS) >>> 0 };
  };
}
