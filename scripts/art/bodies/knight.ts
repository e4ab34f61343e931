import { BLOOD, STEEL } from "../palette.ts";
import { type Body, clip } from "./body.ts";
import { Cel } from "./cel.ts";
import { glint } from "./flourishes.ts";
import { AZURE, inks } from "./inks.ts";
import { animate, RAISE, SWING } from "./moves.ts";
import { drawFigure, type Figure, heads, type Pose } from "./rig.ts";

const INKS = inks(AZURE, BLOOD);

const SWORD = Cel.fromText(
  INKS,
  [2, 13],
  `
  ..5...
  ..54..
  ..53..
  ..53..
  ..53..
  ..53..
  ..53..
  ..53..
  ..43..
  ..43..
  ..43..
  ijiihh
  ..rq..
  ..rq..
  ..rq..
  ..ih..`,
);

const KNIGHT: Figure = {
  ...heads(
    (text) => Cel.fromText(INKS, [6, 10], text),
    `
    ...444443...
    ..455554i3..
    .455554ji43.
    3455444ji433
    3444444ih433
    3344ijjjiihg
    2333i#######
    23i3h#@##@#2
    23h34#_##_#3
    2233444##443
    .222333##32.`,
    "ed",
    "#",
  ),
  crest: Cel.fromText(
    INKS,
    [9, 14],
    `
    ....xyyyx..
    ..xyyxxxxx.
    .xyxxxwwxxw
    xxxwwwv.hi.
    xxwv.......
    xwv........
    wv.........
    w..........`,
  ),
  torso: Cel.fromText(
    INKS,
    [5, 5],
    `
    .33444433.
    3cdddddd43
    2cddddidc2
    .cdddijic.
    .bcdddicb.
    .qrrrrjiq.
    .bcddcddb.
    .hiih.ihg.`,
  ),
  cape: Cel.fromText(
    INKS,
    [9, 5],
    `
    ...cccccc
    ..cdccbbb
    ..cdcbbbb
    .cdccbbbb
    .cdcbbbaa
    .cdcbbbaa
    cdccbbaaa
    cdcbbbaaa
    ccbcbbaa.
    hh.hhg...`,
  ),
  boot: Cel.fromText(INKS, [1, 0], "443. 4443 2332"),
  hand: Cel.fromText(INKS, [0, 0], "43 32"),
  sleeve: STEEL,
  girth: 2,
  weapon: () => SWORD,
  reach: 12,
  rest: { hand: [8, -1], angle: 0, offHand: [-4, -1] },
  shield: Cel.fromText(
    INKS,
    [4, 3],
    `
    5554443
    5ddjcc3
    4ddicc3
    4jijih2
    4ccibb2
    .4chb2.
    ..3b2..
    ...2...`,
  ),
  magic: [AZURE[0], AZURE[1], AZURE[3], AZURE[4], 0xffffff],
};

const GUARD: Partial<Pose> = {
  hips: [0, 1],
  nod: [0, 1],
  feet: [
    [-5, 0],
    [3, 0],
  ],
  offHand: [8, -4],
  hand: [-6, -2],
  angle: -35,
};

export function knight(): Body {
  const guard = (shine: number): Cel =>
    drawFigure(KNIGHT, { ...GUARD, trail: 1 + shine / 2 }).add(shine > 0 && glint(AZURE, shine).at([10, -6]));
  return animate(KNIGHT, SWING, RAISE, { block: clip(guard, 110, [0, 2, 4, 2]) });
}
