import type { Ramp } from "../../palette.ts";
import { Picture } from "../../picture.ts";
import { stairs } from "../ground/inlays.ts";
import { mix, tone, VOID } from "../paint/colours.ts";
import { noise, wrap } from "../paint/noise.ts";
import { brickAt, stones } from "../paint/stones.ts";
import { addTerrain, type Corners, type Mask, within } from "../tiled/terrain.ts";
import type { TiledMap } from "../tiled/tiled-map.ts";
import { TILE, type Tileset } from "../tiled/tileset.ts";
import { castShadows } from "./shadows.ts";

export const WALL_HEIGHT: number = 3 * TILE;
const FACE_WIDTH = 6 * TILE;

export interface Masonry {
  ramp: Ramp;
  /** Of the cornice, the footing and the top. */
  trim: Ramp;
  brick: readonly [width: number, height: number];
}

/** Rock that has floor to its south shows a face three tiles tall. The rest is seen from above. */
export function buildWalls(map: TiledMap, tiles: Tileset, masonry: Masonry): void {
  const { plan } = map;
  const faces = tiles.addStamp(face(masonry), () => ({ type: "wall" }));
  const tops = addTerrain(
    tiles,
    "wall",
    (corners) => top(corners, masonry.trim),
    () => ({ type: "wall" }),
  );
  const heightAt = (x: number, y: number): number =>
    [1, 2, 3].find((up) => plan.has("#", x, y) && !plan.has("#^", x, y + up)) ?? 0;
  const isTop: Mask = (x, y) => plan.has("#", x, y) && heightAt(x, y) === 0;
  // No wall is drawn across the far end of the stairs.
  const isDark = within((x, y) => isTop(x, y) || (plan.has("^v", x, y) && (isTop(x, y - 1) || isTop(x, y + 1))));
  map.fill("walls", (x, y) => (isTop(x, y) ? tops(isDark, x, y) : faces[3 - heightAt(x, y)]?.[x % 6]));
  layStairs(map, tiles, masonry.trim);
  castShadows(map, isTop);
}

export function layStairs(map: TiledMap, tiles: Tileset, ramp: Ramp): void {
  for (const character of "^v") {
    const cells = map.plan.find(character);
    const [first, last] = [cells[0], cells.at(-1)];
    if (!first || !last) continue;
    const flight = stairs(ramp, last[1] - first[1] + 1);
    const { width, height } = flight;
    const turned = character === "^" ? flight : flight.remap(width, height, (x, y) => [x, height - 1 - y]);
    map.stamp("floor", tiles.addStamp(turned), [[(first[0] + last[0]) / 2, (first[1] + last[1]) / 2]]);
  }
}

function face({ ramp, trim, brick: [width, height] }: Masonry): Picture {
  const stoneAt = (x: number, y: number) => {
    if (y < 5) return { id: -1 - Math.floor(wrap(x + 8, FACE_WIDTH) / 16), ramp: trim, level: 2.5 };
    if (y >= 40) return { id: -20 - Math.floor(wrap(x, FACE_WIDTH) / 24), ramp: trim, level: 2.1 };
    return { id: brickAt(x, y - 5, width, height, FACE_WIDTH), ramp, level: 2.35 };
  };
  return stones(FACE_WIDTH, WALL_HEIGHT, stoneAt, { spread: 1, joint: 1.9 })
    .box(0, 5, FACE_WIDTH, 2, VOID, 0.45)
    .box(0, 7, FACE_WIDTH, 2, VOID, 0.2)
    .paint((x, y) => y > 22 + noise(x / 3, 0, 1, 32) * 16 && y < 40 && VOID, 0.18)
    .box(0, 40, FACE_WIDTH, 1, trim[4], 0.3)
    .box(0, 46, FACE_WIDTH, 2, VOID, 0.35);
}

/** Coping stones along the edge, and behind them rubble that fades into the dark. */
function top([topRight, bottomRight, bottomLeft, topLeft]: Corners, ramp: Ramp): Picture {
  return new Picture(TILE, TILE).paint((x, y) => {
    const [right, below] = [TILE - 1 - x, TILE - 1 - y];
    const unless = (isDark: boolean, distance: number): number => (isDark ? TILE : distance);
    const depth = Math.min(
      ...[unless(topLeft || topRight, y), unless(bottomLeft || bottomRight, below)],
      ...[unless(topLeft || bottomLeft, x), unless(topRight || bottomRight, right)],
      ...[unless(topLeft, Math.max(x, y)), unless(topRight, Math.max(right, y))],
      ...[unless(bottomLeft, Math.max(x, below)), unless(bottomRight, Math.max(right, below))],
    );
    const along = depth === y || depth === below ? x : y;
    if (depth === 0) return tone(ramp, 0.5);
    if (depth === 8) return ramp[0];
    if (depth > 8) return mix(tone(ramp, along % 8 === 3 || depth === 12 ? 0.25 : 1.25), VOID, (depth - 8) / 8);
    if (along === TILE - 1) return tone(ramp, 1.5);
    const grain = noise(x / 4, y / 4, 3, 4) > 0.62 ? -0.25 : 0;
    return tone(ramp, depth === 1 ? 3.5 : depth === 7 ? 2.25 : along === 0 ? 3.25 : 2.85 + grain);
  });
}
