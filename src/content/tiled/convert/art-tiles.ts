import type { ArtTile } from "../../../map/index.ts";
import type { Image } from "../../assets/files.ts";
import type { FlippedTile } from "../read/gids.ts";
import type { ImageUse } from "../read/images.ts";
import type { TiledMap } from "../read/tiled-map.ts";
import type { Tile } from "../read/tileset.ts";
import type { Warn } from "../refuse.ts";
import { drawnInCell } from "./tile-boxes.ts";

/** Numbers the tiles that are drawn, from 1 in the order of first use. One whose image cannot be had is 0. */
export class ArtTiles {
  /** By asset name. */
  readonly images: Map<string, Uint8Array> = new Map();
  readonly #tiles: ArtTile[] = [];
  readonly #gids = new Map<Tile, number>();
  readonly #map: TiledMap;
  readonly #warn: Warn;

  constructor(map: TiledMap, warn: Warn) {
    this.#map = map;
    this.#warn = warn;
  }

  gidOf({ tile, flips }: FlippedTile): number {
    if (!this.#gids.has(tile)) {
      const { x, y, width, height } = tile;
      const gid = this.#add(tile.image, () => ({ x, y, width, height, drawn: drawnInCell(tile, this.#map) }));
      this.#gids.set(tile, gid);
    }
    const gid = this.#gids.get(tile) as number;
    return gid && gid + flips;
  }

  /** All of an image as one tile. */
  whole(use: ImageUse | undefined): { gid: number; width: number; height: number } | undefined {
    const partOf = ({ width, height }: Image): ArtTile["drawn"] => ({ x: 0, y: 0, width, height });
    const gid = this.#add(use, (image) => ({ ...partOf(image), drawn: partOf(image) }));
    const tile = this.#tiles[gid - 1];
    return tile && { gid, width: tile.width, height: tile.height };
  }

  /** With the frames of their animations, which this loop comes to in turn. */
  byGid(): Record<number, ArtTile> {
    for (const [{ animation, tileset }, own] of this.#gids) {
      const frames = animation.flatMap(({ tileid, duration }) => {
        const tile = tileset.tile(tileid);
        const gid = tile && this.gidOf({ tile, flips: 0 });
        return gid ? { gid, ms: duration } : [];
      });
      if (own && frames.length > 0) (this.#tiles[own - 1] as ArtTile).frames = frames;
    }
    return Object.fromEntries(this.#tiles.map((tile, index) => [index + 1, tile]));
  }

  #add(use: ImageUse | undefined, partOf: (image: Image) => Omit<ArtTile, "image">): number {
    if (!use) return 0;
    const image = use.load();
    if (typeof image === "string") {
      this.#warn(use.where, `${image} Until then, the map is drawn without it.`);
      return 0;
    }
    this.images.set(image.name, image.bytes);
    return this.#tiles.push({ image: image.name, ...partOf(image), transparent: use.transparent });
  }
}
