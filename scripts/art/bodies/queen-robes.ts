import { ARCANE, BLOOD, GOLD, type Ramp, SOUL } from "../palette.ts";
import { Cel } from "./cel.ts";
import { MIST } from "./inks.ts";
import { between, type Point, plus, wave } from "./point.ts";
import { curve, type Knot, plain, plate, polygon, stroke, tube } from "./shapes.ts";

const PALE: Ramp = [MIST[1], MIST[2], MIST[3], MIST[4], SOUL[4]];
const VELVET: Ramp = [ARCANE[0], ARCANE[0], ARCANE[1], ARCANE[2], ARCANE[3]];

/** Cloth that hangs in folds from the waist, and ends in rags. */
export function gown(length: number, phase: number, trail: number): Cel {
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

export function collar(): Cel {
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

export function sleeve(shoulder: Point, hand: Point, phase: number, trail: number): Cel {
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

/** Its pivot is the brow. */
export function hair(phase: number, trail: number): Cel {
  const lock = (side: number, reach: number, length: number): Cel => {
    const knot = (share: number, radius: number): Knot => [
      side * (5.5 + share * reach) + (wave(phase - share * 0.9 + reach / 9) * 1.6 - trail * 0.6) * share,
      1 + length * share,
      radius,
    ];
    return tube(
      plain(PALE, side < 0 ? 0.15 : -0.05),
      knot(0, 2.4),
      knot(0.3, 2.3),
      knot(0.55, 2.2),
      knot(0.8, 1.5),
      knot(1, 0.5),
    );
  };
  return new Cel().drape(lock(1, 4, 15), lock(-1, 5, 15));
}

/** The lining of a cloak that spreads behind her like a moth's wings. */
export function mantle(length: number, phase: number, trail: number): Cel {
  return Cel.painted(
    [
      [-46, -17],
      [46, length + 6],
    ],
    (x, y) => {
      const down = (y + 17) / (length + 17);
      const side = (x - (wave(phase - down * 0.8 - 0.2) * 2 - trail * 1.2) * down ** 2) / (10 + 23 * down ** 0.75);
      const fold = (Math.abs(side) * 4 + 0.5) % 1;
      const toHem =
        length - side * side * 7 - Math.sin(((fold + 0.5) % 1) * Math.PI) * 6 + wave(phase + side) * 1.5 - y;
      if (Math.abs(side) > 1 || toHem < 0) return undefined;
      if (Math.abs(side) > 0.95 || toHem < 1.3) return GOLD[side < 0 ? 3 : 2];
      return BLOOD[down < 0.36 || Math.abs(side) < 0.6 ? 0 : fold > 0.3 && fold < 0.7 && down > 0.5 ? 2 : 1];
    },
  );
}
