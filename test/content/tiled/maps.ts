import path from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { expect } from "vitest";
import type { MapSource } from "../../../src/content/document.ts";
import { readSources } from "../../../src/content/load.ts";
import { formatProblem } from "../../../src/content/problem.ts";
import { gameMapSchema } from "../../../src/content/tiled/index.ts";
import { type GameMap, type MapArt, winding } from "../../../src/map/index.ts";
import { withSlashes } from "../../support/windows.ts";
import { type Files, tempPack } from "../files/temp-pack.ts";

// biome-ignore lint/suspicious/noExplicitAny: any part of a file in Tiled's JSON format, right or wrong
export type Part = Record<string, any>;

export interface Read extends MapSource {
  art: MapArt | undefined;
  /** Its warnings, as text. */
  warned: string[];
}

/** White where `isLit`, and clear elsewhere. */
export function png(width: number, height: number, isLit = (_x: number, _y: number): boolean => true): Buffer {
  const chunk = (type: string, data: Buffer): Buffer => {
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    bytes.writeUInt32BE(data.length);
    bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
    return bytes;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const stride = 1 + 4 * width;
  const rows = Buffer.alloc(height * stride).map((_, at) =>
    at % stride > 0 && isLit(((at % stride) - 1) >> 2, Math.floor(at / stride)) ? 255 : 0,
  );
  const chunks = [chunk("IHDR", header), chunk("IDAT", deflateSync(rows)), chunk("IEND", Buffer.alloc(0))];
  return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), ...chunks]);
}

export function props(values: Part): { properties: Part[] } {
  const types: Part = { boolean: "bool", number: "float", string: "string" };
  return { properties: Object.entries(values).map(([name, value]) => ({ name, type: types[typeof value], value })) };
}

export function points(...coordinates: number[]): Part[] {
  return coordinates.flatMap((x, index) => (index % 2 ? [] : [{ x, y: coordinates[index + 1] }]));
}

/** Eight tiles of 10 pixels in `tiles.png`, from gid 1. */
export function tileset(more: Part = {}): Part {
  const image = { image: "tiles.png", imagewidth: 40, imageheight: 20 };
  return { name: "tiles", tilewidth: 10, tileheight: 10, tilecount: 8, columns: 4, ...image, ...more };
}

/** 100 pixels square, so that pixel (50, 50) is the origin. */
export function map(layers: Part[], more: Part = {}): Part {
  const size = { width: 10, height: 10, tilewidth: 10, tileheight: 10 };
  const tilesets = [{ firstgid: 1, ...tileset() }];
  return { type: "map", version: "1.8", orientation: "orthogonal", ...size, tilesets, layers, ...more };
}

export function withTiles(tiles: Part[], more: Part = {}): Part {
  return { tilesets: [{ firstgid: 1, ...tileset({ tiles, ...more }) }] };
}

/** A tile layer that is empty but for these cells: column, row and gid. */
export function cells(used: [number, number, number][], more: Part = {}): Part {
  const data = Array<number>(100).fill(0);
  for (const [column, row, gid] of used) data[10 * row + column] = gid;
  return { type: "tilelayer", name: "ground", width: 10, height: 10, opacity: 1, visible: true, data, ...more };
}

export function objects(list: Part[], more: Part = {}): Part {
  const numbered = list.map((object, index) => ({ id: index + 1, x: 0, y: 0, ...object }));
  return { type: "objectgroup", name: "things", opacity: 1, visible: true, objects: numbered, ...more };
}

export function naming(name: string): string {
  return `boss:\n  arena:\n    map: ${JSON.stringify(name)}\n`;
}

function packOf(contents: Part | string, files: Files): string {
  const [name, text] =
    typeof contents === "string" ? ["a.tmx", contents] : ["a.tmj", JSON.stringify(contents, null, 1)];
  return tempPack({ "boss.yaml": naming(name), [name]: text, "tiles.png": png(40, 20), ...files });
}

/** The problems of some packs, without the packs' own paths. */
export async function problemsIn(...folders: string[]): Promise<string[]> {
  const { problems } = await readSources({ folders, builtIn: false });
  return problems.map((problem) => {
    const file = folders.reduce((name, at) => name.replace(at + path.sep, ""), problem.file);
    return formatProblem({ ...problem, file: withSlashes(file) });
  });
}

/** The one map that a pack names. */
export async function readPack(folder: string): Promise<Read> {
  const { maps, problems } = await readSources({ folders: [folder], builtIn: false });
  expect(problems).toEqual([]);
  const source = maps[0] as MapSource;
  expect(gameMapSchema.parse(JSON.parse(JSON.stringify(source.map)))).toStrictEqual(source.map);
  const bytes = source.assets?.get(source.map.art ?? "");
  const warned = (source.warnings ?? []).map((warning) =>
    formatProblem({ ...warning, file: withSlashes(path.relative(folder, warning.file)) }),
  );
  return { ...source, art: bytes && JSON.parse(new TextDecoder().decode(bytes)), warned };
}

/** Text is saved as `a.tmx`, and data as `a.tmj`. */
export function read(contents: Part | string, files: Files = {}): Promise<Read> {
  return readPack(packOf(contents, files));
}

export async function refusal(contents: Part | string, files: Files = {}): Promise<string> {
  const problems = await problemsIn(packOf(contents, files));
  expect(problems).toHaveLength(1);
  return problems[0] as string;
}

/** All that must not depend on how a map was saved. */
export function substance({ map, art, assets, warned }: Read): unknown {
  return { art, map: { ...map, id: "" }, assets: [...(assets?.keys() ?? [])], warned };
}

export function windingAt({ outlines }: Pick<GameMap, "outlines">, x: number, y: number): number {
  return outlines.reduce((sum, { filled, points }) => sum + (filled ? winding(points, { x, y }) : 0), 0);
}
