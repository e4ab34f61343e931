import { Picture, writeInDungeon } from "../../picture.ts";

export const TILE = 16;

export interface Tile {
  tileset: Tileset;
  id: number;
}

/** Rows of tiles that make one picture. A clear cell has none. */
export type Stamp = (Tile | undefined)[][];

/** A collision shape, as Tiled saves it. */
export interface Shape {
  x: number;
  y: number;
  width?: number;
  height?: number;
  ellipse?: true;
  polygon?: { x: number; y: number }[];
}

export interface Traits {
  type?: "wall" | "low";
  shapes?: Shape[];
  /** For each frame. */
  durationMs?: number;
}

/** One picture, or the frames of an animation. */
export type Frames = Picture | readonly Picture[];

/** A sheet of tiles that grows as they are added, and is saved as `NAME.png` and `NAME.tsj`. */
export class Tileset {
  readonly name: string;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly #columns: number;
  readonly #pictures = new Map<number, Picture>();
  readonly #described = new Map<number, object>();
  readonly #terrains: object[] = [];

  constructor(name: string, tileWidth = TILE, tileHeight = TILE, columns = 24) {
    this.name = name;
    this.tileWidth = tileWidth;
    this.tileHeight = tileHeight;
    this.#columns = columns;
  }

  get count(): number {
    return Math.ceil((Math.max(...this.#pictures.keys()) + 1) / this.#columns) * this.#columns;
  }

  add(frames: Frames, traits: Traits = {}): Tile {
    const ids = [frames].flat().map((picture) => this.#place(picture));
    return this.#describe(ids, traits);
  }

  /** Cuts a picture into tiles, which stay together in the sheet so that they can be picked as one brush. */
  addStamp(frames: Frames, traitsAt: (column: number, row: number) => Traits = () => ({})): Stamp {
    const pictures = [frames].flat();
    const corners = pictures.map((picture) => this.#place(picture));
    const [columns, rows] = this.#sizeOf(pictures[0] as Picture);
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => {
        const ids = corners.map((corner) => corner + row * this.#columns + column);
        const traits = traitsAt(column, row);
        const isNeeded = traits.type || ids.some((id) => !isClear(this.#pictures.get(id) as Picture));
        return isNeeded ? this.#describe(ids, traits) : undefined;
      }),
    );
  }

  /** Tells Tiled's terrain brush which corners of each tile are covered, clockwise from the top right. */
  addTerrain(name: string, tiles: readonly { tile: Tile; corners: readonly boolean[] }[]): void {
    this.#terrains.push({
      name,
      type: "corner",
      tile: -1,
      colors: [{ name, color: "#ff0000", probability: 1, tile: -1 }],
      wangtiles: tiles.map(({ tile, corners }) => ({ tileid: tile.id, wangid: corners.flatMap((is) => [0, +is]) })),
    });
  }

  save(): void {
    const { name, tileWidth, tileHeight, count } = this;
    const columns = this.#columns;
    const sheet = new Picture(columns * tileWidth, (count / columns) * tileHeight);
    for (const [id, picture] of this.#pictures)
      sheet.put(picture, (id % columns) * tileWidth, Math.floor(id / columns) * tileHeight);
    sheet.save(`maps/tiles/${name}.png`);
    const head = {
      ...{ type: "tileset", version: "1.8", name, tilewidth: tileWidth, tileheight: tileHeight, margin: 0, spacing: 0 },
      ...{ columns, tilecount: count, image: `${name}.png`, imagewidth: sheet.width, imageheight: sheet.height },
    };
    const list = (items: object[]): string => `[${items.map((item) => `\n  ${JSON.stringify(item)}`).join(",")}]`;
    const tiles = [...this.#described].sort(([a], [b]) => a - b).map(([, tile]) => tile);
    const lists = ` "tiles":${list(tiles)},\n "wangsets":${list(this.#terrains)}`;
    writeInDungeon(`maps/tiles/${name}.tsj`, `${JSON.stringify(head).slice(0, -1)},\n${lists}}\n`);
  }

  #sizeOf({ width, height }: Picture): [columns: number, rows: number] {
    return [Math.ceil(width / this.tileWidth), Math.ceil(height / this.tileHeight)];
  }

  /** Puts a picture in the first gap that holds it, and gives the id of its top left tile. */
  #place(picture: Picture): number {
    const [columns, rows] = this.#sizeOf(picture);
    const offsets = Array.from(
      { length: columns * rows },
      (_, at) => [at % columns, Math.floor(at / columns)] as const,
    );
    const fits = (id: number): boolean =>
      (id % this.#columns) + columns <= this.#columns &&
      offsets.every(([column, row]) => !this.#pictures.has(id + row * this.#columns + column));
    let corner = 0;
    while (!fits(corner)) corner++;
    const { tileWidth, tileHeight } = this;
    for (const [column, row] of offsets) {
      const part = picture.remap(tileWidth, tileHeight, (x, y) => [column * tileWidth + x, row * tileHeight + y]);
      this.#pictures.set(corner + row * this.#columns + column, part);
    }
    return corner;
  }

  #describe(frameIds: readonly number[], { type, shapes, durationMs = 200 }: Traits): Tile {
    const [id = 0] = frameIds;
    const animation = frameIds.length > 1 ? frameIds.map((tileid) => ({ tileid, duration: durationMs })) : undefined;
    const objects = shapes?.map((shape, index) => ({ id: index + 1, visible: true, ...shape }));
    const objectgroup = objects && { type: "objectgroup", draworder: "index", opacity: 1, visible: true, objects };
    if (type || animation || objectgroup) this.#described.set(id, { id, type, animation, objectgroup });
    return { tileset: this, id };
  }
}

function isClear(picture: Picture): boolean {
  for (let y = 0; y < picture.height; y++)
    for (let x = 0; x < picture.width; x++) if (picture.alphaAt(x, y) > 0) return false;
  return true;
}
