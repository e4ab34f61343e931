import { ARCANE, type Ramp } from "../palette.ts";
import type { Body } from "./body.ts";
import { Cel } from "./cel.ts";
import { inks } from "./inks.ts";
import { animate, RAISE, THRUST } from "./moves.ts";
import { type Figure, heads } from "./rig.ts";

const ROBE: Ramp = [0x45122f, 0x7a1a3c, 0xb02848, 0xe04a58, 0xf5786b];
const INKS = inks(ROBE, ARCANE);

const HEX_ROD = Cel.fromText(
  INKS,
  [3, 12],
  `
  .N...M.
  N..y..M
  N.y*x.M
  N.xyw.L
  MN.w.ML
  .MNNML.
  ...M...
  ...r...
  ...r...
  ...r...
  ...r...
  ...r...
  ...r...
  ...r...
  ...q...
  ...q...
  ...q...
  ...q...`,
);

const CULTIST: Figure = {
  ...heads(
    (text) => Cel.fromText(INKS, [7, 14], text),
    `
    .O..........N.
    ON....dc....NM
    ON...ddcb...NM
    NNM.cddccb.NML
    .NMMddccccbML.
    ..LcdccccccbL.
    ..cdcccbbbbcb.
    ..cdccb####bb.
    .cdccb######b.
    .cdccb#@@#@@b.
    .ccccb##_#_#b.
    .bcccb######b.
    .bbcccb####ba.
    ..bbbccb##bb..
    ....bbbchcb...`,
    "yx",
    "#",
  ),
  torso: Cel.fromText(
    INKS,
    [6, 5],
    `
    ..bccccccb..
    .bcdccahabb.
    .bcdcchyhba.
    ..bcccahaa..
    ..bcccbaba..
    ..qLMMMMLq..
    .bcdccaMaba.
    .bccbcaLaba.
    bcdcbcaaabba
    bcb.bbaa.ba.`,
  ),
  boot: Cel.fromText(INKS, [1, 0], "qq.. qqq. pqqq"),
  hand: Cel.fromText(INKS, [0, 0], "NM ML"),
  sleeve: ROBE,
  girth: 2,
  weapon: () => HEX_ROD,
  reach: 10,
  rest: { hand: [10, 0], angle: 0, offHand: [-6, 0] },
  magic: ARCANE,
};

export function cultist(): Body {
  return animate(CULTIST, THRUST, RAISE);
}
