import { describe, expect, it } from "vitest";
import { gameMapSchema } from "../../../src/content/tiled/index.ts";
import { map, objects, points, props, read, withTiles } from "./maps.ts";

describe("places", () => {
  it("are the named objects that are no walls, in the file's order", async () => {
    const at = { x: 50, y: 50 };
    const box = { ...at, width: 20, height: 10 };
    const layer = objects([
      { name: " cafe\u0301 ", ...at, point: true },
      { name: "old", ...at, width: 0, height: 0 },
      { name: "classed", ...box, type: "Point" },
      { name: "tile", ...box, gid: 1 },
      { name: "path", ...at, polyline: points(0, 0, 5, 0, 10, 0) },
      { name: "region", ...box },
      { name: "wall", ...box, type: "wall" },
      { name: "words", ...box, text: { text: "Hi" } },
    ]);
    expect(
      (await read(map([layer, objects([{ name: "spot", ...at, point: true }], { class: "wall" })]))).map.places,
    ).toEqual([
      { name: "café", kind: "point", points: [0, 0] },
      { name: "old", kind: "point", points: [0, 0] },
      { name: "classed", kind: "point", points: [10, 5] },
      { name: "tile", kind: "point", points: [10, -5] },
      { name: "path", kind: "path", points: [0, 0, 5, 0, 10, 0] },
      { name: "region", kind: "region", points: [0, 0, 20, 0, 20, 10, 0, 10] },
      { name: "spot", kind: "point", points: [0, 0] },
    ]);
  });

  it.each([
    ["topleft", [5, 5]],
    ["center", [0, 0]],
    ["bottom", [0, -5]],
    ["right", [-5, 0]],
  ])("follow the alignment %s", async (objectalignment, expected) => {
    const { map: found } = await read(
      map([objects([{ name: "a", gid: 1, x: 50, y: 50 }])], withTiles([], { objectalignment })),
    );
    expect(found.places[0]?.points).toEqual(expected);
  });
});

describe("a map's extent", () => {
  it("is that of an infinite map's tiles and objects, with a tile's room round a point", async () => {
    const layer = {
      type: "tilelayer",
      class: "wall",
      chunks: [{ x: -16, y: -2, width: 2, height: 2, data: [0, 1, 0, 0] }],
    };
    const { map: found, art } = await read(
      map([layer, objects([{ name: "a", x: 50, y: 20, point: true }])], { infinite: true }),
    );
    expect(found).toMatchObject({ halfWidth: 105, halfHeight: 25, places: [{ points: [95, 15] }] });
    expect(found.outlines[0]?.points).toEqual([-105, -25, -95, -25, -95, -15, -105, -15]);
    expect(art).toMatchObject({ x: 45, y: -5, layers: [{ x: -150, y: -20, columns: 1, gids: [1] }] });
  });

  it("is the stated size of an infinite map that is empty", async () => {
    const { map: found } = await read(map([{ type: "tilelayer", chunks: [] }], { infinite: true }));
    expect(found).toMatchObject({ halfWidth: 50, halfHeight: 50 });
  });

  it("is scaled by `scale`, or else to fit the world", async () => {
    expect((await read(map([], props({ scale: 160 })))).map.halfWidth).toBe(8000);
    const large = await read(map([], { width: 2000, height: 100 }));
    expect(large.map).toMatchObject({ halfWidth: 8000, halfHeight: 400 });
    expect(large.warned).toEqual([expect.stringContaining("a `scale` of 0.8 is used")]);
  });
});

describe("gameMapSchema", () => {
  const outline = { points: [0, 0, 9, 0], radius: 8, filled: false, low: false };
  const valid = { id: "a.tmx", halfWidth: 9, halfHeight: 9, outlines: [outline], doors: [], places: [] };

  it.each([
    { halfWidth: 8001 },
    { art: "../secret.json" },
    { places: [{ name: "a", kind: "region", points: [0, 0] }] },
    ...[
      { door: 0 },
      { filled: true },
      { radius: 65 },
      { points: [0, 0, 1, 1, 2] },
      { points: [0, 0, 0.5, 1e9] },
      { points: Array(40_004).fill(0) },
    ].map((change) => ({ outlines: [{ ...outline, ...change }] })),
  ])("refuses what no map gives: %#", (change) => {
    expect(gameMapSchema.safeParse(valid).success).toBe(true);
    expect(gameMapSchema.safeParse({ ...valid, ...change }).success).toBe(false);
  });
});
