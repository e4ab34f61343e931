import type { Point } from "../../../motion/index.ts";
import { MAX_WALL_SEGMENTS } from "../limits.ts";
import { spanOf } from "../read/grid.ts";
import type { CellLayer, TiledMap } from "../read/tiled-map.ts";
import { refuse, type Where } from "../refuse.ts";
import { TOO_MANY_WALLS } from "../wall-limits.ts";
import { EdgeSum, loopsOf } from "./edges.ts";
import { type Frame, toWorld } from "./frame.ts";
import { type WallKind, type WallShape, wallsOfCell } from "./wall-shapes.ts";

/** Later tiles may still cancel some, but not so many. */
const MAX_CORNERS_KEPT = 20 * MAX_WALL_SEGMENTS;

/** Merges the walls of tiles, so that a room has four walls however many tiles it is made of. */
export class TileWalls {
  readonly #frame: Frame;
  /** Shapes and kinds that are alike are one object, found by their JSON. */
  readonly #known = new Map<string, object>();
  readonly #sums = new Map<WallKind, EdgeSum>();
  #cornersKept = 0;

  constructor(frame: Frame) {
    this.#frame = frame;
  }

  addLayers(layers: readonly CellLayer[], map: TiledMap): void {
    const byOffset = new Map<string, CellLayer[]>();
    for (const layer of layers) {
      const offset = `${layer.x} ${layer.y}`;
      if (!byOffset.get(offset)?.push(layer)) byOffset.set(offset, [layer]);
    }
    for (const stack of byOffset.values()) this.#addStack(stack, map);
  }

  addObject(shapes: readonly WallShape[], where: Where): void {
    for (const { kind, corners } of shapes) this.#add({ kind: this.#shared(kind), corners }, { x: 0, y: 0 }, where);
  }

  /** In world units. */
  merged(): WallShape[] {
    return [...this.#sums].flatMap(([kind, sum]) =>
      (kind.filled ? loopsOf(sum.edges()) : sum.edges()).map((corners) => ({ kind, corners: [...corners] })),
    );
  }

  /** Layers whose cells lie on one another. A shape that several have in one cell counts once. */
  #addStack(stack: readonly CellLayer[], map: TiledMap): void {
    const layers = stack.map((layer) => ({ ...layer, walls: this.#wallsByGid(layer, map) }));
    const walled = layers.filter(({ walls }) => walls.size > 0);
    const span = spanOf(walled.map(({ grid }) => grid));
    for (let row = span.top; row < span.top + span.rows; row++) {
      const crossing = walled.filter(({ grid }) => row >= grid.top && row < grid.top + grid.rows);
      for (let column = span.left; column < span.left + span.columns; column++) {
        const added: WallShape[] = [];
        for (const { grid, walls, x, y, where } of crossing) {
          if (column < grid.left || column >= grid.left + grid.columns) continue;
          for (const shape of walls.get(grid.gids[(row - grid.top) * grid.columns + column - grid.left] ?? 0) ?? []) {
            if (added.includes(shape)) continue;
            added.push(shape);
            this.#add(shape, { x: x + column * map.tilewidth, y: y + row * map.tileheight }, where);
          }
        }
      }
    }
  }

  #wallsByGid(layer: CellLayer, map: TiledMap): Map<number, WallShape[]> {
    const byGid = new Map<number, WallShape[]>();
    for (const [gid, shown] of layer.tiles) {
      const shapes = wallsOfCell(shown, layer, map, this.#frame.scale);
      const shared = shapes.map(({ kind, corners }) => this.#shared({ kind: this.#shared(kind), corners }));
      if (shared.length > 0) byGid.set(gid, shared);
    }
    return byGid;
  }

  #add({ kind, corners }: WallShape, offset: Point, where: Where): void {
    const sum = this.#sums.get(kind) ?? new EdgeSum(kind.filled);
    this.#sums.set(kind, sum);
    const points = corners.map(({ x, y }) => toWorld(this.#frame, { x: x + offset.x, y: y + offset.y }, where));
    let from = kind.filled ? points.at(-1) : undefined;
    for (const to of points) {
      if (from) this.#cornersKept += sum.add(from, to);
      from = to;
    }
    if (this.#cornersKept > MAX_CORNERS_KEPT) refuse(where, TOO_MANY_WALLS);
  }

  #shared<T extends object>(value: T): T {
    const key = JSON.stringify(value);
    if (!this.#known.has(key)) this.#known.set(key, value);
    return this.#known.get(key) as T;
  }
}
