import type { MapGeometry } from "../../../src/client/index.ts";
import type { Context2D } from "../../art/canvas.ts";
import { DOOR, SPACE, toCss } from "../../art/colour.ts";
import { type Box, widened } from "../../geometry.ts";
import { fillSolid, shapesOf, strokeLines, trace, type WallPaths, type WallShape } from "./wall-shapes.ts";

// Paints a map that has no art. Each function paints what lies in `box`, and `ctx` is in world units.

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

export function paintFloor(ctx: Context2D, { halfWidth, halfHeight }: MapGeometry, colour: string): void {
  ctx.fillStyle = colour;
  ctx.fillRect(-halfWidth, -halfHeight, 2 * halfWidth, 2 * halfHeight);
}

export function paintPlainMap(ctx: Context2D, map: MapGeometry, box: Box): void {
  const { walls, pits } = shapesOf(map);
  const wide = widened(box, OVERHANG);
  paintFloor(ctx, map, FLOOR);
  paintGrid(ctx, map, widened(box, GRID.width));
  paintPits(ctx, trace(pits.touching(wide), wide));
  paintWalls(ctx, trace(walls.touching(wide), wide));
  paintEdge(ctx, map);
}

/** `closedShare` runs from 0 to 1. */
export function paintPlainDoor(ctx: Context2D, shapes: readonly WallShape[], box: Box, closedShare: number): void {
  const paths = trace(shapes, widened(box, OVERHANG));
  ctx.globalAlpha = closedShare;
  fillSolid(ctx, paths, toCss(DOOR), EDGE_WIDTH);
  fillSolid(ctx, paths, "#63462b", -EDGE_WIDTH);
  strokeLines(ctx, { ...paths, lines: thinLines(paths) }, toCss(DOOR), EDGE_WIDTH);
  ctx.globalAlpha = 1;
}

/** Where a door would be if it closed. */
export function paintDoorway(ctx: Context2D, shapes: readonly WallShape[], box: Box): void {
  const paths = trace(shapes, widened(box, OVERHANG));
  fillSolid(ctx, paths, toCss(DOOR, 0.1), shapes.every(({ filled }) => filled) ? 0 : EDGE_WIDTH);
}

function thinLines({ lines }: WallPaths): WallPaths["lines"] {
  return new Map([...lines].filter(([radius]) => radius <= EDGE_WIDTH));
}

function paintGrid(ctx: Context2D, { halfWidth, halfHeight }: MapGeometry, box: Box): void {
  const { step, width, colour } = GRID;
  const first = (from: number, half: number): number => Math.max(1, Math.ceil((from + half) / step)) * step - half;
  ctx.fillStyle = colour;
  for (let x = first(box.left, halfWidth); x < Math.min(box.right, halfWidth); x += step)
    ctx.fillRect(x - width / 2, -halfHeight, width, 2 * halfHeight);
  for (let y = first(box.top, halfHeight); y < Math.min(box.bottom, halfHeight); y += step)
    ctx.fillRect(-halfWidth, y - width / 2, 2 * halfWidth, width);
}

function paintPits(ctx: Context2D, pits: WallPaths): void {
  fillSolid(ctx, pits, PIT.edge, 2 * EDGE_WIDTH);
  fillSolid(ctx, pits, PIT.depth);
  // Its far side shows, as the strip that it would leave bare if it were moved down.
  ctx.save();
  ctx.clip(pits.inside);
  fillSolid(ctx, pits, PIT.side);
  ctx.translate(0, PIT_DEPTH);
  fillSolid(ctx, pits, PIT.depth);
  ctx.restore();
}

function paintWalls(ctx: Context2D, walls: WallPaths): void {
  ctx.save();
  ctx.translate(SHADOW.x, SHADOW.y);
  fillSolid(ctx, walls, WALL.shadow);
  ctx.restore();
  // The edge goes under the rest, so that none shows where two walls overlap.
  strokeLines(ctx, walls, WALL.edge, EDGE_WIDTH);
  fillSolid(ctx, walls, WALL.rim);
  ctx.save();
  ctx.clip(walls.inside);
  fillSolid(ctx, walls, WALL.core);
  strokeLines(ctx, walls, WALL.rim, RIM_WIDTH);
  ctx.restore();
}

function paintEdge(ctx: Context2D, { halfWidth, halfHeight }: MapGeometry): void {
  for (const [strokeStyle, lineWidth] of [
    [WALL.rim, RIM_WIDTH],
    [WALL.edge, EDGE_WIDTH],
  ] as const) {
    Object.assign(ctx, { strokeStyle, lineWidth });
    const [x, y] = [halfWidth + lineWidth / 2, halfHeight + lineWidth / 2];
    ctx.strokeRect(-x, -y, 2 * x, 2 * y);
  }
}
