import { BONE, FIRE, GOLD } from "../palette.ts";
import { Cel } from "./cel.ts";
import { dragonHead } from "./dragon-head.ts";
import { dragonWing, SPREAD, type Wing } from "./dragon-wing.ts";
import { darker, inks, SCALE } from "./inks.ts";
import { between, type Point, plus, turn, wave } from "./point.ts";
import { type Knot, plate, type Skin, spine, toneOf, tube } from "./shapes.ts";

export interface Pose {
  chest?: Point;
  hips?: Point;
  /** From the chest. */
  head?: Point;
  /** The head's and the jaw's, in degrees. */
  tilt?: number;
  gape?: number;
  wing?: Wing;
  /** Near fore, near hind, far fore and far hind, from where each stands. */
  feet?: readonly Point[];
  /** Of the tail's sway. */
  phase?: number;
  /** How far the furnace in its chest shows, from 0 to 1. */
  heat?: number;
  isLimp?: boolean;
  over?: Cel;
}

export const GROUND = 32;
export const HEAD: Point = [24, -31];

const PAW = Cel.fromText(
  inks(SCALE, GOLD),
  [5, 3],
  `
  ..cddddcc.......
  .cddedddddcc....
  cddddcdddcddcc..
  cddccbddcbcdcON.
  bcdON#cdON#bbNNM
  bbcONMbcONM....M
  ....NM...NM.....
  .....M....M.....`,
);

const BARB = Cel.fromText(
  inks(SCALE, GOLD),
  [5, 10],
  `
  .....O.....
  .....OM....
  ....OOM....
  ....OOML...
  ...OONML...
  ...OONMML..
  ..OONNMML..
  .OONNNMMML.
  .ONNNdcMMLL
  ONN.ddcb.LL
  N...dccb..L`,
);

const SCALLOPS = ["#.....", "#.....", ".#...#", "..###."];

/** Overlapping scales, which keep their place round `anchor`. */
function scaly([anchorX, anchorY]: Point): Skin {
  return ({ x, y, light }) => {
    const [column, row] = [x - Math.round(anchorX) + 600, y - Math.round(anchorY) + 600];
    const isRim = SCALLOPS[row % 4]?.[(column + (Math.floor(row / 4) % 2) * 3) % 6] === "#";
    return light < -0.38 ? SCALE[0] : toneOf(SCALE, light * 1.1 + (isRim ? -0.34 : -0.09));
  };
}

function hide(chest: Point, heat: number): Skin {
  const scales = scaly(chest);
  return (surface) => {
    const { x, y, across, along, light } = surface;
    if (across < 0.2) return scales(surface);
    if (across < 0.29) return SCALE[0];
    // On the tight curve of the chest, plates that followed the spine would bunch up.
    const isUpright = x > chest[0] + 3 && surface.radius > 7.5;
    const isSeam = (isUpright ? y - chest[1] + 200 - Math.floor((x - chest[0]) / 3) : Math.floor(along)) % 5 === 0;
    const warmth = heat * 1.5 - Math.hypot(x - chest[0] - 12, (y - chest[1] + 4) * 0.7) / 22;
    if (warmth > 0.45) return FIRE[isSeam ? 2 : across > 0.88 ? 3 : 4];
    if (warmth > 0) return isSeam ? FIRE[1] : FIRE[across > 0.82 ? 2 : 3];
    return GOLD[isSeam ? 0 : light > 0.25 ? 3 : light > -0.35 ? 2 : 1];
  };
}

function crest(trunk: readonly Knot[]): Cel {
  const [cel, path] = [new Cel(), spine(trunk)];
  let last: Point = [0, 99];
  for (let index = path.length - 12; index > 34; index--) {
    const [[x, y, radius] = [0, 0, 0], [nextX, nextY] = [0, 0]] = [path[index], path[index + 3]];
    const heading = (Math.atan2(nextY - y, nextX - x) * 180) / Math.PI;
    const root = plus([x, y], turn([0, -radius], heading));
    if (Math.hypot(root[0] - last[0], root[1] - last[1]) < 7.5) continue;
    last = root;
    const corners: Point[] = [
      [-3, 2 - radius],
      [-4, -radius - 3.5 - radius * 0.35],
      [4, 1 - radius],
    ];
    cel.add(
      plate(
        [BONE[0], BONE[2], BONE[3], BONE[4], BONE[4]],
        1,
        ...corners.map((corner) => plus([x, y], turn(corner, heading))),
      ),
    );
  }
  return cel;
}

function foreleg(shoulder: Point, foot: Point): Cel {
  const elbow = plus(between(shoulder, foot, 0.55), [-5, 0]);
  const forearm = tube(scaly(elbow), [...elbow, 5.8], [...plus(foot, [0, -2]), 4.2]).add(PAW.at(foot));
  return tube(scaly(shoulder), [...shoulder, 9], [...elbow, 5.4]).graft(forearm, plus(elbow, [-4, -2]), 6);
}

function hindLeg(hip: Point, foot: Point): Cel {
  const [knee, hock] = [plus(between(hip, foot, 0.5), [8, -1]), plus(foot, [-5, -5])];
  return tube(scaly(hip), [...knee, 5.5], [...hock, 4], [...foot, 3.6])
    .add(PAW.at(foot))
    .drape(tube(scaly(hip), [...hip, 11.5], [...knee, 7]));
}

export function drawDragon(pose: Pose): Cel {
  const { tilt = 0, gape = 8, wing = SPREAD, feet = [], phase = 0, heat = 0.3, isLimp = false } = pose;
  const [chest, hips] = [plus([14, 2], pose.chest ?? [0, 0]), plus([-18, 10], pose.hips ?? [0, 0])];
  const head = plus(chest, pose.head ?? HEAD);
  const foot = (index: number, rest: Point): Point => plus(rest, feet[index] ?? [0, 0]);
  const tip = plus(hips, isLimp ? [-56, 12] : [-52 + wave(phase) * 3, -4]);
  const trunk: Knot[] = [
    [...tip, 1.6],
    [...plus(hips, isLimp ? [-46, 14] : [-50 + wave(phase - 0.15) * 1.5, 10]), 3.4],
    [...plus(hips, [-36, isLimp ? 13 : 16]), 5.2],
    [...plus(hips, [-19, 9]), 8],
    [...hips, 13.5],
    [...chest, 17.5],
    [...plus(between(chest, head, 0.42), [0, 1]), 12],
    [...plus(between(chest, head, 0.76), [-5, -2]), 9],
    [...plus(head, [-2, -1]), 8],
  ];
  const far = [
    dragonWing(wing, -0.78).at(plus(chest, [0, -12])),
    hindLeg(plus(hips, [9, -1]), foot(3, [-5, GROUND - 7])),
    foreleg(plus(chest, [11, 3]), foot(2, [34, GROUND - 6])),
  ];
  const [hip, shoulder, wingRoot] = [plus(hips, [-2, 1]), plus(chest, [-6, 6]), plus(chest, [-14, -8])];
  const body = crest(trunk)
    .drape(tube(hide(chest, heat), ...trunk))
    .graft(hindLeg(hip, foot(1, [-21, GROUND - 1])), plus(hip, [-4, -11]), 10)
    .graft(foreleg(shoulder, foot(0, [13, GROUND])), plus(shoulder, [0, -9]), 8)
    .graft(dragonWing(wing, 1).at(wingRoot), plus(wingRoot, [2, 4]), 7);
  return new Cel()
    .stack(...far.map((part) => part.tinted(darker)), body, BARB.turned(isLimp ? -90 : 0).at(tip))
    .add(dragonHead(gape, isLimp).turned(tilt).at(head), pose.over);
}
