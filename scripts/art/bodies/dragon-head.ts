import { BONE, FIRE, GOLD } from "../palette.ts";
import { Cel } from "./cel.ts";
import { darker, inks, SCALE } from "./inks.ts";
import { type Point, plus, turn } from "./point.ts";
import { type Knot, plain, polygon, type Skin, toneOf, tube } from "./shapes.ts";

const INKS = inks(SCALE, GOLD);
const HINGE: Point = [2, 3];

const SKULL = Cel.fromText(
  INKS,
  [7, 10],
  `
  ........ddeeedd.......................
  .....cddeeeeeeeedd....................
  ...cddeeeddddddeeeed..................
  ..cddeddeeeeddddddeeed................
  .cddddcbbcdeeeedddddded.........ed....
  cdddddcb##bbcddeeedddddee..ed..eeedd..
  ccdddccb#DE###bbcdeeddddddeeddeedddddd
  bccccccb#CDE*#E##bbcddddddddddddc##cdd
  bcdeeddcb#CDE#EED##bccddcdddcddcc#CBcd
  bcddddddcb##C#DC#bbcccccbcccbcccccbccc
  bbcddddcccbb####bbcccccccccccccccccccc
  bbccccccccccbbbbcccccccccccccccccccccb
  abbccccbbbcccccccccccbbbbccccbbbbcccbb
  .abbccb###bbbbbbbbbbb####bbbb####bbbb.
  ..abbbb#..#ON##ON##ON#..#ON##OON#ON#..
  ...aab.....N...O...O.....O...OON.O....
  .............................ON.......
  ..............................N.......`,
);

const SHUT_EYE = Cel.fromText(
  INKS,
  [-1, 5],
  `
  bbbbcddeee.
  bccccbbbcde
  #bccccccbbb
  b##bcccb###
  cbb#####bbb
  ccbbbbbbbcc`,
);

const JAW = Cel.fromText(
  INKS,
  [7, 0],
  `
  ..bccb.....................O.....
  .bcddcb.........O....O.....ON....
  bcddccbb...O....ON...ON...#ON#...
  bcdcccccbb#NM###NM###NM###bbbbcb.
  bbccccccccbbbbbbbbbbbbbbbbcddccb.
  .bbccccccccccccccccccccccccccbb..
  ..bbbcccccbbbbbbbbbbbbbbbbccbb...
  ...gghhhhhhhhgggggggg...bbbb.....
  ..NMgggNMggg............NM.......
  .NM...NM................M........`,
);

const ridged: Skin = ({ light, along }) => toneOf(BONE, light + 0.22 - (along % 4 < 1 && along < 22 ? 0.45 : 0));
const HORN: readonly Knot[] = [
  [1, -7, 3.6],
  [-7, -11, 3.3],
  [-15, -13, 2.4],
  [-21, -18, 1.5],
  [-22, -25, 0.6],
];

/** Its pivot is the end of the neck. `gape` is in degrees. */
export function dragonHead(gape: number, isLimp: boolean): Cel {
  const throat = polygon(
    (x, y) => {
      // A dark rim keeps the teeth apart from the fire.
      const [fromMiddle, depth] = [Math.abs(turn([x - HINGE[0], y - 4], -gape / 2)[1]), x - HINGE[0]];
      const heat = Math.floor(Math.min(4, gape / 11 + 2.6 - depth / 9 - (fromMiddle * 9) / (depth + 4)));
      return (!isLimp && FIRE[heat]) || SCALE[0];
    },
    HINGE,
    [25, 3],
    plus(HINGE, turn([17, 2], gape / 2)),
    plus(HINGE, turn([22, 4], gape)),
    plus(HINGE, turn([0, 4], gape)),
  );
  const frill = [
    tube(plain(BONE), [-4, -2, 2.6], [-11, -3, 1.8], [-17, -6, 0.5]),
    tube(plain(BONE), [-4, 3, 2.4], [-10, 4, 1.5], [-15, 3, 0.5]),
  ];
  return new Cel()
    .stack(
      tube(ridged, ...HORN)
        .turned(22)
        .at([5, 0])
        .tinted(darker),
      ...frill,
    )
    .stack(throat.add(JAW.turned(gape).at(HINGE), SKULL, isLimp && SHUT_EYE))
    .stack(tube(ridged, ...HORN).at([-2, -1]), tube(plain(BONE, 0.2), [25, -6, 1.9], [26, -9, 1.3], [25, -12, 0.5]));
}
