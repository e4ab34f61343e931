import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import seedrandom from "seedrandom";
import { type Content, loadContent } from "../../src/content/index.ts";
import { referencePack } from "./product.ts";

const TILES = 100;
const TILE_SIZE = 64;
const ROOM_TILES = 20;
const DOORWAY = { from: 8, to: 12 };
/** Those of the rooms alone. Each pillar has four more. */
const ROOM_SEGMENTS = 268;
/** In tiles from the centre: room for the ships and the boss to start in. */
const CLEARING = 3;

/** The reference fight's content, in a Tiled map of 25 rooms with as many pillars as make up this many wall segments. */
export async function dungeonContent(segments: number): Promise<Content> {
  const folder = await mkdtemp(path.join(tmpdir(), "bossroom-bench-"));
  try {
    await writeFile(path.join(folder, "dungeon.tmj"), JSON.stringify(dungeon(segments)));
    await writeFile(path.join(folder, "reference.json"), JSON.stringify(referencePack({ map: "dungeon.tmj" })));
    return await loadContent({ folders: [folder], builtIn: false });
  } finally {
    await rm(folder, { recursive: true });
  }
}

function dungeon(segments: number): object {
  const isLine = (at: number): boolean => at % ROOM_TILES === 0 || at === TILES - 1;
  const isEdge = (at: number): boolean => at === 0 || at === TILES - 1;
  const isDoorway = (at: number): boolean => at % ROOM_TILES >= DOORWAY.from && at % ROOM_TILES <= DOORWAY.to;
  const data = Array.from({ length: TILES * TILES }, (_, cell): number => {
    const [x, y] = [cell % TILES, Math.floor(cell / TILES)];
    return Number(isEdge(x) || isEdge(y) || (isLine(x) && !isDoorway(y)) || (isLine(y) && !isDoorway(x)));
  });
  // All over the map, where the fight is too, and never touching.
  const random = seedrandom.alea("pillars");
  for (let pillars = Math.ceil((segments - ROOM_SEGMENTS) / 4); pillars > 0; ) {
    const [x, y] = [1 + Math.floor(random() * (TILES - 2)), 1 + Math.floor(random() * (TILES - 2))];
    const isCentral = Math.max(Math.abs(x - TILES / 2), Math.abs(y - TILES / 2)) <= CLEARING;
    const touches = [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => data[(y + dy) * TILES + x + dx]));
    if (isCentral || touches) continue;
    data[y * TILES + x] = 1;
    pillars--;
  }
  const size = { tilewidth: TILE_SIZE, tileheight: TILE_SIZE };
  return {
    ...{ type: "map", orientation: "orthogonal", width: TILES, height: TILES, ...size },
    tilesets: [{ firstgid: 1, name: "stone", tilecount: 1, columns: 0, ...size, tiles: [{ id: 0, type: "wall" }] }],
    layers: [{ type: "tilelayer", name: "stone", width: TILES, height: TILES, data }],
  };
}
