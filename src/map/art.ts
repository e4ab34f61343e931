// How a map looks, whichever way Tiled saved it. It is fetched over HTTP, and the simulation never sees it.
// Lengths are the map's pixels. A gid is Tiled's: a key of `tiles`, with the flips in its top bits, or 0 for none.

/** What to draw for a map. Pixel (0, 0) is at the world's (x, y), and a pixel is `scale` units wide. */
export interface MapArt {
  x: number;
  y: number;
  scale: number;
  /** Of the grid. */
  tileWidth: number;
  tileHeight: number;
  /** As `#rrggbb`. */
  background?: string | undefined;
  /** Those that are used, by gid. */
  tiles: Record<number, ArtTile>;
  /** From the bottom up, with groups flattened and hidden ones left out. */
  layers: (TileLayer | SpriteLayer)[];
}

/** A part of an image. */
export interface ArtTile {
  /** The name of an asset, beside the art's own. */
  image: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** A colour of the image that stands for nothing, as `#rrggbb`. */
  transparent?: string | undefined;
  /** In a tile layer: its size, and how far its bottom left corner is from its cell's. */
  drawn: { x: number; y: number; width: number; height: number };
  /** An animation, whose frames are among the `tiles`. */
  frames?: { gid: number; ms: number }[] | undefined;
}

interface ArtLayer {
  opacity: number;
  /** As `#rrggbb`, to multiply by. */
  tint?: string | undefined;
  /** It is drawn only while the door of this index is closed. */
  door?: number | undefined;
}

/** A grid of tiles, row by row, with its top left corner at (x, y). */
export interface TileLayer extends ArtLayer {
  kind: "tiles";
  x: number;
  y: number;
  columns: number;
  gids: number[];
}

/** Tile objects, or the image of an image layer. */
export interface SpriteLayer extends ArtLayer {
  kind: "sprites";
  /** By their centres, and turned clockwise by `angle` radians. */
  sprites: { gid: number; x: number; y: number; width: number; height: number; angle: number }[];
}

/** The bits of a gid. The diagonal flip swaps x and y, and comes first. */
export const GID = { flipX: 0x80000000, flipY: 0x40000000, flipDiagonal: 0x20000000, tile: 0x0fffffff } as const;
