import { type Ramp, SOUL, WATER, WOOD } from "../palette.ts";
import { Picture } from "../picture.ts";
import { bedrock } from "./ground/floors.ts";
import { circle, inlay, roundel, runes } from "./ground/inlays.ts";
import { bones, moss, Patch, puddle, rubble } from "./ground/patches.ts";
import { fillPools, water } from "./ground/pools.ts";
import { ROCK, tone, VOID } from "./paint/colours.ts";
import { hash, noise, wrap } from "./paint/noise.ts";
import { block, inked } from "./paint/solids.ts";
import { PLAN } from "./plans/grotto.ts";
import type { Spot } from "./plans/plan.ts";
import { hangDoor, SEAL } from "./props/doors.ts";
import {
  BLUE_CRYSTALS,
  BOULDERS,
  CRYSTALS,
  MUSHROOMS,
  STALAGMITES,
  TALL_CRYSTALS,
  TALL_MUSHROOMS,
  VIOLET_MUSHROOMS,
} from "./props/growths.ts";
import { CRYSTAL_LIGHT, GLOOM, MOONLIGHT, SHAFT, SOULLIGHT, shine } from "./props/lights.ts";
import type { Prop } from "./props/prop.ts";
import { Room } from "./room.ts";
import type { Tile } from "./tiled/tileset.ts";
import { buildCave } from "./walls/cave.ts";
import { layStairs } from "./walls/masonry.ts";

const CAVE_MOSS: Ramp = [0x0f1f2a, 0x153538, 0x1c4c48, 0x2b6e5c, 0x55a87f];

/** Four tiles square, crossed from west to east. */
function bridge(): Picture {
  const picture = new Picture(6 * 16, 6 * 16).box(22, 78, 52, 7, VOID, 0.45).box(16, 16, 64, 64, VOID, 0.85);
  for (let left = 12; left < 84; left += 8) {
    const [top, length] = [14 + Math.round(hash(left) * 2), 64 + Math.round(hash(left, 1) * 2)];
    const plank = new Picture(7, length).paint((x, y) => {
      const grain = noise(x * 0.9, y / 9, left) > 0.66 ? -0.25 : 0;
      return tone(WOOD, 1 + hash(left, 2) * 0.5 + grain + (y > length - 3 ? -0.75 : x === 0 ? 0.5 : 0));
    });
    picture.put(inked(plank.dot(3, 9, WOOD[0]).dot(3, length - 11, WOOD[0]), WOOD[0]), left - 1, top - 1);
  }
  for (const y of [16, 74]) {
    picture.put(inked(block(68, 2, 1, WOOD, 1)), 13, y - 1);
    for (const x of [11, 79]) picture.put(inked(block(4, 3, 6, WOOD, 1.5)), x, y - 6);
  }
  return picture;
}

export function grotto(): Room {
  const room = new Room("grotto", PLAN);
  room.pave(bedrock(ROCK), 1);
  layStairs(room, room.tiles, ROCK);
  fillPools(room, room.tiles, water(), ROCK);
  buildCave(room, room.tiles, ROCK);
  hangDoor(room, "seal", SEAL, 9.5);
  room.region("exit", [19, 2], [24, 6]);

  const spiral = roundel(7, [
    [12, 1, ROCK, 1.6],
    [26, 7, ROCK, 2.1],
    [40, 11, ROCK, 2.1],
    [50, 17, ROCK, 2.5],
  ]);
  inlay(spiral, SOUL, 1, ({ radius, turn }) => radius < 38 && wrap(radius - turn * 36, 12) < 1.8);
  room.draw("inlays", inlay(spiral, SOUL, 1.25, runes(45, 17)), [[21.5, 21.5]]);
  room.draw(
    "inlays",
    inlay(
      roundel(5, [
        [32, 1, ROCK, 1.5],
        [39, 16, ROCK, 2.5],
      ]),
      ROCK,
      1,
      circle(26),
    ),
    PLAN.find("WEN"),
  );
  room.draw("details", bridge(), [
    [15, 22],
    [28, 22],
  ]);

  room.draw("patches", moss(new Patch(7, 4), CAVE_MOSS), [
    [9.5, 14],
    [33.5, 14],
    [8.5, 27],
    [33.5, 28],
    [25.5, 11],
    [16.5, 31],
  ]);
  room.draw("patches", moss(new Patch(4, 3), CAVE_MOSS), [
    [19, 18.5],
    [23, 25.5],
    [37, 18.5],
    [5, 18.5],
    [16, 11.5],
    [27, 30.5],
    [11, 24.5],
    [25, 16.5],
  ]);
  room.draw("patches", puddle(new Patch(4, 2), WATER), [
    [20, 27],
    [10, 18],
    [34, 25],
    [28, 14],
  ]);
  room.draw("details", rubble(new Patch(3, 2), ROCK), [
    [17.5, 13],
    [12.5, 29],
    [35.5, 17],
    [24.5, 29],
    [6.5, 25],
    [30.5, 13],
    [21.5, 32],
  ]);
  room.draw("details", bones(new Patch(3, 2)), [
    [7.5, 17],
    [30.5, 30],
  ]);

  shine(room, GLOOM, 14, 13, PLAN.mirror([4, 30], [13, 35], [4, 10], [1, 21]));
  shine(room, GLOOM, 10, 9, [
    [21.5, 2],
    [21.5, 37],
  ]);
  const grow = (prop: Prop, light: Tile, reach: number, spots: Spot[]): void => {
    prop.put(room, spots);
    shine(
      room,
      light,
      reach,
      reach,
      spots.map(([x, y]) => [x, y - 0.5]),
    );
  };
  grow(TALL_MUSHROOMS, SOULLIGHT, 8, [
    [10, 11.5],
    [33, 11.5],
    [4.6, 16.4],
    [26.5, 9.6],
  ]);
  grow(MUSHROOMS, SOULLIGHT, 4, [
    [11.8, 10.9],
    [3.6, 22.5],
    [38.9, 24.6],
    [12.5, 31.8],
    [27.8, 32.6],
    [36.3, 12.9],
    [16.4, 17.6],
    [27, 26.8],
    [6.3, 28.8],
  ]);
  grow(VIOLET_MUSHROOMS, CRYSTAL_LIGHT, 5, [
    [7.2, 13],
    [39, 17],
    [33.5, 31.3],
    [17, 33.3],
  ]);
  grow(TALL_CRYSTALS, CRYSTAL_LIGHT, 8, [
    [17.3, 9.6],
    [37.7, 14.6],
    [13.9, 16.7],
  ]);
  grow(CRYSTALS, CRYSTAL_LIGHT, 4, [
    [24.9, 9.6],
    [15.5, 9.9],
    [4.4, 25.8],
    [37.4, 28.3],
    [9.3, 30.8],
    [30.2, 26],
  ]);
  grow(BLUE_CRYSTALS, MOONLIGHT, 7, [
    [29, 17.6],
    [30, 10.7],
    [3.6, 19],
  ]);
  STALAGMITES.put(room, [
    [13.5, 10.6],
    [5.5, 14.6],
    [35, 12.4],
    [28.4, 10.3],
    [39.3, 21.5],
    [8.3, 12.2],
  ]);
  BOULDERS.put(room, [
    [14.6, 32.2],
    [25.6, 33.5],
    [7.5, 30],
    [35.8, 30.3],
    [30.5, 32.2],
    [15.4, 26.3],
    [18.2, 34.3],
  ]);
  shine(room, SOULLIGHT, 10, 9, [
    [14.5, 17],
    [28.5, 18],
    [15, 25.5],
    [28.5, 25.5],
  ]);
  shine(room, MOONLIGHT, 11, 10, [[21.5, 21.5]]);
  shine(room, SHAFT, 12, 14, [[19.5, 17]]);
  shine(room, CRYSTAL_LIGHT, 7, 6, [[21.5, 8.5]]);
  return room;
}
