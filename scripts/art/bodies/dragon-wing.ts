import { BONE } from "../palette.ts";
import type { Cel } from "./cel.ts";
import { SCALE, WING } from "./inks.ts";
import { between, type Point, plus, turn } from "./point.ts";
import { curve, plain, polygon, stroke, tube } from "./shapes.ts";

/** Joints, from the shoulder. The last tip is where the wing meets the flank. */
export interface Wing {
  elbow: Point;
  wrist: Point;
  tips: readonly Point[];
}

export const SPREAD: Wing = {
  elbow: [-17, -18],
  wrist: [-10, -50],
  tips: [
    [-70, -56],
    [-70, -27],
    [-51, -8],
    [-21, 3],
  ],
};
export const RAISED: Wing = {
  elbow: [-13, -21],
  wrist: [-6, -51],
  tips: [
    [-58, -63],
    [-68, -39],
    [-53, -16],
    [-21, 3],
  ],
};
export const LEVEL: Wing = {
  elbow: [-15, -8],
  wrist: [-29, -25],
  tips: [
    [-80, -10],
    [-67, 5],
    [-46, 10],
    [-21, 4],
  ],
};
export const LOWERED: Wing = {
  elbow: [-16, -5],
  wrist: [-35, -4],
  tips: [
    [-70, 38],
    [-48, 38],
    [-30, 29],
    [-12, 10],
  ],
};
export const SLACK: Wing = {
  elbow: [-10, -7],
  wrist: [-24, -14],
  tips: [
    [-68, 18],
    [-50, 23],
    [-31, 22],
    [-10, 12],
  ],
};

export function blend(from: Wing, to: Wing, share: number): Wing {
  return {
    elbow: between(from.elbow, to.elbow, share),
    wrist: between(from.wrist, to.wrist, share),
    tips: from.tips.map((tip, index) => between(tip, to.tips[index] ?? tip, share)),
  };
}

/** A wing that reaches west, or east with a negative `span`. */
export function dragonWing(wing: Wing, span: number): Cel {
  const scaled = ([x, y]: Point): Point => [x * span, y];
  const [elbow, wrist, tips] = [scaled(wing.elbow), scaled(wing.wrist), wing.tips.map(scaled)];
  const knuckle = (tip: Point): Point =>
    plus(
      between(wrist, tip, 0.5),
      between([0, 0], turn([tip[0] - wrist[0], tip[1] - wrist[1]], 90 * Math.sign(span)), 0.11),
    );
  const cel = polygon(
    WING[1],
    [0, 0],
    elbow,
    wrist,
    knuckle(tips.at(-1) ?? wrist),
    tips.at(-1) ?? wrist,
    scaled([-11, -1]),
  );
  for (const [index, tip] of tips.entries()) {
    const next = tips[index + 1];
    if (!next) break;
    const hollow = between(between(tip, next, 0.5), wrist, 0.2);
    const hem = curve(tip, hollow, next);
    const finger = curve(wrist, knuckle(tip), tip);
    const paint = (x: number, y: number): number => {
      const distance = (points: readonly Point[]): number =>
        Math.min(...points.map(([toX, toY]) => Math.hypot(toX - x, toY - y)));
      const [fromHem, fromFinger] = [distance(hem), distance(finger)];
      const glow = fromFinger * 1.1 - fromHem * 0.33;
      return WING[fromFinger < 3.2 || glow < -1 ? 1 : glow < 6 ? 2 : fromHem < 1.6 && span > 0 ? 4 : 3];
    };
    const panel = polygon(paint, ...finger, ...hem, ...curve(next, knuckle(next), wrist));
    const rent = between(hollow, wrist, 0.2);
    const tear = polygon(0, between(hollow, tip, 0.2), rent, between(hollow, next, 0.14), between(hollow, wrist, -0.1));
    panel.mark(stroke(WING[2], rent, between(hollow, wrist, 0.5)));
    cel.add(panel.tinted((colour, x, y) => (index !== 1 || tear.colourAt(x, y) === undefined) && colour));
  }
  for (const tip of tips.slice(0, -1).reverse()) {
    const bone = tube(plain(SCALE, 0.1), [...wrist, 2.2], [...knuckle(tip), 1.6], [...tip, 0.8]);
    cel.add(
      bone
        .at([0, 1])
        .tinted(() => SCALE[0])
        .within(cel),
      bone,
      tube(plain(BONE, 0.3), [...tip, 1.1], [...between(knuckle(tip), tip, 1.13), 0.5]),
    );
  }
  const thumb = tube(
    plain(BONE, 0.2),
    [...wrist, 2.4],
    [...plus(wrist, scaled([3, -5])), 1.6],
    [...plus(wrist, scaled([8, -7])), 0.5],
  );
  return cel
    .add(thumb)
    .drape(
      tube(plain(SCALE, 0.14), [0, 1, 4.5], [...between([0, 0], elbow, 0.4), 4.8], [...elbow, 3]).add(
        tube(
          plain(SCALE),
          [...elbow, 3.4],
          [...plus(between(elbow, wrist, 0.55), scaled([2, 0])), 2.3],
          [...wrist, 3.2],
        ),
      ),
    );
}
