import { ARCANE, type Ramp, SOUL } from "../palette.ts";
import { Picture } from "../picture.ts";
import { marble } from "./ground/floors.ts";
import { circle, emblem, inlay, plinth, roundel, runes, star } from "./ground/inlays.ts";
import { bones, cracks, rubble, stain } from "./ground/patches.ts";
import { BRONZE, MARBLE, tone, VOID } from "./paint/colours.ts";
import { hash } from "./paint/noise.ts";
import { block, inked, symmetric } from "./paint/solids.ts";
import { PLAN } from "./plans/ossuary.ts";
import { at } from "./plans/plan.ts";
import { GATE, hangDoor } from "./props/doors.ts";
import { CANDLES, SARCOPHAGUS, SKULLS, THRONE } from "./props/furniture.ts";
import { CRYSTAL_LIGHT, GLOOM, SOUL_FIRE, SOULLIGHT, shine } from "./props/lights.ts";
import { MARBLE_PILLAR } from "./props/pillars.ts";
import { Room } from "./room.ts";
import { arch, banner, cobweb, niche, pilaster, stainedGlass } from "./walls/hangings.ts";
import { buildWalls } from "./walls/masonry.ts";

const VELVET: Ramp = [0x170e28, 0x25123d, 0x391853, 0x55246f, 0x7b3a94];
const CROWNED_SKULL = `
  ........#........ ..#....###....#.. ..##...###...##.. ..###.#####.###.. ..#############.. ..#############..
  ................. ...###########... ..#############.. ..#############.. ..##...###...##.. ..##...###...##..
  ..###..###..###.. ...#####.#####... ....###...###.... .....#######..... .....#.#.#.#..... .....#.#.#.#.....`;

/** Flush with the floor. */
function graveSlab(): Picture {
  const slab = new Picture(20, 29).box(0, 0, 20, 29, tone(MARBLE, 2.5)).box(1, 1, 19, 28, tone(MARBLE, 2));
  slab.put(symmetric(".111 1111 1.11 1111 .11. ..11", MARBLE), 6, 4);
  for (let y = 14; y < 26; y += 3) for (let x = 4; x < 16; x++) if (hash(x, y) < 0.75) slab.dot(x, y, MARBLE[1]);
  return new Picture(32, 32).put(inked(slab, tone(MARBLE, 0.5)), 5, 0);
}

function dais(): Picture {
  const picture = new Picture(9 * 16, 48).box(4, 0, 138, 46, VOID, 0.35);
  for (const step of [0, 1, 2])
    picture.put(inked(block(136 - step * 20, 38 - step * 8, 3, MARBLE, 1.1 + step / 4), MARBLE[0]), 3 + step * 10, -1);
  return picture;
}

export function ossuary(): Room {
  const room = new Room("ossuary", PLAN);
  room.pave(marble(MARBLE));
  buildWalls(room, room.tiles, { ramp: MARBLE, trim: MARBLE, brick: [24, 7] });
  hangDoor(room, "gate", GATE, 31, true);
  room.region("arena", [5, 9], [32, 27]);

  const ring = roundel(11, [
    [30, 1, MARBLE, 1],
    [48, 9, MARBLE, 1.4],
    [64, 18, MARBLE, 1.4],
    [78, 1, MARBLE, 0.9],
    [86, 36, MARBLE, 2.4],
  ]);
  inlay(ring, SOUL, 0.75, (pixel) => pixel.radius > 30 && star(64, 9, 3)(pixel));
  for (const figure of [circle(30), circle(64), circle(77)]) inlay(ring, SOUL, 1, figure);
  inlay(ring, SOUL, 1.6, runes(71, 36));
  room.draw("inlays", inlay(ring, MARBLE, 2.25, emblem(CROWNED_SKULL, 2)), PLAN.find("C"));
  room.draw("inlays", plinth(14, MARBLE, BRONZE), PLAN.find("b"));
  room.draw("details", plinth(9, MARBLE, BRONZE), PLAN.find("p"));
  room.draw("inlays", dais(), at("18.5,6.5"));
  room.carpets(VELVET, [8, 11], [23, 28]);
  room.draw("inlays", graveSlab(), PLAN.mirror("6,13 6,23 14,26 11,18 14,10"));

  room.scatter("patches", [6, 4], (patch) => stain(patch, VOID), PLAN.mirror("7,25 9,9 6,17"));
  room.scatter("details", [4, 3], bones, at("5,12.5 31,24.5 9,27.5 27,8.5 7,18.5 31,15.5 11,8.5"));
  room.scatter("details", [2, 2], bones, at("10,15 26,21 22,26 23,10 7,24"));
  room.scatter("details", [3, 3], (patch) => cracks(patch, MARBLE[0], MARBLE[4]), at("24.5,14.5 10.5,20.5 23.5,27.5"));
  room.scatter("details", [3, 2], (patch) => rubble(patch, MARBLE), at("29.5,21 12.5,28"));

  room.draw("hangings", arch(stainedGlass(), MARBLE, 40), PLAN.mirror("15.5,3.5"));
  room.draw("hangings", arch(niche(29, 1), MARBLE, 41), at("9.5,5.5"));
  room.draw("hangings", arch(niche(29, 2), MARBLE, 41), at("27.5,5.5"));
  room.draw("hangings", pilaster(MARBLE), PLAN.mirror("12.5,5.5 6.5,7.5 4.5,9.5"));
  room.draw("hangings", banner(ARCANE), PLAN.mirror("5.5,7.5"));
  room.draw("tops", cobweb(), at("3.5,8.5 7.5,4.5 13.5,2.5 25.5,4.5"));
  room.torches(SOUL_FIRE, PLAN.mirror("13.5,3.5 11.5,5.5 7.5,5.5 3.5,9.5"));

  MARBLE_PILLAR.put(room, PLAN.find("O"));
  THRONE.put(room, at("18.5,5.6"));
  SARCOPHAGUS.put(room, PLAN.mirror("3.55,14.5 3.55,20.5"));
  SKULLS.put(room, PLAN.mirror("13.9,5.3 5.8,9.2 3.9,24.7 7.9,28.7"));
  const candles = PLAN.mirror("16.3,5.8 9.5,7.2 3.5,16.1 3.5,22.1 15.2,28.7 5.5,26.7 9.2,15.1 7.8,21.1");
  CANDLES.put(room, candles);

  shine(room, GLOOM, 13, 13, PLAN.mirror("4,27 1,17 11,31 3,8"));
  shine(room, GLOOM, 10, 8, at("18.5,34"));
  shine(room, CRYSTAL_LIGHT, 11, 9, at("18.5,6"));
  shine(room, SOULLIGHT, 3, 3, candles);
  shine(room, SOULLIGHT, 14, 13, PLAN.find("C"));
  shine(room, SOULLIGHT, 9, 8, PLAN.find("O"));
  return room;
}
