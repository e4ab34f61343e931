import { writeInDungeon } from "../../picture.ts";
import { VOID } from "../paint/colours.ts";
import type { Plan, Spot } from "../plans/plan.ts";
import type { Mask } from "./terrain.ts";
import { type Stamp, TILE, type Tile, type Tileset } from "./tileset.ts";

/** From the bottom up. A map has only those that it uses. */
const TILE_LAYERS = ["floor", "pools", "inlays", "patches", "details", "walls", "tops", "shadows", "hangings"] as const;
const OBJECT_LAYERS = ["light", "doors", "props", "gloom", "flames", "places"] as const;
const UNITS_PER_PIXEL = 3;

export type TileLayer = (typeof TILE_LAYERS)[number];
export type ObjectLayer = (typeof OBJECT_LAYERS)[number];

/** In pixels. As in Tiled, one that shows a tile is placed by its bottom left corner. */
export interface MapObject {
  x: number;
  y: number;
  width?: number;
  height?: number;
  name?: string;
  type?: "door";
  tile?: Tile;
  /** The XML inside it. */
  inner?: string;
}

/** The layers of one room, which start with the places of its plan. */
export class TiledMap {
  readonly plan: Plan;
  readonly #cells = new Map<TileLayer, (Tile | undefined)[]>();
  readonly #objects = new Map<ObjectLayer, MapObject[]>();

  constructor(plan: Plan) {
    this.plan = plan;
    for (const [character, name] of Object.entries(plan.places))
      for (const [x, y] of plan.find(character))
        this.add("places", { name, x: x * TILE, y: y * TILE, inner: "<point/>" });
  }

  has(layer: TileLayer, x: number, y: number): boolean {
    return this.#cells.get(layer)?.[y * this.plan.width + x] !== undefined;
  }

  set(layer: TileLayer, x: number, y: number, tile: Tile | undefined): void {
    const { width, height } = this.plan;
    if (!tile || x < 0 || x >= width || y < 0 || y >= height) return;
    const cells = this.#cells.get(layer) ?? new Array<Tile | undefined>(width * height).fill(undefined);
    cells[y * width + x] = tile;
    this.#cells.set(layer, cells);
  }

  fill(layer: TileLayer, tileAt: (x: number, y: number) => Tile | undefined | false): void {
    for (const [x, y] of this.plan.cells()) this.set(layer, x, y, tileAt(x, y) || undefined);
  }

  /** Tiles a seamless stamp over the cells that a mask covers. */
  repeat(layer: TileLayer, stamp: Stamp, covers: Mask): void {
    this.fill(layer, (x, y) => covers(x, y) && stamp[y % stamp.length]?.[x % (stamp[0]?.length ?? 1)]);
  }

  /** With its middle on each spot, as nearly as the grid allows. */
  stamp(layer: TileLayer, stamp: Stamp, spots: readonly Spot[]): void {
    for (const [x, y] of spots) {
      const [left, top] = [Math.round(x - (stamp[0]?.length ?? 0) / 2), Math.round(y - stamp.length / 2)];
      for (const [row, tiles] of stamp.entries())
        for (const [column, tile] of tiles.entries()) this.set(layer, left + column, top + row, tile);
    }
  }

  add(layer: ObjectLayer, object: MapObject): void {
    this.#objects.set(layer, [...(this.#objects.get(layer) ?? []), object]);
  }

  region(name: string, [left, top]: Spot, [right, bottom]: Spot): void {
    const [width, height] = [(right - left) * TILE, (bottom - top) * TILE];
    this.add("places", { name, x: left * TILE, y: top * TILE, width, height });
  }

  save(name: string): void {
    const { width, height } = this.plan;
    const objects = [...this.#objects.values()].flat();
    const firstGids = new Map<Tileset, number>();
    let nextGid = 1;
    for (const tile of [...[...this.#cells.values()].flat(), ...objects.map(({ tile }) => tile)]) {
      if (!tile || firstGids.has(tile.tileset)) continue;
      firstGids.set(tile.tileset, nextGid);
      nextGid += tile.tileset.count;
    }
    const gidOf = (tile: Tile | undefined): number => (tile ? (firstGids.get(tile.tileset) ?? 0) + tile.id : 0);

    const layers: string[] = [];
    for (const name of TILE_LAYERS) {
      const gids = this.#cells.get(name)?.map(gidOf);
      if (!gids) continue;
      const rows = Array.from({ length: height }, (_, y) => gids.slice(y * width, (y + 1) * width).join(","));
      const data = `\n  <data encoding="csv">\n${rows.join(",\n")}\n</data>\n `;
      layers.push(element("layer", { id: layers.length + 1, name, width, height }, data));
    }
    for (const name of OBJECT_LAYERS) {
      const lines = this.#objects.get(name)?.map((object) => {
        const { tile, inner, ...rest } = object;
        const gid = tile && gidOf(tile);
        return `\n  ${element("object", { id: objects.indexOf(object) + 1, gid, ...rest }, inner)}`;
      });
      // These are large, and would take every click in Tiled.
      const look = name === "light" || name === "gloom" ? { locked: 1, draworder: "index" } : {};
      if (lines) layers.push(element("objectgroup", { id: layers.length + 1, name, ...look }, `${lines.join("")}\n `));
    }

    const parts = [
      `<properties>${element("property", { name: "scale", type: "float", value: UNITS_PER_PIXEL })}</properties>`,
      ...[...firstGids].map(([{ name }, firstgid]) => element("tileset", { firstgid, source: `tiles/${name}.tsj` })),
      ...layers,
    ];
    const head = {
      ...{ version: "1.8", orientation: "orthogonal", renderorder: "right-down", width, height },
      ...{ tilewidth: TILE, tileheight: TILE, infinite: 0, backgroundcolor: `#${VOID.toString(16).padStart(6, "0")}` },
      ...{ nextlayerid: layers.length + 1, nextobjectid: objects.length + 1 },
    };
    const map = element("map", head, `\n ${parts.join("\n ")}\n`);
    writeInDungeon(`maps/${name}.tmx`, `<?xml version="1.0" encoding="UTF-8"?>\n${map}\n`);
  }
}

function element(tag: string, attributes: Record<string, string | number | undefined>, inner?: string): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) => (value === undefined ? [] : `${key}="${value}"`));
  return `<${tag} ${pairs.join(" ")}${inner ? `>${inner}</${tag}>` : "/>"}`;
}
