import { expect, it } from "vitest";
import { type ArtTile, GID, type MapArt, type TileLayer } from "../../src/client/index.ts";
import { assetUrl, setAssetBaseUrl } from "../../web/assets/url.ts";
import { boxAround } from "../../web/geometry.ts";
import { finderFor, frameAt } from "../../web/render/map/art/layers.ts";
import { parseArt } from "../../web/render/map/art/parse.ts";
import { BoxGrid } from "../../web/render/map/box-grid.ts";

function tile(width: number, height: number): ArtTile {
  return { image: "a.png", x: 0, y: 0, width, height, drawn: { x: 0, y: 0, width, height } };
}

const grid = (columns: number, gids: number[]): TileLayer => ({ kind: "tiles", x: 0, y: 0, opacity: 1, columns, gids });
const tiles = { 1: tile(10, 10), 2: tile(10, 40) };
const art: MapArt = { x: 0, y: 0, scale: 2, tileWidth: 10, tileHeight: 10, tiles, layers: [grid(1, [1])] };

it("finds only the tiles under a box, in the largest map", () => {
  const find = finderFor(art, grid(2000, Array(2000 * 2000).fill(1)));
  expect(find(boxAround(30_010, 20_010, 5))).toMatchObject([{ x: 30_010, y: 20_010, width: 20, height: 20 }]);
  expect(find(boxAround(30_010, 20_010, 15))).toHaveLength(9);
  expect(find(boxAround(-100, 20_010, 15))).toEqual([]);
});

it("finds a tall tile from the cells that it rises into, and keeps its corner when it is turned", () => {
  expect(finderFor(art, grid(1, [0, 0, 0, 2]))(boxAround(10, 5, 1))).toMatchObject([{ x: 10, y: 40, height: 80 }]);
  const turned = finderFor(art, grid(1, [0, 0, 0, 2 + GID.flipDiagonal]));
  expect(turned(boxAround(75, 70, 1))).toMatchObject([{ x: 40, y: 70, width: 80, height: 20 }]);
});

it("loops an animation, and says when it moves on", () => {
  const frames = [100, 50].map((ms, index) => ({ gid: 7 + index, ms }));
  expect(frameAt(1, { ...tiles[1], frames }, 410)).toEqual({ id: 8, untilMs: 450 });
  expect(frameAt(1, tiles[1], 410)).toEqual({ id: 1, untilMs: Infinity });
});

it("finds small and huge things in their order", () => {
  const items = [boxAround(0, 0, 1e6), boxAround(5000, 0, 10), boxAround(1024, 0, 10)].map((box) => ({ box }));
  expect(new BoxGrid(items).touching(boxAround(1000, 0, 30))).toEqual([items[0], items[2]]);
});

it.each([
  { scale: 0 },
  { x: "left" },
  { tiles: null },
  { tiles: { 1: tile(1e9, 1) } },
  { layers: [{ ...grid(1, [1]), gids: ["wall"] }] },
  { layers: [{ kind: "sprites", opacity: 1, sprites: [{ gid: 1 }] }] },
])("refuses art with %j", (damage) => {
  expect(parseArt(art)).toEqual(art);
  expect(() => parseArt({ ...art, ...damage })).toThrow();
});

it("fetches assets from where the server says, and from nowhere else", () => {
  setAssetBaseUrl("https://studio.example/game/assets/");
  expect(assetUrl("0123456789abcdef.json")).toBe("https://studio.example/game/assets/0123456789abcdef.json");
  for (const name of ["../api/rooms", "//other.example/0123456789abcdef.json", "https://other.example/a.json"])
    expect(() => assetUrl(name)).toThrow("is not the name of an asset");
});
