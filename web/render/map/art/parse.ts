import type { ArtTile, MapArt, SpriteLayer, TileLayer } from "../../../../src/client/index.ts";

/** A browser makes no canvas with a longer side. */
const MAX_IMAGE_PX = 16384;
const MAX_LENGTH = 1e8;

type Fields = Record<string, unknown>;

/** Throws unless all of it can be drawn. By hand, so that a player need not download a schema library. */
export function parseArt(json: unknown): MapArt {
  const art = fields(json);
  return {
    ...numbers(art, ["x", "y"]),
    ...numbers(art, ["scale", "tileWidth", "tileHeight"], 0.001),
    background: colour(art.background),
    tiles: Object.fromEntries(Object.entries(fields(art.tiles)).map(([gid, tile]) => [gid, parseTile(fields(tile))])),
    layers: list(art.layers).map((layer) => parseLayer(fields(layer))),
  };
}

function parseTile(tile: Fields): ArtTile {
  if (typeof tile.image !== "string") throw new TypeError("A tile has no image.");
  const drawn = fields(tile.drawn);
  const frames = list(tile.frames ?? []).map((frame) => numbers(fields(frame), ["gid", "ms"], 0));
  return {
    image: tile.image,
    ...numbers(tile, ["x", "y"], 0),
    ...numbers(tile, ["width", "height"], 1, MAX_IMAGE_PX),
    transparent: colour(tile.transparent),
    drawn: { ...numbers(drawn, ["x", "y"]), ...numbers(drawn, ["width", "height"], 0) },
    frames: frames.some(({ ms }) => ms > 0) ? frames : undefined,
  };
}

function parseLayer(layer: Fields): TileLayer | SpriteLayer {
  const common = {
    ...numbers(layer, ["opacity"], 0, 1),
    tint: colour(layer.tint),
    door: layer.door === undefined ? undefined : numbers(layer, ["door"], 0).door,
  };
  if (layer.kind === "sprites") {
    const sprites = list(layer.sprites).map((sprite) => ({
      ...numbers(fields(sprite), ["gid"], 0, 2 ** 32),
      ...numbers(fields(sprite), ["x", "y", "width", "height", "angle"]),
    }));
    return { ...common, kind: "sprites", sprites };
  }
  const gids = list(layer.gids);
  const { columns } = numbers(layer, ["columns"], 0);
  if (layer.kind !== "tiles" || !Number.isInteger(columns) || !gids.every(Number.isInteger))
    throw new TypeError("A layer holds neither sprites nor a grid of tiles.");
  return { ...common, kind: "tiles", ...numbers(layer, ["x", "y"]), columns, gids: gids as number[] };
}

function numbers<Key extends string>(
  from: Fields,
  keys: Key[],
  min = -MAX_LENGTH,
  max = MAX_LENGTH,
): Record<Key, number> {
  const found = {} as Record<Key, number>;
  for (const key of keys) {
    const value = from[key];
    if (typeof value !== "number" || !(value >= min && value <= max))
      throw new RangeError(`"${key}" is not a number from ${min} to ${max}.`);
    found[key] = value;
  }
  return found;
}

function fields(value: unknown): Fields {
  if (typeof value !== "object" || value === null) throw new TypeError("An object is missing.");
  return value as Fields;
}

function list(value: unknown): unknown[] {
  if (!Array.isArray(value)) throw new TypeError("A list is missing.");
  return value;
}

function colour(value: unknown): string | undefined {
  return typeof value === "string" && /^#[\da-f]{6}$/i.test(value) ? value : undefined;
}
