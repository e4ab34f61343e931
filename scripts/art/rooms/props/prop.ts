import { Picture } from "../../picture.ts";
import { VOID } from "../paint/colours.ts";
import { inked } from "../paint/solids.ts";
import type { Spot } from "../plans/plan.ts";
import type { TiledMap } from "../tiled/tiled-map.ts";
import { type Shape, TILE, type Tile, Tileset } from "../tiled/tileset.ts";

const SMALL = new Tileset("small-props", 32, 32, 8);
const LARGE = new Tileset("large-props", 64, 80, 6);
export const PROPS: readonly Tileset[] = [SMALL, LARGE];
/** Room under a prop for its shadow. */
const MARGIN = 3;

/** The ground that a prop stands on and keeps bodies off, in pixels. */
export interface Footprint {
  width: number;
  depth: number;
  isRound?: boolean;
}

/** A thing that stands on the floor: a tile with an outline, a shadow and, if it has a footprint, a collision shape. */
export class Prop {
  readonly #tile: Tile;
  /** From the bottom of its tile to the spot that it is put on. */
  readonly #lift: number;

  constructor(drawing: Picture, footprint?: Footprint) {
    const figure = inked(drawing);
    const tileset = figure.width <= SMALL.tileWidth - 4 && figure.height <= SMALL.tileHeight - MARGIN ? SMALL : LARGE;
    const [middle, ground] = [tileset.tileWidth / 2, tileset.tileHeight - MARGIN];
    const { width = drawing.width * 0.8, depth = 6, isRound = false } = footprint ?? {};
    const picture = new Picture(tileset.tileWidth, tileset.tileHeight);
    const reach = Math.min(depth / 2, width / 3);
    for (const grown of [1, 3])
      picture.oval(middle + 1, ground - reach - 1, width / 2 + grown, reach + grown, VOID, 0.3);
    picture.put(figure, middle - Math.ceil(figure.width / 2), ground - figure.height);
    const shape: Shape = { x: middle - width / 2, y: ground - depth, width, height: depth };
    this.#tile = tileset.add(picture, footprint && { shapes: [isRound ? { ...shape, ellipse: true } : shape] });
    this.#lift = MARGIN + depth / 2;
  }

  /** With the middle of its footprint on each spot. */
  put(map: TiledMap, spots: readonly Spot[]): void {
    const tile = this.#tile;
    const { tileWidth: width, tileHeight: height } = tile.tileset;
    for (const [x, y] of spots)
      map.add("props", {
        tile,
        x: Math.round(x * TILE - width / 2),
        y: Math.round(y * TILE + this.#lift),
        width,
        height,
      });
  }
}

export function round(diameter: number): Footprint {
  return { width: diameter, depth: diameter, isRound: true };
}
