import type { MapGeometry } from "../../../src/client/index.ts";
import { DOOR, SPACE, toCss } from "../../art/colour.ts";
import type { Brush } from "../../art/paint-shape.ts";
import { type Box, widened } from "./box-grid.ts";
import { fillSolid, shapesOf, strokeLines, type Tracing, trace, type WallShape } from "./wall-shapes.ts";

// A map from its geometry alone. Each function paints what lies in `box`, with a brush that is in world units.

export const FLOOR = "#161c2f";
const GRID = { step: 128, width: 2, colour: "#1d2540" };
const WALL = { edge: "#7788b8", rim: "#39446a", core: "#0b0f1e", shadow: toCss(SPACE, 0.4) };
const PIT = { edge: "#35596b", side: "#122031", depth: "#020309" };
const EDGE_WIDTH = 2;
const RIM_WIDTH = 26;
const PIT_DEPTH = 30;
const SHADOW = { x: 9, y: 14 };
/** Nothing here is painted further than this from its outline. */
export const OVERHANG = 40;

export function paintFloor(brush: Brush, { halfWidth, halfHeight }: MapGeometry, colour: string): void {
  brush.fillStyle = colour;
  brush.fillRect(-halfWidth, -halfHeight, 2 * halfWidth, 2 * halfHeight);
}

export function paintPlainMap(brush: Brush, map: MapGeometry, box: Box): void {
  const { walls, pits } = shapesOf(map);
  const wide = widened(box, OVERHANG);
  paintFloor(brush, map, FLOOR);
  paintGrid(brush, map, widened(box, GRID.width));
  paintPits(brush, trace(pits.touching(wide), wide));
  paintWalls(brush, trace(walls.touching(wide), wide));
  paintEdge(brush, map);
}

/** `shut` runs from 0 to 1. */
export function paintPlainDoor(brush: Brush, shapes: readonly WallShape[], box: Box, shut: number): void {
  const tracing = trace(shapes, widened(box, OVERHANG));
  brush.globalAlpha = shut;
  fillSolid(brush, tracing, toCss(DOOR), EDGE_WIDTH);
  fillSolid(brush, tracing, "#63462b", -EDGE_WIDTH);
  strokeLines(brush, { ...tracing, lines: thinLines(tracing) }, toCss(DOOR), EDGE_WIDTH);
  brush.globalAlpha = 1;
}

/** Where a door would be if it closed. */
export function paintDoorway(brush: Brush, shapes: readonly WallShape[], box: Box): void {
  const tracing = trace(shapes, widened(box, OVERHANG));
  fillSolid(brush, tracing, toCss(DOOR, 0.1), shapes.every(({ filled }) => filled) ? 0 : EDGE_WIDTH);
}

function thinLines({ lines }: Tracing): Tracing["lines"] {
  return new Map([...lines].filter(([radius]) => radius <= EDGE_WIDTH));
}

function paintGrid(brush: Brush, { halfWidth, halfHeight }: MapGeometry, box: Box): void {
  const { step, width, colour } = GRID;
  const first = (from: number, half: number): number => Math.max(1, Math.ceil((from + half) / step)) * step - half;
  brush.fillStyle = colour;
  for (let x = first(box.left, halfWidth); x < Math.min(box.right, halfWidth); x += step)
    brush.fillRect(x - width / 2, -halfHeight, width, 2 * halfHeight);
  for (let y = first(box.top, halfHeight); y < Math.min(box.bottom, halfHeight); y += step)
    brush.fillRect(-halfWidth, y - width / 2, 2 * halfWidth, width);
}

function paintPits(brush: Brush, pits: Tracing): void {
  fillSolid(brush, pits, PIT.edge, 2 * EDGE_WIDTH);
  fillSolid(brush, pits, PIT.depth);
  // Its far side shows, as the strip that it would leave bare if it were moved down.
  brush.save();
  brush.clip(pits.inside);
  fillSolid(brush, pits, PIT.side);
  brush.translate(0, PIT_DEPTH);
  fillSolid(brush, pits, PIT.depth);
  brush.restore();
}

function paintWalls(brush: Brush, walls: Tracing): void {
  brush.save();
  brush.translate(SHADOW.x, SHADOW.y);
  fillSolid(brush, walls, WALL.shadow);
  brush.restore();
  // The edge goes under the rest, so that none shows where two walls overlap.
  strokeLines(brush, walls, WALL.edge, EDGE_WIDTH);
  fillSolid(brush, walls, WALL.rim);
  brush.save();
  brush.clip(walls.inside);
  fillSolid(brush, walls, WALL.core);
  strokeLines(brush, walls, WALL.rim, RIM_WIDTH);
  brush.restore();
}

function paintEdge(brush: Brush, { halfWidth, halfHeight }: MapGeometry): void {
  for (const [strokeStyle, lineWidth] of [
    [WALL.rim, RIM_WIDTH],
    [WALL.edge, EDGE_WIDTH],
  ] as const) {
    Object.assign(brush, { strokeStyle, lineWidth });
    const [x, y] = [halfWidth + lineWidth / 2, halfHeight + lineWidth / 2];
    brush.strokeRect(-x, -y, 2 * x, 2 * y);
  }
}
