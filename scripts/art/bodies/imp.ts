import { FIRE } from "../palette.ts";
import { type Body, clip } from "./body.ts";
import { Cel } from "./cel.ts";
import { glint, smear } from "./flourishes.ts";
import { DUSK, inks, SCALE } from "./inks.ts";
import { cycle, type Point, plus } from "./point.ts";
import { heads } from "./rig.ts";

const INKS = inks(SCALE, DUSK);

const { head, limpHead } = heads(
  (text) => Cel.fromText(INKS, [6, 9], text),
  `
  ..O.......N.
  ..ON.....NM.
  ..NNdeeddML.
  e..deedddc..
  dddd#dddd#cc
  .cdd@#dd#@c.
  ..cd@_dd_@c.
  ..cc#dddd#b.
  ...cc*##*b..
  ....bbbbb...`,
  "ED",
  "d",
);

const TRUNK = Cel.fromText(INKS, [3, 0], ".cddc. cdeDdc .cdCc. .bccb.");
const LEG = Cel.fromText(INKS, [0, 0], "c. cd");
const HAND = Cel.fromText(INKS, [0, 0], "ed dc");
const TAIL = Cel.fromText(INKS, [7, 4], "D....... DC...... CBc..... ..c...cc ...ccc..");
const WINGS = [
  Cel.fromText(INKS, [8, 6], "yyy...... .xxyy.... ..xwxy... .xwxxwy.. .w.xwwy.. ...w.wvx. .......xx"),
  Cel.fromText(INKS, [8, 2], "...yyy... .yyxwxyy. yxxwxwwxx xw.w.wv.. w........"),
];

interface Pose {
  at?: Point;
  beat?: number;
  stride?: number;
  hand?: Point;
  /** The radius of the flame in its hand. */
  flame?: number;
  tilt?: number;
  isLimp?: boolean;
  over?: Cel;
}

function draw({ at = [0, 0], beat = 0, stride = 0, hand = [5, 1], flame, tilt = 0, isLimp, over }: Pose): Cel {
  const trunk = new Cel()
    .add(TAIL.at([-2, 3]), LEG.at([-2 + stride, 4]), LEG.at([1 - stride, 4]), TRUNK)
    .line([2, 1], hand, SCALE[2]);
  return new Cel()
    .stack(WINGS[beat % 2]?.at([-3, 0]), trunk, (isLimp ? limpHead : head).at([0, -1]))
    .stack(HAND.at(hand))
    .turned(tilt)
    .add(flame !== undefined && glint(FIRE, flame).at(plus(hand, [2, -3])), over)
    .at(at);
}

export function imp(): Body {
  return {
    size: 32,
    ground: 7,
    shadowRadius: 7,
    clips: {
      idle: clip(draw, 150, [{}, { beat: 1, at: [0, -1] }, { at: [0, -2] }, { beat: 1, at: [0, -1] }]),
      move: clip(
        draw,
        75,
        cycle(6, (_, index) => ({
          beat: index,
          stride: [2, 1, -1, -2, -1, 1][index],
          at: [0, -(index % 3)],
          hand: [5, index < 3 ? 0 : 2],
        })),
      ),
      attack: clip(
        draw,
        [90, 50, 70, 70, 70],
        [
          { at: [-2, -1], hand: [7, -5], flame: 3 },
          { at: [2, -1], beat: 1, hand: [8, -1], stride: 2, over: smear(FIRE, 12, 5, 20, 105) },
          { at: [3, 0], beat: 1, hand: [6, 3], stride: 2, over: smear(FIRE, 12, 3, 80, 135) },
          { at: [2, 0], hand: [5, 3] },
          { beat: 1 },
        ],
      ),
      cast: clip(
        draw,
        90,
        [2, 3, 4, 5, 3].map((flame, beat) => ({ flame, beat, hand: [8, -2], at: [0, -Math.min(beat, 2)] })),
      ),
      hurt: clip(draw, 100, [
        { at: [-2, -1], isLimp: true, stride: 1, hand: [7, -2] },
        { at: [-1, 0], beat: 1, isLimp: true },
      ]),
      die: clip(
        draw,
        [100, 80, 70, 70, 400],
        [
          { at: [-1, -2], isLimp: true, hand: [7, -3] },
          { at: [1, -2], tilt: -45, isLimp: true },
          { at: [2, 2], beat: 1, tilt: -90, isLimp: true, hand: [3, 2] },
          { at: [2, 0], beat: 1, tilt: -90, isLimp: true },
          { at: [2, 2], beat: 1, tilt: -90, isLimp: true, hand: [3, 2] },
        ],
      ),
    },
  };
}
