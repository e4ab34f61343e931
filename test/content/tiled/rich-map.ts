import { deflateSync, gzipSync } from "node:zlib";
import { GID } from "../../../src/map/index.ts";
import type { Files } from "../files/temp-pack.ts";
import { cells, map, objects, type Part, png, points, props, tileset } from "./maps.ts";
import { toXml } from "./write-xml.ts";

// One map with all that Tiled 1.8 can save, in any form.

export const LAYER_FORMATS = ["xml", "csv", "base64", "gzip", "zlib", "zstd"] as const;
export const FLIPS: number[] = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => bits * GID.flipDiagonal);

export interface Form {
  map: string;
  tilesets: "tsx" | "tsj" | "json" | "embedded";
  templates: "tx" | "tj" | "json";
  layers: (typeof LAYER_FORMATS)[number];
  infinite: boolean;
}

export const PLAIN: Form = { map: "tmx", tilesets: "tsx", templates: "tx", layers: "csv", infinite: false };

/** A zstd frame of one block that is stored as it is, since Node 20 cannot compress one. */
export function zstd(bytes: Buffer): Buffer {
  const header = Buffer.from("28b52ffda000000000000000", "hex");
  header.writeUInt32LE(bytes.length, 5);
  header.writeUIntLE(8 * bytes.length + 1, 9, 3);
  return Buffer.concat([header, bytes]);
}

export function encode(gids: readonly number[], format: Form["layers"]): Part {
  if (format === "xml" || format === "csv") return { data: gids, ...(format === "csv" && { encoding: "csv" }) };
  const bytes = Buffer.from(Uint32Array.from(gids).buffer);
  const compress = { base64: () => bytes, gzip: gzipSync, zlib: deflateSync, zstd }[format];
  return {
    data: compress(bytes).toString("base64"),
    encoding: "base64",
    ...(format !== "base64" && { compression: format }),
  };
}

function tileLayer(used: [number, number, number][], more: Part, form: Form): Part {
  const { data: gids, ...layer } = cells(used, more);
  const { data, ...format } = encode(gids, form.layers);
  if (!form.infinite) return { ...layer, ...format, data };
  const half = (at: number): Part => ({
    x: -4,
    y: at / 10 - 6,
    width: 10,
    height: 5,
    data: encode(gids.slice(at, at + 50), form.layers).data,
  });
  return { ...layer, ...format, chunks: [half(0), half(50)] };
}

const STONE = tileset({
  name: "stone",
  image: "../art/stone.png",
  imagewidth: 48,
  imageheight: 24,
  margin: 1,
  spacing: 2,
  transparentcolor: "#ff00ff",
  tiles: [
    { id: 1, type: "Wall" },
    { id: 2, objectgroup: objects([{ polygon: points(0, 0, 8, 0, 0, 4) }]) },
    { id: 3, ...props({ low: true }), animation: [3, 4].map((tileid) => ({ tileid, duration: 150 })) },
  ],
});

const PROPS = {
  ...{ name: "props", tilewidth: 20, tileheight: 30, tilecount: 2, columns: 0, objectalignment: "bottom" },
  tileoffset: { x: 2, y: -3 },
  tiles: [
    { id: 2, image: "../art/lever.png", imagewidth: 6, imageheight: 8 },
    {
      ...{ id: 7, image: "../art/tree.png", imagewidth: 20, imageheight: 30 },
      objectgroup: objects([
        { x: 6, y: 20, width: 8, height: 10, ellipse: true },
        { y: 4, width: 20, height: 4, type: "low" },
      ]),
    },
  ],
};

function layersOf(form: Form): Part[] {
  const row = (y: number, gid: number): [number, number, number][] => Array.from({ length: 10 }, (_, x) => [x, y, gid]);
  const things = objects([
    { type: "wall", x: 12.5, y: 40.25, width: 20, height: 6, rotation: 30 },
    { type: "wall", x: 60, y: 60, polyline: points(0, 0, 10, 5, 20, 0), ...props({ thickness: 3 }) },
    { x: 5, y: 5, width: 90, height: 90, visible: false, ...props({ wall: true, hollow: true }) },
    { type: "low", x: 40, y: 40, width: 20, height: 12, ellipse: true },
    { template: `../kit/gate.${form.templates}`, x: 30, y: 70 },
    { template: `../kit/gate.${form.templates}`, name: "back & <side>", x: 70, y: 70, ...props({ open: true }) },
    { template: `../kit/lever.${form.templates}`, x: 20, y: 80 },
    { gid: 16 + GID.flipX, x: 70, y: 50, width: 30, height: 45, rotation: -15 },
    { name: "entrée", x: 15, y: 15, point: true },
    { name: "patrol", x: 20, y: 20, polyline: points(0, 0, 30, 0, 30, 30) },
    { name: "hall", x: 20, y: 20, polygon: points(0, 0, 0, 30, 30, 30) },
    { name: "note", x: 20, y: 20, width: 30, height: 10, text: { text: "Hello" } },
  ]);
  const inner = {
    type: "group",
    name: "inner",
    opacity: 0.5,
    visible: true,
    offsetx: -1,
    tintcolor: "#ff8080",
    layers: [things],
  };
  return [
    { type: "imagelayer", name: "sky", image: "../art/tree.png", opacity: 0.7, visible: true, offsetx: 4, offsety: 6 },
    tileLayer([...row(0, 2), ...row(9, 2), ...row(5, 4), [4, 4, 1], [8, 4, 16 + GID.flipDiagonal]], {}, form),
    tileLayer(
      FLIPS.map((flips, x) => [x, 2, 3 + flips]),
      { name: "slopes" },
      form,
    ),
    tileLayer(
      [
        [0, 1, 1],
        [0, 0, 1],
      ],
      { name: "hidden", visible: false, ...props({ wall: true }) },
      form,
    ),
    tileLayer(
      [
        [5, 7, 6],
        [6, 7, 6],
      ],
      { name: "bars", ...props({ door: true }) },
      form,
    ),
    { type: "group", name: "outer", opacity: 0.8, visible: true, offsetx: 3, offsety: 2, layers: [inner] },
  ];
}

/** Its map is `maps/rich`, with the extension that `form` gives. */
export function richPack(form: Form): Files {
  const written = (name: string, part: Part): Files => ({
    [name]: /\.(?:tmx|tsx|tx|xml)$/.test(name) ? toXml(part) : JSON.stringify(part),
  });
  const extension = form.tilesets === "embedded" ? "tsx" : form.tilesets;
  const use = (firstgid: number, set: Part): Part =>
    form.tilesets === "embedded" ? { firstgid, ...set } : { firstgid, source: `../kit/${set.name}.${extension}` };
  const settings = { infinite: form.infinite, backgroundcolor: "#102030", ...props({ scale: 2.5 }) };
  const gate = { name: "gate", type: "door", width: 12, height: 4, visible: true };
  const lever = { name: "lever", gid: 3, width: 12, height: 16, visible: true };
  const tilesets = [use(1, STONE), use(9, PROPS)];
  const leverSet = { firstgid: 1, source: `props.${extension}` };
  return {
    ...written(`maps/rich.${form.map}`, map(layersOf(form), { ...settings, tilesets })),
    ...written(`kit/stone.${extension}`, { type: "tileset", ...STONE }),
    ...written(`kit/props.${extension}`, { type: "tileset", ...PROPS }),
    ...written(`kit/gate.${form.templates}`, { type: "template", object: gate }),
    ...written(`kit/lever.${form.templates}`, { type: "template", tileset: leverSet, object: lever }),
    "art/stone.png": png(48, 24),
    "art/lever.png": png(6, 8),
    "art/tree.png": png(20, 30),
  };
}
