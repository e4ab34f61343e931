import { ARCANE } from "../../palette.ts";
import { Picture } from "../../picture.ts";
import { circle, inlay, runes, star } from "../ground/inlays.ts";
import { IRON, ROCK, VOID } from "../paint/colours.ts";
import { honeycomb } from "../paint/noise.ts";
import { block, inked, sketch } from "../paint/solids.ts";
import { stones } from "../paint/stones.ts";
import type { TiledMap } from "../tiled/tiled-map.ts";
import { TILE, type Tile, Tileset } from "../tiled/tileset.ts";

const [WIDTH, HEIGHT] = [6 * TILE, 3 * TILE];
export const DOORS: Tileset = new Tileset("doors", WIDTH, HEIGHT, 3);

/** Five tiles wide. */
function ironwork(height: number): Tile {
  const bars = new Picture(78, height - 2);
  for (let x = 2; x < 78; x += 8)
    bars.put(block(3, 0, height - 5, IRON, 2.5), x, 0).put(sketch("432 .3. .3.", IRON), x, height - 5);
  for (let y = 12; y < height - 8; y += 12) {
    bars.put(block(78, 1, 2, IRON, 2), 0, y);
    for (let x = 3; x < 78; x += 8) bars.dot(x, y + 1, IRON[4]);
  }
  const top = HEIGHT - height;
  const picture = new Picture(WIDTH, HEIGHT).box(8, top, 80, height, VOID, 0.45);
  picture.put(inked(bars.put(block(78, 2, 3, IRON, 2))), 8, top);
  return DOORS.add(picture, { shapes: [{ x: 8, y: top, width: 80, height }] });
}

function slab(): Tile {
  const cellAt = honeycomb(WIDTH, 4, 4, 0.6);
  const sigil = new Picture(HEIGHT, HEIGHT);
  for (const figure of [circle(20), circle(11), star(11, 3, 1), runes(16, 8)]) inlay(sigil, ARCANE, 2.75, figure);
  const rock = stones(WIDTH, HEIGHT, (x, y) => ({ id: cellAt(x, y).id, ramp: ROCK, level: 2.5 }));
  rock.box(0, 0, 2, HEIGHT, VOID, 0.7).box(WIDTH - 2, 0, 2, HEIGHT, VOID, 0.7);
  return DOORS.add(
    rock
      .put(sigil, 24, 0)
      .box(0, 0, WIDTH, 2, ROCK[4], 0.6)
      .box(0, HEIGHT - 3, WIDTH, 3, VOID, 0.5),
  );
}

export const PORTCULLIS: Tile = ironwork(HEIGHT);
export const GATE: Tile = ironwork(2 * TILE);
export const SEAL: Tile = slab();

/** On the room's centre line, with its foot so many tiles down. */
export function hangDoor(map: TiledMap, name: string, tile: Tile, foot: number, isOpen = false): void {
  const inner = isOpen ? `<properties><property name="open" type="bool" value="true"/></properties>` : "";
  const x = (map.plan.width * TILE - WIDTH) / 2;
  map.add("doors", { name, type: "door", tile, x, y: foot * TILE, width: WIDTH, height: HEIGHT, inner });
}
