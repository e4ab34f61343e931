import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { imageSize } from "../../../src/content/assets/image-size.ts";
import { MAX_ASSET_BYTES } from "../../../src/content/assets/limits.ts";
import { GID } from "../../../src/map/index.ts";
import { cells, map, objects, png, read, withTiles } from "./maps.ts";

describe("a map's art", () => {
  it("holds the tiles that are used, on cropped layers, with assets named by their bytes", async () => {
    const animation = [5, 0].map((tileid) => ({ tileid, duration: 100 }));
    const set = withTiles([{ id: 5, animation }], { margin: 1, spacing: 2, tileoffset: { x: 3, y: 4 } });
    const layers = [
      cells(
        [
          [2, 3, 6 + GID.flipX],
          [3, 4, 6],
        ],
        { offsetx: 1 },
      ),
      cells([[0, 0, 2]], { visible: false }),
    ];
    const {
      art,
      assets = new Map(),
      map: found,
    } = await read(map(layers, { ...set, backgroundcolor: "#80AABBCC" }), { "tiles.png": png(48, 24) });
    for (const [name, bytes] of assets)
      expect(name.slice(0, 17)).toBe(`${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}.`);
    const [json, image] = assets.keys();
    expect([found.art, image]).toEqual([json, expect.stringMatching(/\.png$/)]);
    const tile = { image, width: 10, height: 10, drawn: { x: 3, y: 4, width: 10, height: 10 } };
    expect(art).toEqual({
      ...{ x: -50, y: -50, scale: 1, tileWidth: 10, tileHeight: 10, background: "#aabbcc" },
      tiles: {
        1: { ...tile, x: 13, y: 13, frames: [1, 2].map((gid) => ({ gid, ms: 100 })) },
        2: { ...tile, x: 1, y: 1 },
      },
      layers: [{ kind: "tiles", opacity: 1, x: 21, y: 30, columns: 2, gids: [1 + GID.flipX, 0, 0, 1] }],
    });
  });

  it.each([
    [{}, { x: 0, y: 0, width: 20, height: 5 }],
    [{ tilerendersize: "grid" }, { x: 0, y: 0, width: 10, height: 10 }],
    [
      { tilerendersize: "grid", fillmode: "preserve-aspect-fit" },
      { x: 0, y: -3.75, width: 10, height: 2.5 },
    ],
  ])("sizes part of an image in a collection with %j", async (options, drawn) => {
    const tiles = [{ id: 40, image: "tiles.png", x: 4, y: 2, width: 20, height: 5 }];
    const { art } = await read(map([cells([[0, 0, 41]])], withTiles(tiles, { image: undefined, ...options })));
    expect(art?.tiles[1]).toMatchObject({ x: 4, y: 2, width: 20, height: 5, drawn });
  });

  it("draws tile objects from the top down, and image layers by their images' sizes", async () => {
    const things = objects([
      { gid: 1, x: 10, y: 40, width: 20, height: 10, rotation: 90 },
      { gid: 2, y: 10 },
      { gid: 3, visible: false },
    ]);
    const { art } = await read(
      map([things, { type: "imagelayer", image: "tiles.png", offsetx: 5, tintcolor: "#80ff0000" }]),
    );
    const sprites = [
      { gid: 1, x: 5, y: 5, width: 10, height: 10, angle: 0 },
      { gid: 2, x: 15, y: 50, width: 20, height: 10, angle: Math.PI / 2 },
    ];
    expect(art?.layers).toEqual([
      { kind: "sprites", opacity: 1, sprites },
      {
        kind: "sprites",
        opacity: 0.502,
        tint: "#ff0000",
        sprites: [{ gid: 3, x: 25, y: 10, width: 40, height: 20, angle: 0 }],
      },
    ]);
  });

  it("puts a door's tiles on layers of their own", async () => {
    const layers = [
      cells([
        [0, 0, 1],
        [1, 0, 2],
      ]),
      objects([{ gid: 1 }, { gid: 2, name: "a" }]),
    ];
    const { art } = await read(map(layers, withTiles([{ id: 1, type: "door" }])));
    expect(art?.layers.map(({ door }) => door)).toEqual([undefined, 1, undefined, 0]);
  });

  it.each([
    ["gone.png", undefined, "is missing"],
    ["Tiles.png", undefined, "upper and lower case"],
    ["b.svg", () => "<svg/>", "not supported"],
    ["b.png", () => "version https://git-lfs.github.com/spec/v1", "Git LFS"],
    ["b.png", () => Buffer.alloc(MAX_ASSET_BYTES + 1), "limit of 32 MB a file"],
  ])("only warns of %s, and keeps the walls: %#", async (image, bytes, warning) => {
    const found = await read(
      map([cells([[0, 0, 1]], { class: "wall" })], withTiles([], { image })),
      bytes && { [image]: bytes() },
    );
    expect(found.warned).toEqual([expect.stringContaining(warning)]);
    expect([found.map.art, found.assets?.size, found.map.outlines.length]).toEqual([undefined, 0, 1]);
  });

  it.each([
    ["GIF", "47494638396103000200"],
    ["BMP", `424d${"00".repeat(16)}03000000feffffff`],
    ["JPEG", "ffd8ffe000040000ffc40002ffc2000b0800020003"],
    ["lossy WebP", "52494646000000005745425056503820000000000000009d012a03000200"],
    ["lossless WebP", "5249464600000000574542505650384c000000002f02400000"],
    ["extended WebP", "524946460000000057454250565038580000000000000000020000010000"],
  ])("finds the size of a %s", (_, header) => {
    expect(imageSize(Buffer.from(header, "hex"))).toEqual({ width: 3, height: 2 });
    expect(imageSize(Buffer.from(header, "hex").subarray(0, -1))).toBeUndefined();
  });
});
