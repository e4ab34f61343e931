import { FIRE, STEEL } from "../palette.ts";
import { type Body, clip } from "./body.ts";
import { glint, smear, sparks } from "./flourishes.ts";
import { drawGaoler, fallen, GROUND, type Pose } from "./gaoler-rig.ts";
import { cycle, type Point, plus, wave } from "./point.ts";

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
    ball: [-41 - Math.round(swing / 2), 19],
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

export function gaoler(): Body {
  return {
    size: 112,
    ground: GROUND,
    shadowRadius: 29,
    clips: {
      idle: clip(drawGaoler, 220, cycle(4, breathe)),
      move: clip(drawGaoler, 120, cycle(6, trudge)),
      attack: clip(
        drawGaoler,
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
        drawGaoler,
        115,
        cycle(6, (_, stage) => hoist(stage)),
      ),
      hurt: clip(drawGaoler, 110, [
        { hips: [-2, 0], lean: [-3, 0], nod: [-2, -1], hand: [-28, 2], lanternHand: [27, -15], isLimp: true },
        { lean: [-1, 1], nod: [0, 1] },
      ]),
      stunned: clip(
        drawGaoler,
        200,
        cycle(4, (phase) => ({
          ...SAT,
          lean: [2 + Math.round(wave(phase) * 2), 3],
          nod: [1 + Math.round(wave(phase - 0.25)), 3],
        })),
      ),
      die: {
        cels: [
          drawGaoler({ lean: [-3, -1], nod: [-2, -2], hand: [-30, -8], lanternHand: [28, -24], blaze: 2 }),
          drawGaoler(SAT),
          drawGaoler({
            ...SAT,
            hips: [1, 9],
            lean: [9, 7],
            nod: [5, 6],
            hand: [-10, 22],
            lanternHand: [37, 12],
            blaze: 0,
          }),
          ...[0, 2, 0].map(fallen),
        ],
        durationMs: [200, 260, 110, 80, 90, 600],
      },
    },
  };
}
