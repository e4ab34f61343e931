import { WATER } from "../palette.ts";
import { Picture } from "../picture.ts";
import { cobbles } from "./ground/floors.ts";
import { circle, grate, inlay, roundel } from "./ground/inlays.ts";
import { bones, cracks, moss, Patch, puddle, rubble, stain, straw } from "./ground/patches.ts";
import { BRICK, COBBLE, IRON, LICHEN, tone, VOID } from "./paint/colours.ts";
import { block } from "./paint/solids.ts";
import { PLAN } from "./plans/gaol.ts";
import { remains } from "./props/bones.ts";
import { GATE, hangDoor } from "./props/doors.ts";
import { BARREL, BUCKET, CRATES, RACK, REMAINS, SACKS, STOCKS, TABLE } from "./props/furniture.ts";
import { GLOOM, kindle, LAMPLIGHT, MOONLIGHT, SHAFT, shine, TORCH } from "./props/lights.ts";
import { BRICK_PILLAR } from "./props/pillars.ts";
import { Room } from "./room.ts";
import { arch, barred, manacles, pilaster } from "./walls/hangings.ts";
import { buildWalls } from "./walls/masonry.ts";

/** One tile of a covered gutter that runs east and west. */
function gutter(): Picture {
  const picture = new Picture(16, 16).box(0, 0, 16, 16, COBBLE[0]).box(0, 7, 16, 5, LICHEN[1]);
  for (let x = 1; x < 16; x += 4) picture.box(x, 4, 2, 8, tone(IRON, 1.75)).dot(x, 4, tone(IRON, 2.5));
  return picture.put(block(15, 3, 0, COBBLE, 1.25), 0, 1).put(block(15, 3, 0, COBBLE, 1.25), 0, 12);
}

/** An iron plate, for a cage to stand on. */
function cagePlate(): Picture {
  const picture = new Picture(48, 48);
  const edge = ({ x, y }: { x: number; y: number }): number => Math.max(Math.abs(x), Math.abs(y) + 2);
  picture.box(5, 7, 38, 34, VOID, 0.3);
  inlay(picture, IRON, 1.75, (at) => edge(at) > 16 && edge(at) < 20);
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
  room.draw("inlays", grate(basin, 24, LICHEN[1], 6), [[17.5, 14.5]]);
  room.draw("inlays", cagePlate(), PLAN.find("c"));

  room.draw("patches", stain(new Patch(6, 4), VOID), [
    [12, 21],
    [25, 8],
    [23, 18],
    [9, 8],
  ]);
  room.draw("patches", moss(new Patch(4, 2), LICHEN), [
    [5, 15],
    [12, 14],
    [26, 15],
    [18, 6],
    [30, 14],
  ]);
  room.draw("patches", puddle(new Patch(5, 3), WATER), [
    [21.5, 13.5],
    [14.5, 17.5],
    [26.5, 21.5],
  ]);
  room.draw("details", straw(new Patch(5, 3), 9), [
    [5.5, 8.5],
    [29.5, 21.5],
    [5.5, 21.5],
    [22.5, 6.5],
    [12.5, 6.5],
  ]);
  room.draw("details", straw(new Patch(4, 4), 45), [
    [7, 12],
    [28, 12],
    [7, 18],
    [28, 18],
    [13, 10],
    [21, 22],
  ]);
  room.draw("details", bones(new Patch(3, 2)), [
    [29.5, 9],
    [10.5, 23],
    [22.5, 17],
  ]);
  room.draw("details", rubble(new Patch(3, 2), BRICK), [
    [11.5, 20],
    [23.5, 11],
    [26.5, 24],
  ]);
  room.draw("details", cracks(new Patch(3, 3), COBBLE[0], COBBLE[4]), [
    [19.5, 9.5],
    [14.5, 21.5],
    [10.5, 16.5],
  ]);

  room.hang(arch(barred(36, 36, BRICK[1]), COBBLE), [8.5, 22.5]);
  room.hang(arch(barred(36, 36, BRICK[1], remains()), COBBLE), [12.5, 26.5]);
  room.hang(arch(barred(18, 17, WATER[4]), COBBLE, 30), [17.5]);
  room.hang(pilaster(COBBLE), room.pairs(6.5, 5.5));
  room.hang(manacles(), room.pairs(15.5, 3.5));
  room.torches(TORCH, room.pairs(10.5, 14.5, 4.5));

  BRICK_PILLAR.put(room, PLAN.find("O"));
  TABLE.put(room, [[31.1, 7.4]]);
  STOCKS.put(room, [[19.5, 5.2]]);
  RACK.put(room, [[24.5, 5.1]]);
  REMAINS.put(room, [
    [4, 7.2],
    [15.7, 5.2],
  ]);
  BARREL.put(room, [
    [3.5, 22.5],
    [4.4, 22.6],
    [28.5, 5.3],
    [28.5, 24.5],
  ]);
  CRATES.put(room, [[31.1, 22.5]]);
  SACKS.put(room, [
    [6.8, 24.6],
    [29.4, 22.7],
  ]);
  BUCKET.put(room, [
    [6.6, 5.4],
    [3.5, 16],
    [31.5, 12.8],
  ]);

  shine(room, GLOOM, 13, 13, PLAN.mirror([3, 23], [1, 13], [9, 27]));
  shine(room, GLOOM, 10, 8, [[17.5, 30]]);
  shine(room, MOONLIGHT, 14, 12, [[17.5, 14]]);
  shine(room, SHAFT, 7, 9, [[19.4, 7.5]]);
  shine(room, LAMPLIGHT, 6, 5, PLAN.find("cS"));
  kindle(
    room,
    TORCH,
    PLAN.find("O").map(([x, y]) => [x, y - 1.4]),
  );
  return room;
}
