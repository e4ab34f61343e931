import { FIRE } from "../palette.ts";
import { type Body, clip } from "./body.ts";
import { drawDragon, GROUND, HEAD, type Pose } from "./dragon-rig.ts";
import { blend, LEVEL, LOWERED, RAISED, SLACK, SPREAD } from "./dragon-wing.ts";
import { embers, flame, smear, sparks } from "./flourishes.ts";
import { cycle, type Point, plus, wave } from "./point.ts";

const PRONE: readonly Point[] = [
  [10, 0],
  [-2, 0],
  [8, 1],
  [0, 0],
];
const FALLEN: Pose = {
  chest: [0, 13],
  hips: [0, 7],
  head: [33, 8],
  gape: 4,
  wing: SLACK,
  feet: PRONE,
  heat: 0,
  isLimp: true,
};

function breathe(phase: number): Pose {
  return {
    phase,
    chest: [0, Math.round(wave(phase))],
    head: plus(HEAD, [0, Math.round(wave(phase - 0.2) * 1.4) - Math.round(wave(phase))]),
    gape: 17,
    over: embers(FIRE, 3, 8, phase).at([74, -28]),
    heat: 0.42 - wave(phase) * 0.14,
    wing: blend(SPREAD, RAISED, 0.15 - wave(phase - 0.1) * 0.15),
  };
}

function prowl(phase: number): Pose {
  const step = (lag: number): Point => [
    Math.round(wave(phase + lag) * 6),
    Math.round(Math.min(0, -wave(phase + lag + 0.25) * 4)),
  ];
  return {
    phase,
    chest: [1, Math.round(wave(phase * 2) + 1)],
    hips: [0, Math.round(-wave(phase * 2))],
    head: [24 + Math.round(wave(phase)) + 2, -26],
    wing: blend(SPREAD, LEVEL, 0.25 + wave(phase) * 0.12),
    feet: [0, 0.5, 0.5, 0].map(step),
  };
}

function fly(phase: number, index: number): Pose {
  const lift = Math.round(-15 + wave(phase + 0.2) * 4);
  const beat = [RAISED, blend(SPREAD, LEVEL, 0.6), LOWERED, blend(LOWERED, LEVEL, 0.4), LEVEL, SPREAD];
  return {
    phase,
    chest: [0, lift],
    hips: [2, lift + 3],
    head: [23, -32 - Math.round(wave(phase + 0.2) * 2)],
    gape: 20,
    heat: 0.5,
    wing: beat[index],
    feet: [
      [5, lift - 7],
      [-7, lift + 4],
      [0, lift - 6],
      [-6, lift + 6],
    ],
  };
}

function rear(share: number, pose: Pose): Pose {
  const lift = Math.round(-9 * share);
  return {
    chest: [Math.round(-4 * share), lift],
    head: [16, -36],
    wing: blend(SPREAD, RAISED, share),
    feet: [
      [3, lift * 2],
      [0, 0],
      [0, lift * 2],
    ],
    ...pose,
  };
}

function breath(phase: number): Pose {
  const jet = flame(FIRE, 6, 20, phase).turned(90).at([62, -8]);
  return { phase, chest: [2, 3], head: [24, -21], gape: 38, heat: 1, wing: blend(SPREAD, RAISED, 0.6), over: jet };
}

export function dragon(): Body {
  return {
    size: 176,
    ground: GROUND - 2,
    shadowRadius: 46,
    clips: {
      idle: clip(drawDragon, 150, cycle(6, breathe)),
      move: clip(drawDragon, 115, cycle(6, prowl)),
      attack: clip(
        drawDragon,
        [110, 50, 70, 90, 80],
        [
          rear(0.6, { head: [12, -36], gape: 26, tilt: -12 }),
          {
            chest: [5, 2],
            hips: [2, 0],
            head: [28, -18],
            gape: 42,
            wing: blend(SPREAD, LEVEL, 0.5),
            feet: [[12, -5]],
            phase: 0.2,
            over: smear(FIRE, 56, 10, 35, 88).at([26, -4]),
          },
          {
            chest: [7, 5],
            hips: [3, 0],
            head: [31, -6],
            gape: 0,
            tilt: 12,
            wing: LEVEL,
            feet: [[14, 0]],
            phase: 0.4,
            over: smear(FIRE, 56, 7, 75, 120).at([28, -4]),
          },
          {
            chest: [5, 4],
            hips: [2, 0],
            head: [30, -10],
            gape: 0,
            wing: blend(SPREAD, LEVEL, 0.7),
            feet: [[14, 0]],
            phase: 0.6,
          },
          { chest: [2, 1], head: [24, -27], wing: blend(SPREAD, LEVEL, 0.3), feet: [[6, -2]], phase: 0.8 },
        ],
      ),
      cast: clip(
        drawDragon,
        [110, 130, 170, 110, 110, 110],
        [
          rear(0.4, { heat: 0.6, tilt: -12 }),
          rear(0.85, { heat: 0.85, tilt: -25, gape: 22, phase: 0.2 }),
          rear(1, { heat: 1.2, tilt: -32, gape: 36, phase: 0.4, over: sparks(FIRE, 13, 9).at([52, -52]) }),
          ...[0.55, 0.85, 0.2].map(breath),
        ],
      ),
      hurt: clip(drawDragon, 110, [
        rear(0.35, { head: [13, -36], tilt: -20, gape: 28, isLimp: true }),
        { chest: [-1, 1], head: [18, -33], gape: 14 },
      ]),
      stunned: clip(
        drawDragon,
        200,
        cycle(4, (phase) => ({
          ...FALLEN,
          phase,
          chest: [0, 9 + Math.round(wave(phase))],
          head: [31 + Math.round(wave(phase + 0.25)), 2],
          gape: 18,
          heat: 0.2,
          wing: blend(SLACK, LEVEL, 0.35 - wave(phase) * 0.1),
        })),
      ),
      fly: clip(drawDragon, [120, 70, 110, 90, 90, 90], cycle(6, fly)),
      die: clip(
        drawDragon,
        [160, 260, 130, 110, 130, 600],
        [
          rear(0.6, { tilt: -25, gape: 30, heat: 0.9 }),
          rear(1, { tilt: -45, gape: 42, heat: 1.3, phase: 0.3 }),
          {
            chest: [0, 4],
            hips: [0, 3],
            head: [24, -28],
            tilt: -12,
            gape: 28,
            wing: blend(SPREAD, LEVEL, 0.5),
            heat: 0.6,
            isLimp: true,
          },
          { ...FALLEN, head: [29, -14], gape: 20, wing: LEVEL, heat: 0.35 },
          { ...FALLEN, head: [33, 9], wing: blend(LEVEL, SLACK, 0.6), heat: 0.2 },
          FALLEN,
        ],
      ),
    },
  };
}
