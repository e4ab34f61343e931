import { FIRE, STEEL, WOOD } from "../palette.ts";
import { type Body, clip } from "./body.ts";
import { Cel } from "./cel.ts";
import { glint, smear, sparks } from "./flourishes.ts";
import { BOOT, BUCKLE, chain, FIST, HEAD, KEYS, LIMP_HEAD, lantern, spikedBall } from "./gaoler-parts.ts";
import { darker, IRON, OGRE, RUST } from "./inks.ts";
import { between, cycle, type Point, plus, wave } from "./point.ts";
import { plain, plate, stroke, tube } from "./shapes.ts";

interface Pose {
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

const GROUND = 25;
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
  const scar = stroke(OGRE[1], [-8, -4], [-6, -1], [-2, 1])
    .line([-8, -1], [-6, -3], OGRE[1])
    .line([-5, 2], [-3, -1], OGRE[1]);
  flesh.mark(scar, stroke(OGRE[0], [5, 3], [6, 4], [7, 3])).drape(strap);
  for (const stud of [
    [-3, -10],
    [2, -7],
    [7, -4],
    [12, -1],
  ] as const)
    flesh.dot(stud, STEEL[3]);
  return flesh.drape(apron, belt).stack(BUCKLE.at([5, 10]), KEYS.at([-9, 9]));
}

function draw(pose: Pose): Cel {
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
    ball = [-35, 18],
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
    .stack(far, near, arm(plus(chest, [16, -15]), lanternHand, 1).tinted(darker), trunk(lean).at(hips))
    .stack(lantern(pose.blaze ?? 1).at(plus(lanternHand, [0, 3])), FIST.at(lanternHand))
    .stack((pose.isLimp ? LIMP_HEAD : HEAD).at(plus(chest, [6, -20], nod)), chain(hand, ball), BALL.at(ball))
    .stack(arm(shoulder, hand, -1), pauldron().at(plus(shoulder, [0, -3])), FIST.at(hand))
    .add(pose.over);
}

function breathe(phase: number): Pose {
  const [now, late] = [Math.round(wave(phase)), Math.round(wave(phase - 0.25))];
  return { lean: [0, now], nod: [0, Math.max(0, late)], hand: [-23, 7 + now], lanternHand: [30, -10 + late] };
}

function trudge(phase: number): Pose {
  const step = (lag: number): Point => [
    Math.round(wave(phase + lag) * 5),
    Math.round(Math.min(0, -wave(phase + lag + 0.25) * 4)),
  ];
  const [swing, bob] = [Math.round(wave(phase) * 3), Math.round(wave(phase * 2) * 1.4)];
  return {
    hips: [0, bob],
    lean: [2, 0],
    nod: [1, 1],
    feet: [step(0), step(0.5)],
    hand: [-22 - swing, 6 + bob],
    lanternHand: [31 + Math.round(swing / 2), -10 - bob],
    ball: [-39 - swing, 18],
  };
}

function hoist(stage: number): Pose {
  const lanternHand: Point = [29, [-16, -30, -38, -39, -38, -22][stage] ?? 0];
  const light = glint(FIRE, [0, 5, 11, 15, 10, 4][stage] ?? 0).add(
    stage > 1 && stage < 5 && sparks(FIRE, 8 + stage * 3, 8, 22),
  );
  return {
    lean: [-1, stage ? -1 : 2],
    nod: [0, -1],
    lanternHand,
    blaze: 2,
    hand: [-25, 4],
    over: light.at(plus(lanternHand, [0, 11])),
  };
}

const WIDE: Pose["feet"] = [
  [-3, 0],
  [5, 0],
];
const SAT: Pose = {
  hips: [0, 7],
  lean: [2, 3],
  nod: [1, 3],
  feet: [
    [-4, 1],
    [7, 1],
  ],
  hand: [-22, 20],
  lanternHand: [31, 8],
  isLimp: true,
};

/** Face down, with the lantern rolled away. */
function fallen(bounce: number): Cel {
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

export function gaoler(): Body {
  return {
    size: 112,
    ground: GROUND,
    shadowRadius: 29,
    clips: {
      idle: clip(draw, 220, cycle(4, breathe)),
      move: clip(draw, 120, cycle(6, trudge)),
      attack: clip(
        draw,
        [80, 80, 50, 100, 80, 70],
        [
          { hips: [-2, 1], lean: [-2, 1], hand: [-28, -10], ball: [-42, 4], lanternHand: [27, -7] },
          {
            hips: [-2, -1],
            lean: [-3, -1],
            hand: [-20, -35],
            ball: [-41, -38],
            lanternHand: [27, -14],
            feet: [
              [0, 0],
              [3, -4],
            ],
          },
          {
            hips: [2, 0],
            lean: [3, 0],
            hand: [10, -14],
            ball: [39, -22],
            lanternHand: [26, 2],
            feet: WIDE,
            under: smear(STEEL, 52, 17, -50, 62),
          },
          {
            hips: [3, 4],
            lean: [5, 3],
            nod: [1, 1],
            hand: [14, 9],
            ball: [42, 18],
            lanternHand: [30, -12],
            feet: WIDE,
            under: smear(STEEL, 53, 12, 35, 108),
            over: sparks(FIRE, 13, 9).at([41, 19]),
          },
          {
            hips: [3, 3],
            lean: [4, 2],
            nod: [1, 1],
            hand: [12, 9],
            ball: [42, 17],
            lanternHand: [31, -11],
            feet: WIDE,
          },
          { hips: [1, 1], lean: [1, 1], hand: [-14, 9], ball: [2, 21] },
        ],
      ),
      cast: clip(
        draw,
        115,
        cycle(6, (_, stage) => hoist(stage)),
      ),
      hurt: clip(draw, 110, [
        { hips: [-2, 0], lean: [-3, 0], nod: [-2, -1], hand: [-28, 2], lanternHand: [27, -15], isLimp: true },
        { lean: [-1, 1], nod: [0, 1] },
      ]),
      stunned: clip(
        draw,
        200,
        cycle(4, (phase) => ({
          ...SAT,
          lean: [2 + Math.round(wave(phase) * 2), 3],
          nod: [1 + Math.round(wave(phase - 0.25)), 3],
        })),
      ),
      die: {
        cels: [
          draw({ lean: [-3, -1], nod: [-2, -2], hand: [-30, -8], lanternHand: [28, -24], blaze: 2 }),
          draw(SAT),
          draw({ ...SAT, hips: [1, 9], lean: [9, 7], nod: [5, 6], hand: [-10, 22], lanternHand: [37, 12], blaze: 0 }),
          ...[0, 2, 0].map(fallen),
        ],
        durationMs: [200, 260, 110, 80, 90, 600],
      },
    },
  };
}
