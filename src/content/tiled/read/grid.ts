import { MAX_CELLS, MAX_TILES_A_SIDE, theLimit } from "../limits.ts";
import { refuse, type Where } from "../refuse.ts";
import { decodeCells } from "./decode-cells.ts";
import type { LayerFields, MapFields } from "./format.ts";

/** A rectangle of cells. */
export interface Span {
  left: number;
  top: number;
  columns: number;
  rows: number;
}

export interface Grid extends Span {
  /** Row by row. */
  gids: Uint32Array;
}

/** How many cells the map's layers have taken so far. */
export interface CellCount {
  cells: number;
}

/** A layer's cells as one grid, cropped to those that are used, whether or not it was saved in chunks. */
export function readGrid(layer: LayerFields & { where: Where }, map: MapFields, total: CellCount): Grid {
  const { where, data, width = map.width, height = map.height } = layer;
  const isBlank = data === undefined || (Array.isArray(data) ? data.length === 0 : String(data).trim() === "");
  const chunks = layer.chunks ?? (map.infinite && isBlank ? [] : [{ x: 0, y: 0, width, height, data }]);
  let decoded = 0;
  const grids = chunks.map(({ x: left, y: top, width: columns, height: rows, data }): Grid => {
    checkSides(columns, rows, where);
    decoded += columns * rows;
    checkCells(total.cells + decoded, where);
    return { left, top, columns, rows, gids: decodeCells(data, columns * rows, layer) };
  });
  const grid = cropTogether(grids, where);
  total.cells += Math.max(decoded, grid.gids.length);
  checkCells(total.cells, where);
  return grid;
}

/** One grid of the used cells of several. */
export function cropTogether(grids: readonly Grid[], where: Where): Grid {
  const span = spanOf(grids.map(usedSpan));
  checkSides(span.columns, span.rows, where);
  const gids = new Uint32Array(span.columns * span.rows);
  for (const grid of grids) {
    for (let row = 0, at = 0; row < grid.rows; row++) {
      const start = (grid.top + row - span.top) * span.columns + grid.left - span.left;
      for (let column = 0; column < grid.columns; column++, at++) {
        if (grid.gids[at]) gids[start + column] = grid.gids[at] as number;
      }
    }
  }
  return { ...span, gids };
}

/** The smallest span that holds all of these. */
export function spanOf(spans: readonly Span[]): Span {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const span of spans) {
    if (span.columns === 0) continue;
    left = Math.min(left, span.left);
    top = Math.min(top, span.top);
    right = Math.max(right, span.left + span.columns);
    bottom = Math.max(bottom, span.top + span.rows);
  }
  return left === Infinity
    ? { left: 0, top: 0, columns: 0, rows: 0 }
    : { left, top, columns: right - left, rows: bottom - top };
}

function usedSpan({ left, top, columns, rows, gids }: Grid): Span {
  const used: Span[] = [];
  for (let row = 0; row < rows; row++) {
    const cells = gids.subarray(row * columns, (row + 1) * columns);
    const first = cells.findIndex((gid) => gid !== 0);
    if (first < 0) continue;
    used.push({
      left: left + first,
      top: top + row,
      columns: cells.findLastIndex((gid) => gid !== 0) - first + 1,
      rows: 1,
    });
  }
  return spanOf(used);
}

export function checkSides(columns: number, rows: number, where: Where): void {
  if (columns <= MAX_TILES_A_SIDE && rows <= MAX_TILES_A_SIDE) return;
  const limit = theLimit(MAX_TILES_A_SIDE, "tiles a side");
  refuse(where, `At ${columns} by ${rows} tiles, this passes ${limit}. Split the map, or erase stray tiles.`);
}

function checkCells(cells: number, where: Where): void {
  if (cells <= MAX_CELLS) return;
  refuse(where, `The map passes ${theLimit(MAX_CELLS, "cells in all layers")}. Merge layers, or split the map.`);
}
