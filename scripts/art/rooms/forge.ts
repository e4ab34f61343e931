import { FIRE } from "../palette.ts";
import { hexagons } from "./ground/floors.ts";
import { circle, emblem, grate, inlay, plinth, roundel, runes, star } from "./ground/inlays.ts";
import { bones, coins, cracks, rubble, stain } from "./ground/patches.ts";
import { fillPools, lava } from "./ground/pools.ts";
import { BASALT, BRONZE, mix, VOID } from "./paint/colours.ts";
import { wrap } from "./paint/noise.ts";
import { PLAN } from "./plans/forge.ts";
import { at } from "./plans/plan.ts";
import { GATE, hangDoor } from "./props/doors.ts";
import { ANVIL_BLOCK, CHEST, SKULLS } from "./props/furniture.ts";
import { CRAGS, GREAT_HEAP, HEAP } from "./props/growths.ts";
import { CRESSET, FIRELIGHT, GLOOM, kindle, LAMPLIGHT, LAVALIGHT, shine, TORCH } from "./props/lights.ts";
import { BASALT_PILLAR } from "./props/pillars.ts";
import { Room } from "./room.ts";
import { arch, furnace, lavaFall, manacles, pilaster } from "./walls/hangings.ts";
import { buildWalls } from "./walls/masonry.ts";

const ANVIL = `
  ..............#............ .........#....#....#....... ..........#...#...#........ ...........................
  .......###################. ########################### .########################## ...######################..
  ......################..... ..........#########........ ...........#######......... ...........#######.........
  ..........#########........ ........#############...... .......######...######..... ...........................`;

export function forge(): Room {
  const room = new Room("forge", PLAN);
  room.pave(hexagons(BASALT));
  const molten = lava();
  fillPools(room, room.tiles, molten, BASALT);
  buildWalls(room, room.tiles, { ramp: BASALT, trim: BASALT, brick: [24, 12] });
  hangDoor(room, "gate", GATE, 36, true);
  room.region("arena", [9, 10], [36, 29]);

  const seal = roundel(11, [
    [40, 1, BASALT, 1.2],
    [58, 16, BASALT, 2],
    [73, 1, BASALT, 1],
    [86, 24, BASALT, 2.4],
  ]);
  inlay(seal, BRONZE, 1.75, ({ radius, turn }) => radius > 40 && radius < (wrap(turn * 16 + 0.25, 1) < 0.5 ? 51 : 45));
  for (const figure of [emblem(ANVIL, 2), circle(58, 2), circle(73, 2)]) inlay(seal, BRONZE, 2.25, figure);
  room.draw("inlays", inlay(seal, BRONZE, 2.75, runes(65.5, 32)), PLAN.find("M"));
  room.draw(
    "inlays",
    grate(roundel(3, [[17, 8, BASALT, 2.5]]), 10, mix(BASALT[0], FIRE[2], 0.3), 4, BASALT),
    PLAN.find("f"),
  );
  const mount = plinth(22, BASALT, BRONZE);
  room.draw("inlays", inlay(mount, BRONZE, 1.75, star(20, 8, 2)), PLAN.find("WE"));

  room.scatter("patches", [6, 4], (patch) => stain(patch, VOID), at("13,13 32,26 14,27 31,12 26,28"));
  room.scatter("patches", [15, 7], (patch) => coins(patch, 10), at("22.5,5.5"));
  room.scatter("details", [5, 4], (patch) => coins(patch, 220), at("19.5,9 25.5,9"));
  const ember = mix(BASALT[1], FIRE[2], 0.36);
  room.scatter("details", [4, 3], (patch) => cracks(patch, ember, BASALT[0]), PLAN.mirror("11,14.5 11,24.5 15,27.5"));
  room.scatter(
    "details",
    [3, 3],
    (patch) => cracks(patch, ember, BASALT[0]),
    PLAN.mirror("13.5,10.5 7.5,27.5 7.5,12.5"),
  );
  room.scatter("details", [3, 2], (patch) => rubble(patch, BASALT), at("16.5,17 28.5,26 17.5,30 31.5,17 13.5,22"));
  room.scatter("details", [3, 2], bones, at("16.5,10 28.5,10 32.5,22"));

  room.draw("hangings", arch(furnace(68, 40), BRONZE), at("22.5,3.5"));
  room.draw("hangings", pilaster(BASALT), PLAN.mirror("19.5,3.5 15.5,3.5 11.5,3.5 6.5,3.5 5.5,5.5"));
  room.draw("hangings", manacles(), PLAN.mirror("16.5,3.5 18.5,3.5"));
  const falls = PLAN.mirror("13.5,3.5 9.5,3.5 3.5,5.5");
  room.draw("hangings", lavaFall(BASALT), falls, molten.durationMs / 2);
  room.torches(TORCH, PLAN.mirror("17.5,3.5"));

  BASALT_PILLAR.put(room, PLAN.find("O"));
  GREAT_HEAP.put(room, at("18.3,5.3 26.7,5.3"));
  HEAP.put(room, at("20.1,5.6 24.9,5.6 16.7,6.2 28.3,6.2"));
  CHEST.put(room, at("26.6,6.2 18.5,6.2"));
  ANVIL_BLOCK.put(room, PLAN.mirror("19,33.5 6.1,16.2 6.1,23.9"));
  CRAGS.put(room, at("3.5,12 41,10.5 7.5,7.8 34,7.4 41.3,27 3.6,29 10,32.8 31,33 38.5,32"));
  SKULLS.put(room, at("28.6,8"));

  shine(room, GLOOM, 10, 8, at("22.5,37.5"));
  shine(room, GLOOM, 10, 16, PLAN.mirror("0,14 0,24 1,34"));
  shine(room, GLOOM, 16, 8, PLAN.mirror("11,36"));
  shine(room, LAVALIGHT, 11, 13, PLAN.mirror("5,12 5,20 5,28"));
  shine(room, LAVALIGHT, 14, 9, PLAN.mirror("12,8 14,31"));
  shine(room, FIRELIGHT, 5, 6, falls);
  shine(room, FIRELIGHT, 14, 10, at("22.5,5"));
  shine(room, LAMPLIGHT, 16, 14, PLAN.find("M"));
  kindle(room, CRESSET, PLAN.find("O"), 1.35);
  return room;
}
