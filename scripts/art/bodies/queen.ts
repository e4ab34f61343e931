import { ARCANE, BLOOD, GOLD, type Ramp, SOUL } from "../palette.ts";
import { type Body, clip } from "./body.ts";
import { Cel } from "./cel.ts";
import { flame, glint, smear, sparks } from "./flourishes.ts";
import { DUSK, darker, IRON, LINEN } from "./inks.ts";
import { between, cycle, type Point, plus, turn, wave } from "./point.ts";
import { BODICE, CROWN, DARK_FACE, FACE, FIST, JAW, OPEN_HAND, STAFF_HEAD } from "./queen-parts.ts";
import { curve, plain, plate, polygon, stroke, tube } from "./shapes.ts";

interface Pose {
  at?: Point;
  nod?: Point;
  /** Of the wind in her gown and her flames. */
  phase?: number;
  trail?: number;
  /** From the waist. */
  hand?: Point;
  staffHand?: Point;
  staffAngle?: number;
  /** The radius of her flames. At 0 they are out, and so are her eyes. */
  power?: number;
  gape?: number;
  over?: Cel;
}

const GROUND = 34;
const VELVET: Ramp = [ARCANE[0], ARCANE[0], ARCANE[1], ARCANE[2], ARCANE[3]];

/** Cloth that hangs in folds from the waist, and ends in rags. */
function gown(length: number, phase: number, trail: number): Cel {
  return Cel.painted(
    [
      [-36, -2],
      [36, length + 6],
    ],
    (x, y) => {
      const down = Math.max(0, y + 2) / (length + 2);
      const sway = (wave(phase - down * 0.7) * 1.8 - trail) * down ** 1.5;
      const side = (x - sway) / (4.5 + 16.5 * down ** 0.62);
      const fold = (side * 3.2 + 8.5) % 1;
      const toHem = length + 4 - side * side * 6 - Math.abs(fold - 0.5) * 11 + wave(phase + side * 0.8) * 1.5 - y;
      if (Math.abs(side) > 1 || toHem < 0) return undefined;
      if (toHem < 5.5) return SOUL[toHem < 1.5 ? 4 : toHem < 3.2 ? 3 : toHem < 4.5 ? 2 : 1];
      const fromTrim = (Math.abs(side - 0.1) - 0.3 * down ** 0.4) * (4.5 + 16.5 * down ** 0.62);
      if (fromTrim < -0.6) return BLOOD[fromTrim > -1.8 && side < 0.1 ? 0 : fold > 0.3 && fold < 0.62 ? 2 : 1];
      if (fromTrim < 1) return GOLD[side < 0.1 ? (y % 5 === 0 ? 4 : 3) : 2];
      const light =
        (fold < 0.18 ? -1 : fold < 0.5 ? 1 : 0) + (side < -0.2 ? 0.6 : side > 0.7 ? -0.6 : 0) - (down > 0.72 ? 0.6 : 0);
      return ARCANE[light > 1.2 ? 3 : light > 0.3 ? 2 : light > -0.7 ? 1 : 0];
    },
  );
}

function collar(): Cel {
  const cel = new Cel();
  for (const side of [-1, 1]) {
    const ribs = (
      [
        [9, -41],
        [16, -36],
        [19, -27],
        [12, -18],
      ] as const
    ).map(([x, y]): Point => [x * side, y]);
    const root: Point = [side * 2, -17];
    for (const [index, tip] of ribs.entries()) {
      const next = ribs[index + 1];
      if (!next) break;
      const hem = curve(tip, between(between(tip, next, 0.5), root, 0.16), next);
      cel
        .add(polygon((x, y) => BLOOD[Math.hypot(x, y + 25) < 11.5 ? 1 : side < 0 ? 3 : 2], root, ...hem))
        .line(root, tip, GOLD[side < 0 ? 3 : 2])
        .dot(tip, GOLD[4]);
    }
  }
  return cel;
}

function sleeve(shoulder: Point, hand: Point, phase: number, trail: number): Cel {
  const elbow = plus(between(shoulder, hand, 0.45), [0, 4]);
  const cuff = between(elbow, hand, 0.75);
  const tip = plus(between(elbow, cuff, 0.7), [wave(phase - 0.2) * 1.5 - trail * 0.6, 17]);
  const drop = plate(
    VELVET,
    2,
    plus(elbow, [-Math.sign(hand[0]) * 3, 0]),
    plus(cuff, [0, -3]),
    plus(cuff, [Math.sign(hand[0]) * 2, 6]),
    tip,
  );
  return drop
    .add(tube(plain(ARCANE, -0.15), [...shoulder, 2.6], [...elbow, 2.6], [...cuff, 3.2]))
    .add(stroke(GOLD[3], plus(cuff, [Math.sign(hand[0]) * 2, -2]), plus(cuff, [Math.sign(hand[0]) * 2, 6]), tip));
}

function hair(phase: number, trail: number): Cel {
  const lock = (side: number, lag: number, length: number): Cel => {
    const blown = (share: number): number =>
      side * (6 + share * 4) + (wave(phase - share * 0.6 + lag) * 1.3 - trail * 0.6) * share;
    return tube(
      plain(LINEN, 0.1),
      [side * 5.5, 1, 2.6],
      [blown(0.4), length * 0.45, 2.3],
      [blown(0.6), length * 0.75, 1.8],
      [blown(1), length, 0.6],
    );
  };
  return lock(1, 0.3, 17)
    .tinted(darker)
    .add(lock(-1, 0, 20));
}

function staff(power: number, phase: number): Cel {
  const shaft = new Cel().line([0, -20], [0, 26], IRON[3]).line([-1, -20], [-1, 23], IRON[4]);
  for (const y of [-14, -6, 6, 20]) shaft.line([-1, y], [0, y], GOLD[3]);
  return shaft.add(
    power > 0 && flame(SOUL, Math.min(4.4, power + 0.6), 6 + power * 2, phase).at([0, -25]),
    STAFF_HEAD.at([0, -19]),
  );
}

function draw(pose: Pose): Cel {
  const {
    at = [0, 0],
    nod = [0, 0],
    phase = 0,
    trail = 0,
    hand = [-23, -13],
    staffHand = [24, -9],
    power = 3,
    gape = 0,
  } = pose;
  const brow = plus([1, -33], nod);
  const skull = new Cel().add(
    JAW.at([0, 11 + gape]),
    gape > 0 && polygon(SOUL[3], [-2, 11], [5, 11], [4, 12 + gape], [-1, 12 + gape]),
    power > 0 ? FACE : DARK_FACE,
  );
  return new Cel()
    .stack(
      collar(),
      gown(Math.min(28, GROUND - 4 - at[1]), phase, trail),
      sleeve([9, -14], staffHand, phase + 0.3, trail),
      sleeve([-9, -14], hand, phase, trail),
    )
    .stack(hair(phase, trail).at(brow), BODICE.at([1, -18]), skull.at(brow), CROWN.at(plus(brow, [-1, -1])))
    .stack(
      staff(power, phase)
        .turned(pose.staffAngle ?? 0)
        .at(staffHand),
      FIST.at(staffHand),
      OPEN_HAND.at(hand),
    )
    .stack(
      power > 0 && flame(SOUL, power + 0.4, 4 + power * 2.5, phase + 0.5).at(plus(hand, [0, -8 - Math.round(power)])),
    )
    .add(pose.over)
    .at(at);
}

function summon(stage: number): Pose {
  const share = [0.3, 0.7, 1, 1, 1, 0.5][stage] ?? 0;
  const staffHand: Point = [24 + Math.round(share * 3), -9 - Math.round(share * 5)];
  const halo = sparks(SOUL, 26 + stage * 4, 14, stage * 9).at([0, -6]);
  return {
    at: [0, -Math.round(share * 3)],
    phase: stage / 4,
    hand: [-23 - Math.round(share * 4), -13 - Math.round(share * 11)],
    staffHand,
    power: 3 + share * 1.6,
    gape: Math.round(share * 3),
    over:
      stage > 1 && stage < 5
        ? halo.add(glint(SOUL, 4 + stage * 2).at(plus(staffHand, [0, -26])), glint(SOUL, stage + 2).at([0, -12]))
        : undefined,
  };
}

function strike(staffAngle: number, staffHand: Point, pose: Pose): Pose {
  return { staffAngle, staffHand, hand: [-21, -7], gape: 2, trail: 6, nod: [1, 0], ...pose };
}

/** Her empty gown, with what she wore on it. `share` is how far it has sunk. */
function remains(share: number): Cel {
  const height = Math.round(22 - share * 12);
  const rest = GROUND - height - 3;
  return new Cel()
    .stack(
      gown(height, 0, 0)
        .tinted((colour) => (SOUL.includes(colour) ? DUSK[1] : colour))
        .at([0, rest]),
      BODICE.turned(share < 1 ? -20 : -90).at(share < 1 ? [-2, rest - 13] : [-17, rest + 5]),
    )
    .stack(
      staff(0, 0)
        .turned(share < 1 ? 45 : 90)
        .at(share < 1 ? [20, 14] : [12, GROUND + 3]),
    )
    .stack(
      DARK_FACE.at([5, Math.round(rest - 26 + share * 24)]),
      share < 1 ? CROWN.at([3, rest - 32 + Math.round(share * 20)]) : CROWN.turned(22).at([20, GROUND - 4]),
    );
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
      idle: clip(draw, 140, cycle(6, float)),
      move: clip(
        draw,
        100,
        cycle(6, (phase) => ({ ...float(phase), trail: 8, nod: [1, 0], hand: [-22, -9], staffAngle: 7 })),
      ),
      attack: clip(
        draw,
        [100, 50, 70, 80, 80],
        [
          strike(-18, [22, -15], { at: [-3, -3], trail: -3, nod: [-1, 0], power: 4 }),
          strike(45, [22, -10], { at: [2, -2], phase: 0.2, over: smear(SOUL, 46, 12, 10, 64).at([4, -4]) }),
          strike(90, [15, -2], { at: [3, 0], phase: 0.4, over: smear(SOUL, 47, 9, 45, 112).at([4, -4]) }),
          strike(70, [17, -3], { at: [2, 0], phase: 0.6, trail: 3 }),
          strike(22, [22, -7], { at: [1, -1], phase: 0.8, trail: 1, gape: 0 }),
        ],
      ),
      cast: clip(
        draw,
        115,
        cycle(6, (_, stage) => summon(stage)),
      ),
      hurt: clip(draw, 110, [
        { at: [-3, -2], nod: [-2, 0], trail: -5, gape: 3, power: 2, staffAngle: -10 },
        { at: [-1, -1], nod: [0, 1], trail: -2, gape: 1 },
      ]),
      stunned: clip(
        draw,
        200,
        cycle(4, (phase) => ({
          ...SLUMPED,
          phase,
          nod: [1 + Math.round(wave(phase)), 3 + Math.round(wave(phase + 0.25) * 0.6)],
        })),
      ),
      die: {
        cels: [
          draw({ ...summon(1), gape: 4, over: wail(16) }),
          draw({ ...summon(2), gape: 4, power: 0, over: wail(34) }),
          draw(SLUMPED),
          ...[0.3, 0.75, 1].map(remains),
        ],
        durationMs: [160, 240, 160, 110, 110, 600],
      },
    },
  };
}
