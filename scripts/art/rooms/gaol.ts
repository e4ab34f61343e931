import { type Ramp, WATER } from "../palette.ts";
import { Picture } from "../picture.ts";
import { cobbles } from "./ground/floors.ts";
import { circle, grate, inlay, roundel } from "./ground/inlays.ts";
import { bones, cracks, moss, puddle, rubble, stain, straw } from "./ground/patches.ts";
import { BRICK, COBBLE, IRON, LICHEN, ROCK, tone, VOID } from "./paint/colours.ts";
import { block } from "./paint/solids.ts";
import { PLAN } from "./plans/gaol.ts";
import { at } from "./plans/plan.ts";
import { remains } from "./props/bones.ts";
import { GATE, hangDoor } from "./props/doors.ts";
import { BARREL, BUCKET, CRATES, RACK, REMAINS, SACKS, STOCKS, TABLE } from "./props/furniture.ts";
import { CRESSET, GLOOM, kindle, LAMPLIGHT, MOONLIGHT, SHAFT, shine, TORCH } from "./props/lights.ts";
import { BRICK_PILLAR } from "./props/pillars.ts";
import { Room } from "./room.ts";
import { arch, barred, cobweb, manacles, pilaster } from "./walls/hangings.ts";
import { buildWalls } from "./walls/masonry.ts";

const MILDEW: Ramp = [0x1a1a1e, 0x2a2d27, 0x394229, 0x515c33, 0x737c45];

/** One tile of a covered gutter that runs east and west. */
function gutter(): Picture {
  const picture = new Picture(16, 16).box(0, 0, 16, 16, COBBLE[0]).box(0, 7, 16, 5, LICHEN[0]);
  for (let x = 1; x < 16; x += 4) picture.box(x, 4, 2, 8, tone(IRON, 1.75)).dot(x, 4, tone(IRON, 2.5));
  return picture.put(block(15, 3, 0, COBBLE, 1.25), 0, 1).put(block(15, 3, 0, COBBLE, 1.25), 0, 12);
}

/** An iron plate, for a cage to stand on. */
function cagePlate(): Picture {
  const picture = new Picture(48, 48);
  const edge = ({ x, y }: { x: number; y: number }): number => Math.max(Math.abs(x), Math.abs(y) + 2);
  picture.box(5, 7, 38, 34, VOID, 0.3);
  inlay(picture, IRON, 1.75, (pixel) => edge(pixel) > 16 && edge(pixel) < 20);
  for (const x of [5, 23, 41]) for (const y of [7, 39]) picture.box(x, y, 2, 2, IRON[3]);
  return inlay(picture, IRON, 2.25, circle(3.5, 1.5));
}

export function gaol(): Room {
  const room = new Room("gaol", PLAN);
  room.pave(cobbles(COBBLE));
  buildWalls(room, room.tiles, { ramp: BRICK, trim: COBBLE, brick: [12, 5] });
  hangDoor(room, "gate", GATE, 27, true);
  room.region("arena", [4, 7], [31, 23]);

  const across = gutter();
  room.repeat("floor", room.tiles.addStamp(across), (x, y) => y === 14 && !PLAN.has("#", x, y));
  const down = room.tiles.addStamp(across.remap(16, 16, (x, y) => [y, x]));
  room.repeat("floor", down, (x, y) => x === 17 && y < 15 && !PLAN.has("#", x, y));
  const basin = roundel(9, [
    [33, 14, COBBLE, 1.3],
    [42, 20, BRICK, 1.5],
    [51, 26, BRICK, 1.7],
    [59, 32, BRICK, 1.9],
    [69, 22, COBBLE, 2.4],
  ]);
  room.draw("inlays", grate(basin, 24, LICHEN[0], 6), at("17.5,14.5"));
  room.draw("inlays", cagePlate(), PLAN.find("c"));

  room.scatter("patches", [6, 4], (patch) => stain(patch, VOID), at("12,21 25,8 23,18 9,8"));
  room.scatter("patches", [4, 2], (patch) => moss(patch, MILDEW), at("5,15 11,14 27,15 17,6 31,14"));
  room.scatter("patches", [5, 3], (patch) => puddle(patch, ROCK), at("22.5,15.5 13.5,18.5 25.5,22.5 18.5,8.5"));
  room.scatter(
    "details",
    [5, 3],
    (patch) => straw(patch, 9),
    at("4.5,7.5 29.5,22.5 5.5,22.5 22.5,5.5 12.5,5.5 8.5,5.5 26.5,5.5"),
  );
  room.scatter("details", [4, 4], (patch) => straw(patch, 45), at("5,12 30,11 8,21 28,20 13,8 22,23"));
  room.scatter("details", [3, 2], bones, at("29.5,9 10.5,23 22.5,17"));
  room.scatter("details", [3, 2], (patch) => rubble(patch, BRICK), at("11.5,20 23.5,11 26.5,24"));
  room.scatter("details", [3, 3], (patch) => cracks(patch, COBBLE[0], COBBLE[4]), at("19.5,9.5 14.5,21.5 10.5,16.5"));

  room.draw("hangings", arch(barred(36, 36, BRICK[1]), COBBLE), at("8.5,3.5 22.5,3.5"));
  room.draw("hangings", arch(barred(36, 36, BRICK[1], remains()), COBBLE), at("12.5,3.5 26.5,3.5"));
  room.draw("hangings", arch(barred(18, 17, WATER[4]), COBBLE, 30), at("17.5,3.5"));
  room.draw("hangings", pilaster(COBBLE), PLAN.mirror("6.5,3.5 5.5,5.5"));
  room.draw("hangings", manacles(), PLAN.mirror("15.5,3.5 3.5,5.5"));
  room.draw("tops", cobweb(), at("3.5,4.5 7.5,2.5 19.5,2.5"));
  room.torches(TORCH, PLAN.mirror("10.5,3.5 14.5,3.5 4.5,5.5"));

  BRICK_PILLAR.put(room, PLAN.find("O"));
  TABLE.put(room, at("31.1,7.4"));
  STOCKS.put(room, at("11,24.8"));
  RACK.put(room, at("19.9,5.1"));
  REMAINS.put(room, at("4,7.2 15.7,5.2"));
  BARREL.put(room, at("3.5,22.5 4.4,22.6 28.5,5.3 28.5,24.5"));
  CRATES.put(room, at("31.1,22.5"));
  SACKS.put(room, at("27.3,24.7 29.4,22.7"));
  BUCKET.put(room, at("6.6,5.4 3.5,16 31.5,12.8"));

  shine(room, GLOOM, 13, 13, PLAN.mirror("3,23 1,13 9,27"));
  shine(room, GLOOM, 10, 8, at("17.5,30"));
  shine(room, MOONLIGHT, 14, 12, at("17.5,14"));
  shine(room, SHAFT, 8, 11, at("19.7,7.7"));
  shine(room, LAMPLIGHT, 6, 5, PLAN.find("cS"));
  kindle(room, CRESSET, PLAN.find("O"), 1.5);
  return room;
}
