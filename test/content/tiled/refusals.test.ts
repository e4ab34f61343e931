import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { MAX_MAP_FILE_BYTES, MAX_XML_ELEMENTS } from "../../../src/content/tiled/index.ts";
import { cells, map, objects, type Part, points, props, refusal, tileset, withTiles } from "./maps.ts";
import { encode, zstd } from "./rich-map.ts";
import { toXml } from "./write-xml.ts";

const WALL = { type: "wall", width: 5, height: 5 };

function using(source: string): Part {
  return map([], { tilesets: [{ firstgid: 1, source }] });
}

function packed(compression: string, bytes: Buffer): Part {
  return map([cells([], { encoding: "base64", compression, data: bytes.toString("base64") })]);
}

function many(count: number, make: (index: number) => Part): Part[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

function nested(depth: number): Part[] {
  return depth === 0 ? [] : [{ type: "group", layers: nested(depth - 1) }];
}

describe.each([
  ["JSON", (part: Part): Part => part, /^a\.tmj /],
  ["XML", toXml, /^a\.tmx:\d+ /],
])("a map in %s", (_, write, place) => {
  const far = [0, 2000].map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] }));
  it.each<[string, Part]>([
    ...["isometric", "staggered", "hexagonal", "oblique"].map((orientation): [string, Part] => [
      `The map is ${orientation}`,
      map([], { orientation }),
    ]),
    ['The tileset "gone.tsx" is missing', using("gone.tsx")],
    ['object 1: The template "gone.tx" is missing', map([objects([{ template: "gone.tx" }])])],
    ['layer "ground": No tileset has the tile with gid 9', map([cells([[0, 0, 9]])])],
    [
      "No tileset has the tile with gid 2",
      map([objects([{ gid: 2 }])], withTiles([{ id: 4, image: "tiles.png" }], { image: undefined })),
    ],
    ...["../a.tsx", "..\\a.tsx", "/a.tsx", "C:\\art\\a.tsx", "file:///a.tsx", ":/a.tsx"].map(
      (source): [string, Part] => ["leaves the pack", using(source)],
    ),
    ['The template "../t.tx" leaves the pack', map([objects([{ template: "../t.tx" }])])],
    ['The image "../t.png" leaves the pack', map([], withTiles([], { image: "../t.png" }))],
    ["only 3 of the 100 cells", map([cells([], { encoding: "csv", data: [1, 1, 1] })])],
    ["not the number of a tile", map([cells([[0, 0, -1]], { encoding: "csv" })])],
    ["not valid base64", map([cells([], { encoding: "base64", data: "AA*A" })])],
    ...["gzip", "zlib", "zstd"].map((name): [string, Part] => [
      `not valid ${name}`,
      packed(name, Buffer.from("no such format")),
    ]),
    ["not valid zstd", packed("zstd", zstd(Buffer.alloc(400)).subarray(0, 100))],
    ["only 99 of the 100 cells", packed("zstd", zstd(Buffer.alloc(396)))],
    ["more than the 100 cells", packed("zstd", zstd(Buffer.alloc(4000)))],
    ["more than the 100 cells", packed("zstd", Buffer.from("28b52ffda00000007f0b000000", "hex"))],
    ["more than the 100 cells", packed("gzip", gzipSync(Buffer.alloc(1_000_000)))],
    ['compression "lzma" is not supported', packed("lzma", Buffer.alloc(400))],
    ['object 1 "a": Its `x` is "nan", which is not a finite number', map([objects([{ name: "a", x: "nan" }])])],
    ["not a finite number", map([objects([{ rotation: "1e999" }])])],
    ["Its `tilewidth` is missing", map([], { tilewidth: undefined })],
    ["limit of 10,000,000 pixels", map([objects([{ x: 1e12 }])])],
    ["limit of 32,000 units from the map's centre", map([objects([{ ...WALL, x: 40_000 }])])],
    ["limit of 2,000 tiles a side", map([], { width: 2001 })],
    ["limit of 2,000 tiles a side", map([{ type: "tilelayer", chunks: far }], { infinite: true })],
    ["limit of 16,000 units across. Make it 160 or less", map([], props({ scale: 161 }))],
    ["`scale` is", map([], props({ scale: 0 }))],
    ["`scale` is", map([], { properties: [{ name: "scale", type: "float", value: null }] })],
    ["limit of 128 units", map([objects([{ ...WALL, polyline: points(0, 0, 9, 9), ...props({ thickness: 129 }) }])])],
    ["`thickness` is", map([objects([{ ...WALL, ...props({ thickness: "wide" }) }])])],
    ["limit of 500 doors", map([objects(many(501, () => ({ ...WALL, type: "door" })))])],
    ["limit of 5,000 places", map([objects(many(5001, () => ({ name: "a" })))])],
    ["limit of 20,000 wall segments", map([objects(many(5001, () => WALL))])],
    ["limit of 2,000,000 units of wall", map([objects(many(101, () => ({ ...WALL, width: 10_000 })))])],
    ["limit of 200 characters", map([objects([{ name: "a".repeat(201) }])])],
    ["limit of 32 levels", map(nested(40))],
  ])("is refused with: %s (%#)", async (message, part) => {
    const problem = await refusal(write(part));
    expect(problem).toContain(message);
    expect(problem).toMatch(place);
  });
});

describe("a map's files", () => {
  it.each([
    [/^a\.tmx:3 The XML is broken/, '<map>\n<layer>\n<data x="1></data>\n</layer></map>'],
    [/^a\.tmx:\d+ The XML is broken/, toXml(map([cells([])])).slice(0, 400)],
    [/^a\.tmx:3 The JSON is broken/, '{\n"width": 1\n"height": 1}'],
    [/^a\.tmx:3 The JSON is broken/, '{\n"width": 1000000,\n"height": NaN,\n"layers": []\n}'],
    [/^a\.tmx:2 The JSON is broken/, '{\n"width":\n'],
    [/The file is empty/, "\n"],
    [/Git LFS/, "version https://git-lfs.github.com/spec/v1\n"],
    [/is not a Tiled map, or is an export/, 'return { version = "1.5" }'],
    [/is a Tiled tileset, not a map/, toXml({ type: "tileset", ...tileset() })],
    [/is a Tiled template, not a map/, toXml({ type: "template", object: {} })],
    [/is a Tiled world, not a map/, '{ "maps": [{ "fileName": "b.tmx" }] }'],
  ])("are refused with %s", async (message, text) => {
    expect(await refusal(text)).toMatch(message);
  });

  it("are each named when they are broken", async () => {
    expect(await refusal(using("b.tsx"), { "b.tsx": "<tileset>\n<tile id=>\n</tileset>" })).toMatch(
      /^b\.tsx:2 The XML is broken/,
    );
    expect(await refusal(map([objects([{ template: "b.tj" }])]), { "b.tj": "{" })).toMatch(
      /^b\.tj:1 The JSON is broken/,
    );
    expect(await refusal(using("a.tmj"))).toContain("This is a Tiled map, not a tileset");
  });

  it("are refused past their limits", async () => {
    expect(await refusal(" ".repeat(MAX_MAP_FILE_BYTES + 1))).toContain("limit of 64 MB a file");
    expect(await refusal(`<map>${"<tile/>".repeat(MAX_XML_ELEMENTS)}</map>`)).toContain(
      "limit of 500,000 XML elements",
    );
  });

  it("are refused with too many cells, or a chessboard of walls", async () => {
    const size = { width: 2000, height: 2000 };
    const empty = cells([], { ...size, ...encode(Array(4_000_000).fill(0), "zlib") });
    expect(await refusal(map(Array(9).fill(empty), size))).toContain("limit of 32,000,000 cells in all layers");
    const squares = Array.from({ length: 4_000_000 }, (_, at) => (at + Math.floor(at / 2000)) % 2);
    const board = cells([], { ...size, class: "wall", ...encode(squares, "zlib") });
    expect(await refusal(map([board], size))).toContain("limit of 20,000 wall segments");
  });
});
