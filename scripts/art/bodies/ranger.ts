import { BLOOD, WOOD } from "../palette.ts";
import type { Body } from "./body.ts";
import { bow } from "./bow.ts";
import { Cel } from "./cel.ts";
import { inks, LEAF, RUST } from "./inks.ts";
import { AIM_HIGH, animate, SHOOT } from "./moves.ts";
import { type Figure, heads } from "./rig.ts";

const INKS = inks(LEAF, BLOOD);

const RANGER: Figure = {
  ...heads(
    (text) => Cel.fromText(INKS, [6, 11], text),
    `
    ...cddddc....
    .cdeeeeddc...
    cdeeeddddddc.
    cdeddddeeeedc
    cdddecbbbbbdc
    cddebCDDDCCBc
    cddcCDCnCCnCb
    ccdbCCn@oo@nb
    bcdbCno_oo_n.
    bccbCmnoooon.
    .bcbBCmnnnm..
    ..bbCB.......`,
    "##",
    "n",
  ),
  crest: Cel.fromText(
    INKS,
    [10, 14],
    `
    ...*y....
    ...yxx...
    ....xxw..
    .....xw..
    ..cdd....
    .cddc....
    cdcb.....
    cb.......`,
  ),
  torso: Cel.fromText(
    INKS,
    [5, 5],
    `
    .cdddddcc.
    cdeddddjdc
    .ccdccsrc.
    .rstsstsr.
    .rsssqssr.
    .pqqqqjiq.
    .cdddcddc.
    .bcc..bcb.`,
  ),
  cape: Cel.fromText(
    INKS,
    [10, 8],
    `
    .*x.......
    *xO.......
    .ts.......
    .srrccccc.
    ..rcdcbbbb
    ..cdccbbbb
    ..cdcbbbaa
    .cdccbbbaa
    .cdcbbbaaa
    cdccbbbaaa
    cccbcbbaa.
    c.cb.bb...`,
  ),
  boot: Cel.fromText(INKS, [1, 0], "tts. ssss qrrr"),
  hand: Cel.fromText(INKS, [0, 0], "on nm"),
  sleeve: LEAF,
  girth: 2,
  weapon: bow([WOOD[0], WOOD[1], RUST[2], RUST[3], RUST[4]], BLOOD),
  reach: 0,
  rest: { hand: [11, -2], angle: 0, offHand: [-6, -1] },
  magic: LEAF,
};

export function ranger(): Body {
  return animate(RANGER, SHOOT, AIM_HIGH);
}
