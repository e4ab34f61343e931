import type { MapKind, MapView, Point } from "../../../src/client/index.ts";
import { type Context2D, createContext2D } from "../../art/canvas.ts";
import { DOOR, toCss } from "../../art/colour.ts";
import { boxAround, clamp, widened } from "../../geometry.ts";
import { paintFloor } from "../../render/map/plain-map.ts";
import { fillSolid, shapesOf, strokeLines, trace } from "../../render/map/wall-shapes.ts";
import { minimapColours } from "./colours.ts";

/** Of a larger map it shows only this far around the player, or corridors would be too thin to see. */
const MAX_REACH = 2400;

/** The part of a map that the minimap shows. */
export function windowOn({ halfWidth, halfHeight }: MapKind, player: Point): { centre: Point; reach: number } {
  const reach = Math.min(MAX_REACH, Math.max(halfWidth, halfHeight));
  const within = (at: number, half: number): number => clamp(at, Math.min(0, reach - half), Math.max(0, half - reach));
  return { centre: { x: within(player.x, halfWidth), y: within(player.y, halfHeight) }, reach };
}

/** A map's floor, walls, pits and doors. All but the doors are cached on a canvas twice as wide as the minimap. */
export class MinimapWalls {
  readonly #sizePx: number;
  #picture: { kind: MapKind; centre: Point; canvas: HTMLCanvasElement } | undefined;

  constructor(sizePx: number) {
    this.#sizePx = sizePx;
  }

  /** `ctx` is in world units, and one pixel is `unit` of them. */
  draw(ctx: Context2D, { kind, doors }: MapView, centre: Point, unit: number): void {
    const half = (this.#sizePx * unit) / 2;
    const covers = ({ x, y }: Point): boolean => Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) < half;
    if (this.#picture?.kind !== kind || !covers(this.#picture.centre))
      this.#picture = { kind, centre, canvas: paintWalls(kind, centre, unit, 2 * this.#sizePx) };
    const { x, y } = this.#picture.centre;
    ctx.drawImage(this.#picture.canvas, x - 2 * half, y - 2 * half, 4 * half, 4 * half);

    const box = boxAround(centre.x, centre.y, half + 4 * unit);
    const shapes = shapesOf(kind).doors.touching(box);
    const [open, closed] = [true, false].map((isOpen) => shapes.filter(({ door }) => doors[door]?.open === isOpen));
    ctx.save();
    fillSolid(ctx, trace(open ?? [], box), "#5d5650", unit / 2);
    fillSolid(ctx, trace(closed ?? [], box), toCss(DOOR), 1.5 * unit);
    ctx.restore();
  }
}

function paintWalls(kind: MapKind, centre: Point, unit: number, sizePx: number): HTMLCanvasElement {
  const ctx = createContext2D(sizePx, sizePx);
  ctx.setTransform(1 / unit, 0, 0, 1 / unit, sizePx / 2 - centre.x / unit, sizePx / 2 - centre.y / unit);
  const box = widened(boxAround(centre.x, centre.y, (sizePx * unit) / 2), 2 * unit);
  const colours = minimapColours();
  const { walls, pits } = shapesOf(kind);
  // Clipped, so that solid rock has no edge along the map's own.
  ctx.rect(unit - kind.halfWidth, unit - kind.halfHeight, 2 * (kind.halfWidth - unit), 2 * (kind.halfHeight - unit));
  ctx.clip();
  paintFloor(ctx, kind, colours.floor);
  for (const [grid, edge, inside] of [
    [pits, colours.pitEdge, colours.pit],
    [walls, colours.edge, colours.wall],
  ] as const) {
    const paths = trace(grid.touching(box), box);
    strokeLines(ctx, paths, edge, 1.6 * unit);
    fillSolid(ctx, paths, inside);
  }
  return ctx.canvas;
}
