import { type Ramp, SOUL, WATER } from "../palette.ts";
import { Picture } from "../picture.ts";
import { bedrock } from "./ground/floors.ts";
import { circle, inlay, roundel, runes } from "./ground/inlays.ts";
import { bones, moss, puddle, rubble } from "./ground/patches.ts";
import { fillPools, water } from "./ground/pools.ts";
import { ROCK, tone, VOID } from "./paint/colours.ts";
import { hash, noise, wrap } from "./paint/noise.ts";
import { block, inked } from "./paint/solids.ts";
import { PLAN } from "./plans/grotto.ts";
import { at, type Spot } from "./plans/plan.ts";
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

const DRIFTWOOD: Ramp = [0x17161f, 0x2c272c, 0x463b39, 0x66564a, 0x8c7a62];
const CAVE_MOSS: Ramp = [0x0f1f2a, 0x153538, 0x1c4c48, 0x2b6e5c, 0x55a87f];

/** Four tiles square, crossed from west to east. */
function bridge(): Picture {
  const picture = new Picture(6 * 16, 6 * 16).box(22, 78, 52, 7, VOID, 0.45).box(16, 16, 64, 64, VOID, 0.85);
  for (let left = 12; left < 84; left += 8) {
    const [top, length] = [14 + Math.round(hash(left) * 3), 64 + Math.round(hash(left, 1) * 2)];
    const plank = new Picture(7, length).paint((x, y) => {
      const grain = noise(x * 0.9, y / 9, left) > 0.66 ? -0.25 : 0;
      return tone(DRIFTWOOD, 1.5 + hash(left, 2) * 0.9 + grain + (y > length - 3 ? -0.75 : x === 0 ? 0.5 : 0));
    });
    picture.put(
      inked(plank.dot(3, 9, DRIFTWOOD[0]).dot(3, length - 11, DRIFTWOOD[0]), DRIFTWOOD[0]),
      left - 1,
      top - 1,
    );
  }
  for (const y of [16, 74]) {
    picture.put(inked(block(68, 2, 1, DRIFTWOOD, 1.75)), 13, y - 1);
    for (const x of [11, 79]) picture.put(inked(block(4, 3, 6, DRIFTWOOD, 2.25)), x, y - 6);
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
  room.draw("inlays", inlay(spiral, SOUL, 1.25, runes(45, 17)), at("21.5,21.5"));
  room.draw(
    "inlays",
    inlay(
      roundel(5, [
        [14, 1, ROCK, 2.3],
        [32, 8, ROCK, 2.2],
        [39, 16, ROCK, 2.5],
      ]),
      ROCK,
      1,
      circle(32),
    ),
    PLAN.find("WEN"),
  );
  room.draw("details", bridge(), at("15,22 28,22"));

  room.scatter(
    "patches",
    [7, 4],
    (patch) => moss(patch, CAVE_MOSS),
    at("8.5,13 34.5,13 7.5,28 34.5,29 26.5,11 15.5,32"),
  );
  room.scatter(
    "patches",
    [4, 3],
    (patch) => moss(patch, CAVE_MOSS),
    at("19,25.5 23,27.5 38,18.5 5,17.5 16,10.5 27,31.5 11,25.5 25,16.5 10,18.5 33,18.5"),
  );
  room.scatter("patches", [4, 2], (patch) => puddle(patch, WATER), at("15,29 9,25 34,25 28,13"));
  room.scatter(
    "details",
    [3, 2],
    (patch) => rubble(patch, ROCK),
    at("17.5,13 12.5,29 35.5,17 24.5,29 6.5,25 30.5,13 21.5,32"),
  );
  room.scatter("details", [3, 2], (patch) => bones(patch), at("7.5,17 30.5,30"));

  shine(room, GLOOM, 14, 13, PLAN.mirror("4,30 13,35 4,10 1,21"));
  shine(room, GLOOM, 10, 9, at("21.5,2 21.5,37"));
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
  grow(TALL_MUSHROOMS, SOULLIGHT, 8, at("10,11.2 33,11.2 4.2,16 26.5,9.3"));
  grow(
    MUSHROOMS,
    SOULLIGHT,
    4,
    at("11.8,10.9 3.3,22.5 39.2,25 12.3,32.5 28,33.3 36.3,12.6 11.5,16.3 25.7,26.2 5.8,29.3"),
  );
  grow(VIOLET_MUSHROOMS, CRYSTAL_LIGHT, 5, at("7,12.6 39.5,17 33.5,32.2 16.8,34.1"));
  grow(TALL_CRYSTALS, CRYSTAL_LIGHT, 8, at("17.3,9.4 38,14.3 14.2,16.7"));
  grow(CRYSTALS, CRYSTAL_LIGHT, 4, at("24.9,9.6 15.5,9.9 3.9,26 38,28.6 9,31.7 29.4,26.2"));
  grow(BLUE_CRYSTALS, MOONLIGHT, 7, at("29,17.6 30,10.7 3,19"));
  STALAGMITES.put(room, at("13.5,10.6 5.5,14.6 35,12.4 28.4,10.3 39.9,21.5 8.3,12.2"));
  BOULDERS.put(room, at("14.6,32.9 25.6,34.2 7,30.5 36.2,30.8 30.5,32.9 15.4,26.3 17.8,35.3"));
  shine(room, SOULLIGHT, 10, 9, at("14.5,17 28.5,18 15,25.5 28.5,25.5"));
  shine(room, CRYSTAL_LIGHT, 10, 9, at("14.2,15.5 37.5,15"));
  shine(room, MOONLIGHT, 11, 10, at("21.5,21.5"));
  shine(room, SHAFT, 12, 14, at("19.5,17.5"));
  shine(room, CRYSTAL_LIGHT, 7, 6, at("21.5,8.5"));
  return room;
}
