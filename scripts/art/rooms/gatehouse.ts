import { BLOOD, WATER } from "../palette.ts";
import type { Picture } from "../picture.ts";
import { layFlagstones } from "./ground/floors.ts";
import { circle, emblem, inlay, plinth, roundel } from "./ground/inlays.ts";
import { bones, cracks, moss, type Patch, puddle, rubble } from "./ground/patches.ts";
import { BRONZE, LICHEN, SLATE, WINE } from "./paint/colours.ts";
import { wrap } from "./paint/noise.ts";
import { PLAN } from "./plans/gatehouse.ts";
import { at } from "./plans/plan.ts";
import { hangDoor, PORTCULLIS } from "./props/doors.ts";
import { BARREL, CRATES, RACK, REMAINS, SACKS, STATUE } from "./props/furniture.ts";
import { CRESSET, FIRELIGHT, GLOOM, kindle, LAMPLIGHT, MOONLIGHT, shine, TORCH } from "./props/lights.ts";
import { MOSSY_PILLAR } from "./props/pillars.ts";
import { Room } from "./room.ts";
import { arms, banner, ivy, pilaster } from "./walls/hangings.ts";
import { buildWalls } from "./walls/masonry.ts";

const TOWER = `
  ##.###.## ##.###.## ######### .#######. ..#####.. ..##.##.. ..##.##.. ..#####.. ..#####.. .###.###. .##...##. ###...###`;

export function gatehouse(): Room {
  const room = new Room("gatehouse", PLAN);
  layFlagstones(room, room.tiles, SLATE);
  buildWalls(room, room.tiles, { ramp: SLATE, trim: SLATE, brick: [16, 7] });
  hangDoor(room, "portcullis", PORTCULLIS, 10);
  room.region("hall", [3, 10], [32, 26]);
  room.region("exit", [15, 2], [20, 6]);

  const compass = roundel(9, [
    [25, 1, WINE, 1.6],
    [30, 12, SLATE, 2.4],
    [44, 16, SLATE, 1.4],
    [58, 24, SLATE, 1.5],
    [70, 28, SLATE, 2.3],
  ]);
  const ray = (turn: number, count: number): number => wrap(turn * count + 0.5, 1) - 0.5;
  for (const [side, level] of [
    [1, 2.75],
    [-1, 2.1],
  ] as const) {
    inlay(compass, SLATE, level, ({ radius, turn }) => {
      const [off, tip] = [ray(turn, 8) * side, Math.abs(ray(turn, 4)) < 0.25 ? 58 : 49];
      return radius > 30 && off >= 0 && off < (0.45 * (tip - radius)) / (tip - 30);
    });
  }
  for (const figure of [emblem(TOWER, 3), circle(25), circle(58)]) inlay(compass, BRONZE, 2.5, figure);
  room.draw("inlays", compass, at("17.5,18.5"));
  room.draw("inlays", plinth(14, SLATE, BRONZE), PLAN.find("WE"));
  room.carpets(WINE, [10, 13], [23, 37]);

  const growth = (patch: Patch): Picture => moss(patch, LICHEN, 0.17);
  room.scatter("patches", [7, 5], growth, at("4.5,14.5 26.5,26.5 11.5,37.5 30.5,22.5 8.5,26.5 25.5,10.5"));
  room.scatter("patches", [4, 3], growth, at("11,15.5 24,22.5 23,32.5 4,21.5 9,10.5 31,15.5 11,22.5 24,15.5"));
  room.scatter("patches", [5, 3], (patch) => puddle(patch, WATER), at("25.5,18.5 8.5,19.5 22.5,36.5 22.5,25.5"));
  room.scatter(
    "details",
    [3, 2],
    (patch) => rubble(patch, SLATE),
    at("12.5,15 22.5,23 29.5,14 8.5,25 12.5,33 21.5,12"),
  );
  room.scatter(
    "details",
    [3, 3],
    (patch) => cracks(patch, SLATE[0], SLATE[3]),
    at("20.5,15.5 13.5,24.5 7.5,16.5 14.5,20.5"),
  );
  room.scatter("details", [3, 2], bones, at("9.5,12 25.5,24 5.5,21 21.5,34"));

  room.draw("hangings", pilaster(SLATE), PLAN.mirror("14.5,8.5 7.5,8.5 6.5,11.5 14.5,30.5"));
  room.draw("hangings", banner(BLOOD), PLAN.mirror("12.5,8.5 8.5,8.5"));
  room.torches(TORCH, PLAN.mirror("10.5,8.5 4.5,11.5 13.5,30.5"));
  room.draw("hangings", arms(), at("11.5,30.5"));
  room.draw("tops", ivy(1), at("4,11.5 25,8.5 11,30.5"));
  room.draw("tops", ivy(2), at("9,8.5 31,11.5 22,8.5"));

  MOSSY_PILLAR.put(room, PLAN.find("O"));
  STATUE.put(room, PLAN.mirror("13.7,10.2"));
  RACK.put(room, at("23.9,10.1 23.5,32.1"));
  BARREL.put(room, at("3.5,13.3 4.4,13.2 31.5,23.5 27.5,10.3 10.5,32.3 24.5,38.5 23.6,38.6"));
  CRATES.put(room, at("3.9,23.5 10.9,38.5"));
  SACKS.put(room, at("3.7,14.1 30.4,23.7 11.6,32.3"));
  REMAINS.put(room, at("10.2,10.2"));

  shine(room, GLOOM, 12, 12, PLAN.mirror("3,24 8,28 9,39 2,12"));
  shine(room, GLOOM, 10, 9, at("17.5,2 17.5,42"));
  shine(room, MOONLIGHT, 17, 14, at("17.5,18.5"));
  shine(room, LAMPLIGHT, 9, 8, PLAN.find("WES"));
  shine(room, FIRELIGHT, 6, 7, at("17.5,4"));
  kindle(room, CRESSET, PLAN.find("O"), 1.4);
  return room;
}
