import { STEEL, WOOD } from "../palette.ts";
import { Cel } from "./cel.ts";
import { BOOT, BUCKLE, chain, FIST, HEAD, KEYS, LIMP_HEAD, lantern, spikedBall } from "./gaoler-parts.ts";
import { darker, IRON, OGRE, RUST } from "./inks.ts";
import { between, type Point, plus } from "./point.ts";
import { plain, plate, tube } from "./shapes.ts";

export interface Pose {
  hips?: Point;
  /** Of the shoulders from the hips, and of the head from the shoulders. */
  lean?: Point;
  nod?: Point;
  feet?: readonly [Point, Point];
  hand?: Point;
  lanternHand?: Point;
  ball?: Point;
  blaze?: number;
  isLimp?: boolean;
  under?: Cel;
  over?: Cel;
}

export const GROUND = 25;
const BALL = spikedBall();

function arm(shoulder: Point, hand: Point, side: number): Cel {
  const elbow = plus(between(shoulder, hand, 0.5), [side * 4, 1]);
  const cuff = tube(plain(IRON, 0.1), [...between(elbow, hand, 0.5), 5.2], [...between(elbow, hand, 0.62), 5]);
  return tube(plain(OGRE), [...shoulder, 7], [...between(shoulder, elbow, 0.6), 6.4], [...elbow, 4.8]).drape(
    tube(plain(OGRE), [...between(elbow, hand, 0.15), 5.3], [...between(elbow, hand, 0.6), 4.4]),
    cuff,
  );
}

function pauldron(): Cel {
  const spikes = (
    [
      [-9, -8],
      [-2, -12],
      [-13, 0],
    ] as const
  ).map((tip) => tube(plain(STEEL), [...between([0, 0], tip, 0.45), 2.4], [...tip, 0.5]));
  const dome = tube(plain(IRON, 0.08), [0, 0, 8.6]).tinted((colour, x, y) => {
    const rim = y + x * 0.35 + (x * x) / 30;
    return rim < 5 && (rim < 2.4 ? colour : x % 4 === 0 && rim > 3 && rim < 4.2 ? RUST[4] : RUST[x < 1 ? 3 : 2]);
  });
  return dome.drape(...spikes);
}

function trunk(lean: Point): Cel {
  const flesh = tube(plain(OGRE), [...plus(lean, [-6, -14]), 12], [...plus(lean, [7, -14]), 11]).drape(
    tube(plain(OGRE), [2, -1, 15.5]),
  );
  const strap = tube(plain(WOOD, 0.15), [...plus(lean, [-12, -18]), 2], [1, -7, 2.2], [17, 2, 2]);
  const belt = tube(plain(WOOD, 0.1), [-12, 5, 2.6], [-4, 9, 3], [7, 10, 3], [16, 6, 2.6]);
  const apron = plate(RUST, 2, [-5, 10], [14, 10], [13, 20], [10, 18], [7, 22], [3, 19], [0, 22], [-4, 19]);
  const scar = new Cel()
    .line([-9, -4], [-3, 2], OGRE[1])
    .line([-9, -1], [-6, -4], OGRE[1])
    .line([-6, 2], [-3, -1], OGRE[1]);
  flesh.mark(scar, new Cel().line([5, 4], [6, 4], OGRE[0])).drape(strap);
  for (const stud of [
    [-3, -10],
    [2, -7],
    [7, -4],
    [12, -1],
  ] as const)
    flesh.dot(stud, STEEL[3]);
  return flesh.drape(apron, belt).stack(BUCKLE.at([5, 10]), KEYS.at([-9, 9]));
}

export function drawGaoler(pose: Pose): Cel {
  const {
    hips = [0, 0],
    lean = [0, 0],
    nod = [0, 0],
    feet = [
      [0, 0],
      [0, 0],
    ],
    hand = [-23, 7],
    lanternHand = [30, -10],
    ball = [-41, 19],
  } = pose;
  const chest = plus(hips, lean);
  const [near, far] = feet.map((foot, side) => {
    const sole = plus(foot, [side * 19 - 9, GROUND - side]);
    return tube(plain(WOOD, -0.1), [...plus(hips, [side * 15 - 6, 9]), 7.5], [...plus(sole, [-1, -6]), 4.6]).add(
      BOOT.at(sole),
    );
  });
  const shoulder = plus(chest, [-15, -16]);
  return new Cel()
    .add(pose.under)
    .stack(far, near, arm(plus(chest, [16, -15]), lanternHand, 1), trunk(lean).at(hips))
    .stack(lantern(pose.blaze ?? 1).at(plus(lanternHand, [0, 3])), FIST.at(lanternHand))
    .stack(
      (pose.isLimp ? LIMP_HEAD : HEAD).at(plus(chest, [6, -20], nod)),
      chain(plus(hand, [0, 3]), ball),
      BALL.at(ball),
    )
    .stack(arm(shoulder, hand, -1), pauldron().at(plus(shoulder, [0, -3])), FIST.at(hand))
    .add(pose.over);
}

/** Flat out, with the lantern rolled away. */
export function fallen(bounce: number): Cel {
  const back = tube(plain(OGRE), [-8, 13 - bounce, 13], [9, 13 - bounce, 13.5]);
  back.add(
    ...[
      tube(plain(WOOD, 0.1), [-12, 0, 3], [-16, 13, 3], [-13, 26, 3]),
      tube(plain(WOOD, 0.15), [-9, 1, 2], [2, 9, 2], [12, 24, 2]),
    ].map((strap) => strap.at([0, -bounce]).outlined().within(back)),
  );
  const leg = (y: number): Cel =>
    tube(plain(WOOD, -0.1), [-19, y, 7], [-30, y + 2, 4.6]).add(BOOT.turned(90).at([-37, y]));
  return new Cel()
    .stack(
      leg(11).tinted(darker),
      leg(19),
      back,
      LIMP_HEAD.turned(90).at([27, 15]),
      lantern(0).turned(-90).at([34, 30]),
    )
    .stack(
      arm([12, 17], [-5, 27], 1),
      pauldron().at([14, 14 - bounce]),
      chain([-5, 28], [-24, 30]),
      BALL.at([-26, 28]),
      FIST.at([-5, 27]),
    );
}
