import { GOLD } from "../palette.ts";
import type { Body } from "./body.ts";
import { Cel } from "./cel.ts";
import { AZURE, inks, LINEN, UMBER } from "./inks.ts";
import { animate, RAISE, SWING } from "./moves.ts";
import { type Figure, heads } from "./rig.ts";

const INKS = inks(LINEN, AZURE, { klmno: UMBER });

const MACE = Cel.fromText(
  INKS,
  [3, 11],
  `
  ...5...
  .4.j.3.
  .5jii3.
  55j*h32
  .4ihh2.
  .3.g.2.
  ...i...
  ...t...
  ...t...
  ...s...
  ...s...
  ...s...
  ...s...
  ...s...
  ...i...`,
);

const CLERIC: Figure = {
  ...heads(
    (text) => Cel.fromText(INKS, [7, 15], text),
    `
    .......ji.....
    ......jeih....
    .....jeeddh...
    ....jeejiddh..
    ...jeejEDhdch.
    ...ieeiDChdch.
    ...ieeehhddch.
    ..hijjjiiiihhg
    .deehiiiihhhg.
    .dedckkkkkkkc.
    .deddknnnnnnk.
    .cdddkn@oo@nc.
    .cdddko_oo_nc.
    cdddcknoooonb.
    cdcdcckmnmmb..
    bcbccb........`,
    "##",
    "n",
  ),
  torso: Cel.fromText(
    INKS,
    [6, 5],
    `
    ..ijiiiiih..
    .deehiiihdc.
    .deeddjddcc.
    ..deejDidcb.
    ..deddidccb.
    ..hiiiiihhg.
    .deeddihdcb.
    .dedcdihdcb.
    deeddcihdccb
    hiiiihihhhgg`,
  ),
  cape: Cel.fromText(
    INKS,
    [9, 5],
    `
    ...iihhhh
    ..ijihggg
    ..iihhggg
    .ijihgggg
    .iihhgggf
    .iihgggff
    ijihgggff
    iihhggff.
    hhghgg...`,
  ),
  boot: Cel.fromText(INKS, [1, 0], "hhh. iiii ghhh"),
  hand: Cel.fromText(INKS, [0, 0], "on nm"),
  sleeve: LINEN,
  girth: 2,
  weapon: () => MACE,
  reach: 8,
  rest: { hand: [9, 0], angle: 0, offHand: [-6, -1] },
  magic: GOLD,
};

export function cleric(): Body {
  return animate(CLERIC, SWING, RAISE);
}
