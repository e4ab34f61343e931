import { type Body, type Clip, clip } from "./body.ts";
import { Cel } from "./cel.ts";
import { cycle, type Point, plus } from "./point.ts";
import { drawFigure, type Figure, GROUND, type Pose, restingWeapon } from "./rig.ts";

export type Move = readonly Partial<Pose>[];

const LUNGE: Pose["feet"] = [
  [-4, 0],
  [5, 0],
];
const BRACE: Pose["feet"] = [
  [-5, 0],
  [2, 0],
];
const STRIDE: readonly Point[] = [
  [3, 0],
  [0, 0],
  [-3, -1],
  [-5, -2],
  [-2, -2],
  [2, -2],
];

export const SWING: Move = [
  { hips: [-1, 1], nod: [-1, 0], hand: [-7, -8], angle: -45, feet: BRACE },
  { hips: [2, 0], nod: [1, 0], hand: [7, -3], angle: 90, feet: LUNGE, trail: 3, smear: [-25, 92], offHand: [-6, -2] },
  { hips: [3, 1], nod: [1, 1], hand: [6, 0], angle: 135, feet: LUNGE, trail: 4, smear: [70, 135], offHand: [-7, -2] },
  { hips: [2, 1], nod: [1, 0], hand: [6, 0], angle: 115, feet: LUNGE, trail: 1, offHand: [-6, -1] },
  { hips: [1, 0], hand: [7, -1], angle: 45 },
];

export const THRUST: Move = [
  { hips: [-1, 1], nod: [-1, 0], hand: [6, -3], angle: -8, feet: BRACE, flare: 1 },
  { hips: [1, 0], nod: [1, 0], hand: [6, -2], angle: 45, feet: LUNGE, trail: 3, smear: [5, 55], flare: 2 },
  { hips: [1, 1], nod: [1, 0], hand: [4, -1], angle: 60, feet: LUNGE, trail: 4, flare: 3, offHand: [-7, -3] },
  { hips: [1, 1], hand: [5, -1], angle: 45, feet: LUNGE, trail: 1, flare: 2 },
  { hand: [8, -1], angle: 15 },
];

export const SHOOT: Move = [
  { hand: [9, -3], angle: 0, offHand: [3, -3], pull: 3, feet: BRACE },
  { hips: [-1, 0], nod: [-1, 0], hand: [10, -3], angle: 0, offHand: [0, -3], pull: 7, feet: BRACE },
  { hips: [1, 0], nod: [1, 0], hand: [11, -3], angle: 0, offHand: [-7, -5], feet: BRACE, trail: 3, flare: 2 },
  { hand: [10, -3], angle: 0, offHand: [-8, -4], feet: BRACE, trail: 2 },
  { hand: [9, -2], angle: 0, offHand: [-6, -1], trail: 1 },
];

export const RAISE: Move = [
  { hips: [0, 1], nod: [0, 1], hand: [8, 0], angle: 0 },
  { hand: [9, -4], angle: 0, offHand: [-7, -2], flare: 1, trail: 1 },
  { hand: [10, -5], angle: 0, offHand: [-8, -4], flare: 2, trail: 3 },
  { hand: [10, -4], angle: 0, offHand: [-8, -5], flare: 3, trail: 4 },
  { hand: [9, -3], angle: 0, offHand: [-7, -2], flare: 4, trail: 2 },
];

export const AIM_HIGH: Move = [
  { hips: [0, 1], hand: [8, -2], angle: 0, offHand: [3, -2], pull: 2, feet: BRACE },
  { nod: [-1, 0], hand: [11, -6], angle: -25, offHand: [2, -4], pull: 5, feet: BRACE, flare: 1 },
  {
    hips: [-1, 1],
    nod: [-1, 0],
    hand: [12, -7],
    angle: -25,
    offHand: [1, -4],
    pull: 7,
    feet: BRACE,
    flare: 2,
    trail: 2,
  },
  { hand: [12, -7], angle: -25, offHand: [-8, -4], feet: BRACE, flare: 3, trail: 4 },
  { hand: [9, -3], angle: 0, offHand: [-7, -2], flare: 4, trail: 1 },
];

export const RECOIL: Partial<Pose> = {
  hips: [-2, 0],
  nod: [-1, 0],
  feet: [
    [-4, 0],
    [2, -1],
  ],
  hand: [9, -4],
  angle: 25,
  offHand: [-7, -3],
  trail: -2,
  isLimp: true,
};

/** A small figure's sheet. `clips` adds to the usual ones, or replaces them. */
export function animate(figure: Figure, attack: Move, cast: Move, clips: Body["clips"] = {}): Body {
  const draw = (pose: Partial<Pose>): Cel => drawFigure(figure, pose);
  const { hand, offHand, angle } = figure.rest;
  const run = (index: number): Partial<Pose> => {
    const [near = [0, 0], far = [0, 0]] = [STRIDE[index], STRIDE[(index + 3) % 6]];
    return {
      hips: [0, [0, 0, -1][index % 3] ?? 0],
      nod: [1, index % 3 === 1 ? 1 : 0],
      feet: [plus(near, [-1, 0]), plus(far, [1, 0])],
      hand: plus(hand, [1 + Math.round(near[0] / 4), 0]),
      offHand: plus(offHand, [Math.round(far[0] / 3), -1]),
      angle: angle + (figure.reach > 4 ? 14 : 0),
      trail: [2, 4, 3][index % 3] ?? 0,
    };
  };
  return {
    size: 48,
    ground: GROUND + 1,
    shadowRadius: 9,
    clips: {
      idle: clip(
        draw,
        [260, 160, 260, 160],
        [
          {},
          { nod: [0, 1], trail: 1 },
          { hips: [0, 1], trail: 2 },
          { hand: plus(hand, [0, 1]), offHand: plus(offHand, [0, 1]), trail: 1 },
        ],
      ),
      move: clip(
        draw,
        85,
        cycle(6, (_, index) => run(index)),
      ),
      attack: clip(draw, [70, 50, 70, 90, 70], attack),
      cast: clip(draw, [70, 80, 90, 130, 100], cast),
      hurt: clip(draw, [110, 90], [RECOIL, { hips: [-1, 1], nod: [0, 1], isLimp: true }]),
      die: topple(figure),
      ...clips,
    },
  };
}

function topple(figure: Figure): Clip {
  const limp = (pose: Partial<Pose>): Cel => drawFigure(figure, { isLimp: true, isDisarmed: true, ...pose });
  const weapon = restingWeapon(figure);
  const dropped = (angle: number, at: Point): Cel => weapon.turned(angle).at(at).outlined();
  const lying = limp({
    hand: [3, 0],
    offHand: [-3, 0],
    feet: [
      [-3, 1],
      [1, 1],
    ],
    trail: -3,
  }).turned(-90);
  return {
    cels: [
      drawFigure(figure, RECOIL),
      limp({ hips: [-1, 2], nod: [1, 1], hand: [6, 1], offHand: [-5, 1] }).add(dropped(45, [9, -2])),
      limp({ hand: [7, -4], offHand: [-5, -2], trail: -2 })
        .turned(-45)
        .at([3, 1])
        .add(dropped(70, [7, 4])),
      lying.at([4, 2]).add(dropped(90, [4, 10])),
      lying.at([4, 0]).add(dropped(90, [5, 9])),
      new Cel().add(lying.at([4, 2]), dropped(90, [5, 10])),
    ],
    durationMs: [100, 160, 80, 70, 80, 400],
  };
}
