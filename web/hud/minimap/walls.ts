import type { MapKind, MapView, Point } from "../../../src/client/index.ts";
import { DOOR, toCss } from "../../art/colour.ts";
import { type Brush, blankBrush } from "../../art/paint-shape.ts";
import { clamp } from "../../geometry.ts";
import { boxAround, widened } from "../../render/map/box-grid.ts";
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

/** A map's floor, walls, pits and doors, small. All but the doors are painted ahead, for twice as far as is shown. */
export class MinimapWalls {
  readonly #sizePx: number;
  #picture: { kind: MapKind; centre: Point; canvas: HTMLCanvasElement } | undefined;

  constructor(sizePx: number) {
    this.#sizePx = sizePx;
  }

  /** The brush is in world units, of which a pixel has `unit`. */
  draw(brush: Brush, { kind, doors }: MapView, centre: Point, unit: number): void {
    const half = (this.#sizePx * unit) / 2;
    const covers = ({ x, y }: Point): boolean => Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) < half;
    if (this.#picture?.kind !== kind || !covers(this.#picture.centre))
      this.#picture = { kind, centre, canvas: paintWalls(kind, centre, unit, 2 * this.#sizePx) };
    const { x, y } = this.#picture.centre;
    brush.drawImage(this.#picture.canvas, x - 2 * half, y - 2 * half, 4 * half, 4 * half);

    const box = boxAround(centre.x, centre.y, half + 4 * unit);
    const shapes = shapesOf(kind).doors.touching(box);
    const [open, closed] = [true, false].map((isOpen) => shapes.filter(({ door }) => doors[door]?.open === isOpen));
    brush.save();
    fillSolid(brush, trace(open ?? [], box), "#5d5650", unit / 2);
    fillSolid(brush, trace(closed ?? [], box), toCss(DOOR), 1.5 * unit);
    brush.restore();
  }
}

function paintWalls(kind: MapKind, centre: Point, unit: number, sizePx: number): HTMLCanvasElement {
  const brush = blankBrush(sizePx, sizePx);
  brush.setTransform(1 / unit, 0, 0, 1 / unit, sizePx / 2 - centre.x / unit, sizePx / 2 - centre.y / unit);
  const box = widened(boxAround(centre.x, centre.y, (sizePx * unit) / 2), 2 * unit);
  const colours = minimapColours();
  const { walls, pits } = shapesOf(kind);
  // Clipped, so that solid rock has no edge along the map's own.
  brush.rect(unit - kind.halfWidth, unit - kind.halfHeight, 2 * (kind.halfWidth - unit), 2 * (kind.halfHeight - unit));
  brush.clip();
  paintFloor(brush, kind, colours.floor);
  for (const [grid, edge, inside] of [
    [pits, colours.pitEdge, colours.pit],
    [walls, colours.edge, colours.wall],
  ] as const) {
    const tracing = trace(grid.touching(box), box);
    strokeLines(brush, tracing, edge, 1.6 * unit);
    fillSolid(brush, tracing, inside);
  }
  return brush.canvas;
}
