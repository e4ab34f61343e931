import { BLOOD, FIRE, OUTLINE } from "../palette.ts";
import { Cel } from "./cel.ts";
import { IRON, inks, OGRE } from "./inks.ts";
import { between, cycle, type Point, turn } from "./point.ts";
import { plain, tube } from "./shapes.ts";

const INKS = inks(OGRE, BLOOD, { "12345": IRON });

const HOODED = `
  ....wxxw................
  ..wxxyxxxw..............
  .wxwwxyyxxww............
  .wv..wxyxxxwww..........
  .v...wxyxxxxwwww........
  ....wxyxxxxxxwwwv.......
  ....wxxxxxxxxwwwwv......
  ...wxxxxxxxxxxwwwwv.....
  ...wxxxyyxxxxxwwxxwv....
  ...wxxw##yyxxwxx##wv....
  ..wwxxw#@###ww###@#v....
  ..wwxxw#%@@#ww#@@%#v....
  ..wwwxxw####xwv###vv....
  ..wwwwxxwwwxxwwvwwwv....
  ..vwwwOwvvvvvvvvvvvO....
  .vwwwvONbccbccbccbON....
  .vwwvcONM########ONMb...
  vwwwvdONM#N#N#N##NNMcb..
  wxwwvcdddeeeddddddcccb..
  wxwwvbcdddddddddcccbbv..
  xwwwwvbccccccccccbbbvvv.
  wwvwwwvvbbbbbbbbbavvwvv.
  wv.vwwwvvuuuuuuuvvvwv.v.
  v...vwv.vwwv.vwwv.vv....
  .....v...vv...vv........`;

export const HEAD: Cel = Cel.fromText(INKS, [12, 17], HOODED.replaceAll("@", "E").replaceAll("%", "D"));
export const LIMP_HEAD: Cel = Cel.fromText(INKS, [12, 17], HOODED.replaceAll(/[@%]/g, "#"));

export const FIST: Cel = Cel.fromText(
  INKS,
  [5, 4],
  `
  ..cdddddc..
  .cdeeddddc.
  cdeeddddccb
  cddddddcccb
  cddbddbdcbb
  cdcbdcbdcbb
  bccaccaccab
  .bbabbabba.`,
);

export const BOOT: Cel = Cel.fromText(
  INKS,
  [6, 6],
  `
  .344443332....
  .2353353221...
  ..rssrrqq.....
  .rsssrrr4443..
  .rssrrr455433.
  qrrrrqq3443322
  ppppppp2222221`,
);

export const KEYS: Cel = Cel.fromText(
  INKS,
  [3, 0],
  `
  ..jih..
  .j...h.
  .i...g.
  ..ihg..
  .i.4.h.
  .i.4.h.
  ii.4.hg
  .i.43h.
  ii.4...
  ...43..`,
);

export const BUCKLE: Cel = Cel.fromText(INKS, [4, 3], ".jjiiih. jiiiihhg ii###ihg iih#hhhg ihh#hhgg .hggggg.");

const LANTERN = `
  ....443....
  ...4...2...
  ....432....
  ...44332...
  .444433322.
  45443333221
  .3CD3DC2B2.
  .3DE3ED2C2.
  .3D*3*E2C2.
  .3DE3*E2C2.
  .3DE3ED2C2.
  .3CD3DC2B2.
  44443333221
  .332222211.`;

/** Its pivot is the ring. `blaze` is 0 when it is out, 1, or 2 as it flares. */
export function lantern(blaze: number): Cel {
  const cel = Cel.fromText(INKS, [5, 0], blaze > 0 ? LANTERN : LANTERN.replaceAll(/[B-E*]/g, "1"));
  return blaze > 1 ? cel.tinted((colour) => FIRE[FIRE.indexOf(colour) + 1 || -1] ?? colour) : cel;
}

export function spikedBall(): Cel {
  const spikes = cycle(8, (phase) =>
    tube(plain(IRON, 0.45), [...turn([0, 6], phase * 360), 2.2], [...turn([0, 11], phase * 360), 0.5]),
  );
  const stud = Cel.fromText(INKS, [1, 1], ".*. 553 141");
  return new Cel()
    .add(...spikes)
    .drape(tube(plain(IRON, -0.12), [0, 0, 7.6]))
    .add(stud.at([-3, 1]), stud.at([2, -3]), stud.at([3, 3]));
}

export function chain(from: Point, to: Point): Cel {
  const [cel, count] = [new Cel(), Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / 4)];
  const link = Cel.fromText(INKS, [1, 1], "*55 5.4 544").dot([0, 0], OUTLINE);
  return cel.line(from, to, IRON[3]).add(...cycle(count, (share) => link.at(between(from, to, share))));
}
