import { BLOOD, BONE, WOOD } from "../palette.ts";
import type { Body, Clip } from "./body.ts";
import { bow } from "./bow.ts";
import { Cel } from "./cel.ts";
import { IRON, inks, RUST } from "./inks.ts";
import { AIM_HIGH, animate, RAISE, RECOIL, SHOOT, SWING } from "./moves.ts";
import { between, type Point } from "./point.ts";
import { drawFigure, type Figure, heads, restingWeapon } from "./rig.ts";

const INKS = inks(RUST, BLOOD, { "12345": IRON });

const CLEAVER = Cel.fromText(
  INKS,
  [1, 11],
  `
  ...5.
  ..554
  .554d
  .54dc
  .54c.
  .544c
  .5d3c
  .54c.
  .43..
  cddcb
  .r...
  .r...
  .r...`,
);

const BONE_PILE = Cel.fromText(
  INKS,
  [8, 0],
  `
  ......NON........
  .O...N#N#NM....N.
  NNNNM#M#M#M.NNNNM
  .M..LMMwxwwM...L.
  ...ONNM.vw.MNNO..`,
);

const SKELETON: Figure = {
  ...heads(
    (text) => Cel.fromText(INKS, [5, 9], text),
    `
    ..NOOONN...
    .NOOOOLNNN.
    NOOOOONLNNM
    NOONNOONNOM
    MNN###NN##M
    MNN#@_NN@#M
    LMNM##N#N#M
    .LMMNNN#NN.
    ..LKO#O#O..
    ...LMMMMM..`,
    "CB",
    "#",
  ),
  torso: Cel.fromText(
    INKS,
    [4, 5],
    `
    ...LM...
    NOONONNM
    .##LM##.
    .NONONM.
    ..#LM#..
    .qrrdrq.
    .wxxwwv.
    ..xw.v..`,
  ),
  boot: Cel.fromText(INKS, [0, 0], "N.. N.. NOO"),
  hand: Cel.fromText(INKS, [0, 0], "ON NM"),
  sleeve: BONE,
  girth: 1,
  weapon: () => CLEAVER,
  reach: 10,
  rest: { hand: [8, -1], angle: 0, offHand: [-6, -1] },
  shield: Cel.fromText(
    INKS,
    [3, 2],
    `
    .443.
    4ssr2
    4s5r2
    3rrq2
    .222.`,
  ),
  magic: [BLOOD[0], BLOOD[1], BLOOD[2], BLOOD[4], BONE[4]],
};

const ARCHER: Figure = {
  ...SKELETON,
  shield: undefined,
  ...heads(
    (text) => Cel.fromText(INKS, [8, 11], text),
    `
    .....xxxw.....
    ..wxxyyxxxw...
    wxxxyxxxxxxxw.
    wv.wxxwvvvvvxw
    v..wxwuMNNNNuw
    ...wxvMOOONOM.
    ...wxvN##NN##.
    ...wxvN#@NN@#.
    ...vwvMN_N#N_.
    ...vwwuMNNNNM.
    ..vwwwvuO#O#..
    ..vvwvv.LMM...`,
    "C#",
    "#",
  ),
  cape: Cel.fromText(
    INKS,
    [9, 8],
    `
    O.N......
    NON......
    .rs......
    .qrrwwww.
    ..qwxwvvv
    ...wwvvvu
    ..wxwvvuu
    ..wwvvuu.
    ..wv.vu..
    ..v..v...`,
  ),
  weapon: bow([WOOD[0], WOOD[1], BONE[1], BONE[2], BONE[3]], BLOOD),
  reach: 0,
  rest: { hand: [11, -2], angle: 0, offHand: [-5, 0] },
  magic: BLOOD,
};

/** The bones drop in a heap, and the skull bounces after them. */
function crumble(figure: Figure): Clip {
  const weapon = restingWeapon(figure);
  const skullPath: readonly (readonly [Point, number])[] = [
    [[-1, -9], -20],
    [[-3, -6], -45],
    [[-4, 2], -45],
    [[-5, 0], -20],
    [[-5, 4], 0],
  ];
  const cels = skullPath.map(([skull, angle], index) => {
    const fall = Math.min(1, (index + 1) / 3);
    const bones = index < 2 ? figure.torso.turned(index * 45).at([1, 2 + index]) : BONE_PILE.at([2, 3]);
    return new Cel().stack(
      bones,
      weapon.turned(fall * 90).at(between([9, -3], [3, 10], fall)),
      figure.limpHead.turned(angle).at(skull),
    );
  });
  return { cels: [drawFigure(figure, RECOIL), ...cels], durationMs: [80, 80, 70, 70, 80, 400] };
}

export function skeleton(): Body {
  return animate(SKELETON, SWING, RAISE, { die: crumble(SKELETON) });
}

export function archer(): Body {
  return animate(ARCHER, SHOOT, AIM_HIGH, { die: crumble(ARCHER) });
}
