import { BLOOD } from "../palette.ts";
import { type Body, clip } from "./body.ts";
import { Cel } from "./cel.ts";
import { smear, sparks } from "./flourishes.ts";
import { DUSK, inks } from "./inks.ts";
import type { Point } from "./point.ts";
import { heads } from "./rig.ts";

const INKS = inks([DUSK[2], DUSK[3], 0x967cc4, 0xc0aae4, 0xe8dcf8], BLOOD);

const { head, limpHead } = heads(
  (text) => Cel.fromText(INKS, [4, 6], text),
  `
  d......c.
  dd....cc.
  dyd..cxb.
  dxddddcb.
  ddedddccb
  cd@dcc@cb
  cc__cc_cb
  bccc##cb.
  .bc*uu*b.
  ..bbbbb..
  ..b..b...`,
  "ED",
  "c",
);

const wing = (pivot: Point, text: string): Cel => Cel.fromText(INKS, pivot, text);
const UP = wing(
  [8, 9],
  `
  ddd......
  .xxddd...
  ..xxwdd..
  ..xwcxd..
  .xccxxwd.
  .c.xxwcd.
  ...xwcwd.
  ...wc.wwc
  ...c...vc
  ........c`,
);
const OUT = wing(
  [9, 3],
  `
  ....ddd...
  ..ddxcxdd.
  .dxxcxxcwd
  dxxcxxwcwc
  dw.cw.wcvc
  c..c...c..`,
);
const DOWN = wing(
  [7, 1],
  `
  ....dddd
  ..ddxcwc
  .dxxcwcv
  .dxcxwcv
  dxxcw.c.
  dw.c....
  d..c....
  c.......`,
);

interface Pose {
  wing: Cel;
  at: Point;
  tilt?: number;
  isLimp?: boolean;
  over?: Cel;
}

function draw({ wing, at, tilt = 0, isLimp, over }: Pose): Cel {
  const wings = wing.at([-4, -1]).add(wing.warped((x, y) => [4 - x, y - 1]));
  return new Cel()
    .stack(wings.drape(isLimp ? limpHead : head).turned(tilt))
    .add(over)
    .at(at);
}

const FLAP: readonly Pose[] = [
  { wing: UP, at: [0, -2] },
  { wing: OUT, at: [0, -3] },
  { wing: DOWN, at: [0, -5] },
  { wing: OUT, at: [0, -4] },
];

export function bat(): Body {
  return {
    size: 32,
    ground: 9,
    shadowRadius: 6,
    clips: {
      idle: clip(draw, 110, FLAP),
      move: clip(draw, 60, [...FLAP, { wing: UP, at: [0, -4] }, { wing: UP, at: [0, -3] }]),
      attack: clip(
        draw,
        [90, 60, 100, 100],
        [
          { wing: UP, at: [-2, -4] },
          { wing: DOWN, at: [2, 0], tilt: 25, over: smear(BLOOD, 11, 4, 50, 120) },
          { wing: DOWN, at: [3, 2] },
          { wing: OUT, at: [1, -2] },
        ],
      ),
      cast: clip(
        draw,
        90,
        FLAP.map((pose, index) => ({ ...pose, over: sparks(BLOOD, 7 + index, 10, index * 18) })),
      ),
      hurt: clip(draw, 100, [
        { wing: UP, at: [-2, -4], isLimp: true },
        { wing: OUT, at: [-1, -3], isLimp: true },
      ]),
      die: clip(
        draw,
        [90, 70, 70, 70, 400],
        [
          { wing: UP, at: [-1, -4], isLimp: true },
          { wing: UP, at: [-1, -1], tilt: -90, isLimp: true },
          { wing: OUT, at: [0, 6], tilt: 180, isLimp: true },
          { wing: DOWN, at: [0, 4], tilt: 180, isLimp: true },
          { wing: OUT, at: [0, 6], tilt: 180, isLimp: true },
        ],
      ),
    },
  };
}
