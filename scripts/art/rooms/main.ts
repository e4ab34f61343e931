import { Picture } from "../picture.ts";
import { forge } from "./forge.ts";
import { gaol } from "./gaol.ts";
import { gatehouse } from "./gatehouse.ts";
import { grotto } from "./grotto.ts";
import { flagstone } from "./ground/floors.ts";
import { ossuary } from "./ossuary.ts";
import { SLATE, VOID } from "./paint/colours.ts";
import { DOORS } from "./props/doors.ts";
import { FLAMES, LIGHTS } from "./props/lights.ts";
import { PROPS } from "./props/prop.ts";
import { SHADOWS } from "./walls/shadows.ts";

/** Column, row, width and height, in tiles. */
const BACKDROP_STONES = [
  [0, 0, 2, 2],
  [2, 0, 2, 1],
  [2, 1, 1, 2],
  [3, 1, 1, 1],
  [0, 2, 2, 1],
  [3, 2, 1, 2],
  [0, 3, 1, 1],
  [1, 3, 2, 1],
] as const;

for (const room of [gatehouse(), gaol(), ossuary(), grotto(), forge()]) {
  room.tiles.save();
  room.save(room.tiles.name);
}
for (const tileset of [...PROPS, DOORS, FLAMES, LIGHTS, SHADOWS]) tileset.save();

const backdrop = new Picture(64, 64);
for (const [seed, [column, row, columns, rows]] of BACKDROP_STONES.entries())
  backdrop.put(flagstone(columns, rows, SLATE, seed % 6), column * 16, row * 16);
backdrop.box(0, 0, 64, 64, VOID, 0.35).save("art/floor.png");
