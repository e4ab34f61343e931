import { BONE } from "../../palette.ts";
import { Picture } from "../../picture.ts";
import { VOID } from "../paint/colours.ts";
import { hash } from "../paint/noise.ts";
import { inked, sketch } from "../paint/solids.ts";

export const SKULL: Picture = sketch(".3332. 334322 3x3x21 3x2x21 .3221. .2.2..", BONE, { x: VOID });
const RIBS = sketch("..3.3.2. .3.3.2.2 32222221 .2.2.1.1 ..2.1.1.", BONE);
const LONG_BONE = sketch("3.....3 2333322 2.....1", BONE);

export const BONES: readonly Picture[] = [
  SKULL,
  RIBS,
  LONG_BONE,
  sketch("....33 ...321 ..32.. 332... .2....", BONE),
  sketch("33... 232.. ..232 ...21", BONE),
  sketch("3332", BONE),
];

/** Duller than the skeletons that walk. */
export function aged(picture: Picture): Picture {
  return picture.paint((x, y) => picture.alphaAt(x, y) > 0 && BONE[0], 0.38);
}

/** Someone who sat down against a wall. */
export function remains(): Picture {
  return aged(new Picture(20, 16).put(RIBS, 2, 7).put(SKULL, 4, 1).put(LONG_BONE, 7, 12).put(LONG_BONE, 13, 13));
}

export function skullHeap(rows: number): Picture {
  const picture = new Picture(rows * 7 + 4, rows * 5 + 5);
  for (let row = 0; row < rows; row++) {
    for (let at = 0; at <= row; at++) {
      const skull = inked(hash(row, at) < 0.5 ? SKULL : SKULL.mirrored(), BONE[0]);
      picture.put(skull, Math.round((rows - row) * 3.5 + at * 7 - 2), row * 5 + Math.round(hash(at, row)));
    }
  }
  return aged(picture);
}
