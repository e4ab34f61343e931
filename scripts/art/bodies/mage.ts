import { ARCANE, FIRE } from "../palette.ts";
import type { Body } from "./body.ts";
import { Cel } from "./cel.ts";
import { inks, LINEN } from "./inks.ts";
import { animate, RAISE, THRUST } from "./moves.ts";
import { type Figure, heads } from "./rig.ts";

const INKS = inks(ARCANE, LINEN);

const STAFF = Cel.fromText(
  INKS,
  [2, 14],
  `
  ..D..
  .DED.
  DE*DC
  CDEDC
  hCCCg
  ih.hg
  .ihg.
  ..t..
  ..t..
  ..s..
  ..t..
  ..t..
  ..s..
  ..s..
  ..s..
  ..s..
  ..s..
  ..s..
  ..r..
  ..r..
  ..h..`,
);

const MAGE: Figure = {
  ...heads(
    (text) => Cel.fromText(INKS, [9, 13], text),
    `
    ......dedc.......
    ......deddc......
    .....dedddcb.....
    .....deddccb.....
    ....deddddccb....
    ....hiiijEihg....
    .cddeedddDdddccb.
    cdeeddddddddcccbb
    .bbccccccccbbbba.
    ...vwwlmxxmxxl...
    ...wxxmn@oo@n....
    ...wxxno_on_n....
    ...vwxxyyxmxyx...
    ....vwxyyyxyyx...
    ......wxyyyxw....
    .......wxyxw.....
    ........wxw......
    .........w.......`,
    "##",
    "n",
  ),
  crest: Cel.fromText(
    INKS,
    [7, 15],
    `
    ...ddd..
    .ddeedd.
    jdcbcd..
    i.......`,
  ),
  torso: Cel.fromText(
    INKS,
    [6, 5],
    `
    ..cddddddc..
    .cdeddddddc.
    .cdedddddcb.
    ..cddddddcb.
    ..cdddddccb.
    ..ghhhhjihg.
    .cdedddihcb.
    .cdddcdihcb.
    cdeddcdihccb
    hiiiihhihhgg`,
  ),
  boot: Cel.fromText(INKS, [1, 0], "sss. ssst qrrr"),
  hand: Cel.fromText(INKS, [0, 0], "on nm"),
  sleeve: ARCANE,
  girth: 2,
  weapon: () => STAFF,
  reach: 12,
  rest: { hand: [10, -1], angle: 0, offHand: [-6, -1] },
  magic: FIRE,
};

export function mage(): Body {
  return animate(MAGE, THRUST, RAISE);
}
