import { ARCANE, BLOOD } from "../palette.ts";
import { Cel } from "./cel.ts";
import { inks } from "./inks.ts";

const INKS = inks(ARCANE, BLOOD);

export const CROWN: Cel = Cel.fromText(
  INKS,
  [9, 11],
  `
  ..........j.........
  ..........j.........
  .....j...jih...i....
  .....j...jih...i....
  j....ji..jih..ih...h
  j....ji.jiIhh.ih...h
  ij..jii.jIJHh.ihh.hg
  .ji.jiihiIIHhhihh.hg
  .jiijiihiiHhhhihhhg.
  ..jiiyxiiiihhhxwhg..
  ..ijjxwjjjiiiiwvhg..
  ...hhhhhhhhhhgggg...`,
);

const SKULL = `
  ..LMMMMMMMMML.
  .MNOOOOONOONNM
  .N##OOOOOOON#M
  .N####OOOO###M
  .M##=###O##=#M
  .M#=%%@#N#%%=M
  .MN#@@##O#@@#M
  .LNO###NON##NM
  ..MOOONN#NOONL
  ..KLMNN###NML.
  ...KKNOOONNK..
  ....KO#O#O#N..`;

export const FACE: Cel = Cel.fromText(
  INKS,
  [7, 0],
  SKULL.replaceAll("=", "G").replaceAll("@", "I").replaceAll("%", "J"),
);
export const DARK_FACE: Cel = Cel.fromText(INKS, [7, 0], SKULL.replaceAll(/[=@%]/g, "#"));

export const JAW: Cel = Cel.fromText(
  INKS,
  [7, 0],
  `
  ....L#######..
  ....MN#N#N#L..
  .....MNNNML...
  ......LMML....`,
);

export const BODICE: Cel = Cel.fromText(
  INKS,
  [13, 0],
  `
  j..........LML..........h
  ij.......hiMNMih.......hg
  .ijjjii.NhjiiihgM.iiihhg.
  .jjiiiihNONhjhNNMhiiihhg.
  jiiihhhg##LhIhL##ghhhhggg
  hhhggg.NON#IJI#NML.gggff.
  .......###HJ*JH###.......
  .......dNON#I#NMLb.......
  .......dd###H###bb.......
  .......cdiNNMNMhba.......
  ........cdi#L#hba........
  ........cddi#hcba........
  .........cddicba.........
  .........cdchcba.........
  .........cdcicba.........
  ........ijjiiihhg........
  .......hihhiyxhggg.......
  ...........hxwg..........
  ............hg...........`,
);

export const OPEN_HAND: Cel = Cel.fromText(
  INKS,
  [4, 5],
  `
  .O..O...N.
  O...O....N
  O..ON.N..M
  ON.N..N.NM
  .NONNNNMM.
  ...ONML...
  ....NM....`,
);

export const FIST: Cel = Cel.fromText(INKS, [2, 2], ".OON. ONLLM .OON. NLLM. .NNM.");

export const STAFF_HEAD: Cel = Cel.fromText(
  INKS,
  [6, 11],
  `
  ..j.......i..
  .j.........h.
  ji.........hg
  j...........g
  ji.........hg
  ji.........hg
  ii.........hg
  .ii.......hg.
  .hjii...ihhg.
  ..hijiiihhg..
  ....hixhg....
  .....hwg.....
  ....iiihg....
  .....hg......`,
);
