import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { winding } from "../../src/map/index.ts";
import { tempPack } from "../content/files/temp-pack.ts";
import { cells, map, naming, objects, png, points, readPack, windingAt, withTiles } from "../content/tiled/maps.ts";
import { FLIPS } from "../content/tiled/rich-map.ts";
import { toXml } from "../content/tiled/write-xml.ts";
import { run } from "./tiled.ts";

const SIDE = 1000;
const NEARBY = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => ({ x, y })));
/** An L, which no flip or turn leaves as it was. */
const SHAPE = [0, 0, 20, 0, 20, 40, 40, 40, 40, 60, 0, 60];

it.each(["unspecified", "center", "topright"])(
  "puts walls where Tiled draws their tiles, aligned %s",
  async (objectalignment) => {
    const image = { imagewidth: 40, imageheight: 60, tilewidth: 40, tileheight: 60, tilecount: 1, columns: 1 };
    const tile = { id: 0, objectgroup: objects([{ polygon: points(...SHAPE) }]) };
    const set = withTiles([tile], { ...image, objectalignment, tileoffset: { x: 7, y: -12 } });
    const scaled = { y: 600, width: 60, height: 45 };
    const layers = [
      cells(FLIPS.map((flips, index) => [index + 1, 1, 1 + flips])),
      objects(FLIPS.map((flips, index) => ({ ...scaled, gid: 1 + flips, x: 110 * index + 110, rotation: 25 * index }))),
    ];
    const folder = tempPack({
      "boss.yaml": naming("a.tmx"),
      "a.tmx": toXml(map(layers, { ...set, tilewidth: 100, tileheight: 100 })),
      "tiles.png": png(40, 60, (x, y) => winding(SHAPE, { x: x + 0.5, y: y + 0.5 }) !== 0),
    });
    run("tmxrasterizer", folder, "a.tmx", "a.bmp");
    const bitmap = readFileSync(path.join(folder, "a.bmp"));
    expect([bitmap.readInt32LE(18), bitmap.readInt32LE(22), bitmap.readUInt16LE(28)]).toEqual([SIDE, SIDE, 24]);
    const isLit = (x: number, y: number): boolean =>
      bitmap.readUInt8(bitmap.readUInt32LE(10) + 3 * ((SIDE - 1 - y) * SIDE + x)) > 127;

    const { map: found } = await readPack(folder);
    const isSolid = (x: number, y: number): boolean => windingAt(found, x + 0.5 - SIDE / 2, y + 0.5 - SIDE / 2) !== 0;
    const wrong: number[][] = [];
    for (let y = 2; y < SIDE - 2; y += 3) {
      for (let x = 2; x < SIDE - 2; x += 3) {
        // Walls are rounded to whole units, so a pixel at an edge may go either way.
        const agreesNearby = NEARBY.some((by) => isSolid(x + by.x, y + by.y) === isLit(x, y));
        if (!agreesNearby) wrong.push([x, y]);
      }
    }
    expect(found.outlines).toHaveLength(16);
    expect(wrong.slice(0, 10)).toEqual([]);
  },
);
