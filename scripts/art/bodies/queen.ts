import { SOUL } from "../palette.ts";
import { type Body, clip } from "./body.ts";
import type { Cel } from "./cel.ts";
import { glint, smear, sparks } from "./flourishes.ts";
import { cycle, type Point, plus, wave } from "./point.ts";
import { drawQueen, GROUND, type Pose, remains } from "./queen-rig.ts";

function summon(stage: number): Pose {
  const share = [0.3, 0.7, 1, 1, 1, 0.5][stage] ?? 0;
  const staffHand: Point = [24 + Math.round(share * 3), -9 - Math.round(share * 2)];
  const halo = sparks(SOUL, 26 + stage * 4, 14, stage * 9).at([0, -6]);
  return {
    at: [0, -Math.round(share * 2)],
    phase: stage / 4,
    hand: [-23 - Math.round(share * 4), -13 - Math.round(share * 11)],
    staffHand,
    power: 3 + share * 1.6,
    gape: Math.round(share * 3),
    over:
      stage > 1 && stage < 5
        ? halo.add(glint(SOUL, 3 + stage * 2).at(plus(staffHand, [0, -26])), glint(SOUL, stage + 2).at([0, -12]))
        : undefined,
  };
}

function strike(staffAngle: number, staffHand: Point, pose: Pose): Pose {
  return { staffAngle, staffHand, hand: [-21, -7], gape: 2, trail: 6, nod: [1, 0], ...pose };
}

const SLUMPED: Pose = {
  at: [0, 9],
  nod: [2, 3],
  hand: [-17, 2],
  staffHand: [20, -5],
  staffAngle: 14,
  power: 0,
  gape: 1,
};

export function queen(): Body {
  const float = (phase: number): Pose => ({
    phase,
    at: [0, Math.round(wave(phase) * 1.5) - 2],
    hand: [-23, -13 + Math.round(wave(phase - 0.2))],
  });
  const wail = (radius: number): Cel =>
    sparks(SOUL, radius, 16, radius)
      .add(glint(SOUL, radius * 0.6))
      .at([0, -12]);
  return {
    size: 112,
    ground: GROUND + 1,
    shadowRadius: 21,
    clips: {
      idle: clip(drawQueen, 140, cycle(6, float)),
      move: clip(
        drawQueen,
        100,
        cycle(6, (phase) => ({ ...float(phase), trail: 8, nod: [1, 0], hand: [-22, -9], staffAngle: 7 })),
      ),
      attack: clip(
        drawQueen,
        [100, 50, 70, 80, 80],
        [
          strike(-18, [22, -15], { at: [-3, -3], trail: -3, nod: [-1, 0], power: 4 }),
          strike(45, [22, -10], { at: [2, -2], phase: 0.2, over: smear(SOUL, 46, 12, 10, 64).at([4, -4]) }),
          strike(90, [13, -2], { at: [3, 0], phase: 0.4, over: smear(SOUL, 47, 9, 45, 112).at([4, -4]) }),
          strike(70, [16, -3], { at: [2, 0], phase: 0.6, trail: 3 }),
          strike(22, [22, -7], { at: [1, -1], phase: 0.8, trail: 1, gape: 0 }),
        ],
      ),
      cast: clip(
        drawQueen,
        115,
        cycle(6, (_, stage) => summon(stage)),
      ),
      hurt: clip(drawQueen, 110, [
        { at: [-3, -2], nod: [-2, 0], trail: -5, gape: 3, power: 2, staffAngle: -10 },
        { at: [-1, -1], nod: [0, 1], trail: -2, gape: 1 },
      ]),
      stunned: clip(
        drawQueen,
        200,
        cycle(4, (phase) => ({
          ...SLUMPED,
          phase,
          nod: [1 + Math.round(wave(phase)), 3 + Math.round(wave(phase + 0.25) * 0.6)],
        })),
      ),
      die: {
        cels: [
          drawQueen({ ...summon(1), gape: 4, over: wail(16) }),
          drawQueen({ ...summon(2), gape: 4, power: 0, over: wail(34) }),
          drawQueen(SLUMPED),
          ...[0.3, 0.75, 1].map(remains),
        ],
        durationMs: [160, 240, 160, 110, 110, 600],
      },
    },
  };
}
