import type { Ramp } from "../palette.ts";
import { type Body, clip } from "./body.ts";
import { Cel } from "./cel.ts";
import { sparks } from "./flourishes.ts";
import { inks } from "./inks.ts";
import { between, type Point } from "./point.ts";

const OOZE: Ramp = [0x1c3a30, 0x3a7030, 0x74ad2c, 0xb0dc3c, 0xecff9a];
const INKS = inks(OOZE, OOZE);
const FLOOR = 6;

const FACES = {
  glare: Cel.fromText(INKS, [3, 2], "##....## #E#..#E# .##..##. ........ .######. .#e#e#b."),
  gape: Cel.fromText(INKS, [3, 3], "##....## #E#..#E# .##..##. ..####.. .#e##e#. .######. ..#aa#.."),
  wince: Cel.fromText(INKS, [3, 2], "#.....#. .##.##.. #.....#. ........ ..###..."),
};
const SWALLOWED_BONE = Cel.fromText(INKS, [1, 1], "e... ed.. ..de ...e");

interface Pose {
  /** Half of its width, and its height. */
  size: Point;
  hop?: number;
  /** How far its top is ahead of its base. */
  lean?: number;
  face?: keyof typeof FACES;
  spray?: number;
}

function draw({ size: [radius, height], hop = 0, lean = 0, face = "glare", spray }: Pose): Cel {
  const waist = height * 0.3;
  const place = (x: number, y: number): Point => {
    const up = FLOOR + 0.5 - y;
    return [
      (x + 0.5 - (lean * up) / height) / radius,
      up > waist ? (waist - up) / (height - waist) : ((waist - up) / waist) * (hop ? 0.95 : 0.6),
    ];
  };
  const jelly = Cel.painted(
    [
      [-15, -15],
      [15, FLOOR - 1],
    ],
    (x, y) => {
      const [right, down] = place(x, y);
      if (Math.hypot(right, down) > 1) return undefined;
      if (Math.hypot((right + 0.42) * 1.1, down + 0.58) < 0.2) return 0xffffff;
      if (Math.hypot(right + 0.36, down + 0.52) < 0.33) return OOZE[4];
      if (Math.hypot(right + 0.22, down + 0.4) < 0.68) return OOZE[3];
      return Math.hypot(right + 0.15, down + 0.3) < 0.95 || (y === FLOOR - 1 && Math.abs(right) < 0.6)
        ? OOZE[2]
        : OOZE[1];
    },
  );
  const middle = between([0, FLOOR], [lean, FLOOR - height], 0.45);
  if (height > 5) jelly.mark(FACES[face].at([Math.round(middle[0] + 1), Math.round(middle[1])]));
  jelly.mark(SWALLOWED_BONE.at([Math.round(3 - radius), FLOOR - 3]));
  return new Cel().stack(
    jelly.at([0, -hop]),
    spray !== undefined && sparks(OOZE, spray, 7, 25).tinted((colour, _, y) => y < 5 && colour),
  );
}

export function slime(): Body {
  return {
    size: 32,
    ground: FLOOR,
    shadowRadius: 10,
    clips: {
      idle: clip(draw, 170, [{ size: [9, 14] }, { size: [9.6, 13] }, { size: [10.2, 12] }, { size: [9.4, 13] }]),
      move: clip(draw, 90, [
        { size: [11, 10], lean: -1 },
        { size: [8, 16], lean: 3 },
        { size: [8, 15], lean: 2, hop: 4 },
        { size: [9, 13], hop: 5 },
        { size: [8.4, 15], lean: -1, hop: 2 },
        { size: [11.5, 10], lean: 1 },
      ]),
      attack: clip(
        draw,
        [90, 50, 70, 70, 70],
        [
          { size: [10.5, 11], lean: -4 },
          { size: [8, 17], lean: 6, face: "gape" },
          { size: [9.5, 14], lean: 7, face: "gape", spray: 13 },
          { size: [11, 11], lean: 2 },
          { size: [9, 14], lean: -1 },
        ],
      ),
      cast: clip(draw, 100, [
        { size: [11, 11], face: "wince" },
        { size: [11, 15], face: "wince" },
        { size: [8, 19], face: "gape", spray: 12 },
        { size: [10, 13], face: "gape", spray: 14 },
      ]),
      hurt: clip(draw, 100, [
        { size: [8, 16], lean: -5, face: "wince" },
        { size: [10.5, 11], lean: -1, face: "wince" },
      ]),
      die: clip(
        draw,
        [90, 80, 80, 80, 400],
        [
          { size: [8, 17], face: "wince" },
          { size: [12, 11], face: "wince", spray: 11 },
          { size: [13, 7], face: "wince", spray: 14 },
          { size: [13.5, 5] },
          { size: [13, 4] },
        ],
      ),
    },
  };
}
