import type { Colour, Ramp } from "../palette.ts";
import { Cel, type Paint } from "./cel.ts";
import type { Point } from "./point.ts";

/** A place on a tube's spine, and its radius there. */
export type Knot = readonly [x: number, y: number, radius: number];

export interface Surface {
  x: number;
  y: number;
  /** How much it faces the light, from -1 to 1. */
  light: number;
  /** Pixels from the tube's start. */
  along: number;
  /** From -1 on the left of the tube's way to 1 on its right. */
  across: number;
  radius: number;
}
export type Skin = (surface: Surface) => Colour | undefined | false;

export function toneOf(ramp: Ramp, light: number): Colour {
  return ramp[light > 0.95 ? 4 : light > 0.68 ? 3 : light > 0.15 ? 2 : 1];
}

export function plain(ramp: Ramp, brighter = 0): Skin {
  return ({ light }) => toneOf(ramp, light + brighter);
}

/** A smooth curve through the knots, in steps of under a pixel. */
export function spine(knots: readonly Knot[]): Knot[] {
  return knots.flatMap((from, index) => {
    const [before = from, to] = [knots[index - 1], knots[index + 1]];
    if (!to) return [from];
    const after = knots[index + 2] ?? to;
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) * 2);
    return Array.from({ length: steps }, (_, step): Knot => {
      const t = step / steps;
      const at = (axis: 0 | 1 | 2): number => {
        const [a, b, c, d] = [before[axis], from[axis], to[axis], after[axis]];
        return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
      };
      return [at(0), at(1), at(2)];
    });
  });
}

/** A round limb, horn or trunk, lit from the top left. With one knot, a ball. */
export function tube(skin: Skin, ...knots: readonly Knot[]): Cel {
  const [cel, heights, path] = [new Cel(), new Map<number, number>(), spine(knots)];
  let along = 0;
  for (const [index, [middleX, middleY, radius]] of path.entries()) {
    const [[lastX, lastY] = [middleX, middleY], [nextX, nextY] = [middleX, middleY]] = [
      path[index - 1],
      path[index + 1],
    ];
    const heading = Math.atan2(nextY - lastY, nextX - lastX);
    along += Math.hypot(middleX - lastX, middleY - lastY);
    for (let y = Math.ceil(middleY - radius); y <= middleY + radius; y++) {
      for (let x = Math.ceil(middleX - radius); x <= middleX + radius; x++) {
        const [right, down] = [(x - middleX) / radius, (y - middleY) / radius];
        const out = Math.sqrt(1 - right * right - down * down);
        if (!(out * radius > (heights.get(y * 1024 + x) ?? -1))) continue;
        heights.set(y * 1024 + x, out * radius);
        const across = down * Math.cos(heading) - right * Math.sin(heading);
        cel.dot([x, y], skin({ x, y, along, across, radius, light: -0.45 * right - 0.68 * down + 0.58 * out }));
      }
    }
  }
  return cel;
}

export function polygon(paint: Colour | Paint, ...corners: readonly Point[]): Cel {
  return Cel.painted(corners, (x, y) => {
    const crossings = corners.filter(([fromX, fromY], index) => {
      const [toX, toY] = corners.at(index - 1) ?? [fromX, fromY];
      return fromY > y !== toY > y && x < fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY);
    });
    return crossings.length % 2 === 1 && (typeof paint === "number" ? paint : paint(x, y));
  });
}

/** A flat piece, with light on its upper left edge and `depth` pixels of shade on the other. */
export function plate(ramp: Ramp, depth: number, ...corners: readonly Point[]): Cel {
  const mask = polygon(ramp[2], ...corners);
  const lacks = (x: number, y: number): boolean => mask.colourAt(x, y) === undefined;
  return mask.tinted((colour, x, y) => {
    if (lacks(x, y - 1) || (lacks(x - 1, y) && !lacks(x, y + 1))) return ramp[3];
    return lacks(x + depth, y) || lacks(x, y + depth) ? ramp[1] : colour;
  });
}

/** The points of a curve through some others. */
export function curve(...points: readonly Point[]): Point[] {
  return spine(points.map(([x, y]) => [x, y, 0])).map(([x, y]) => [x, y]);
}

/** A line along a curve, without doubled corners. */
export function stroke(colour: Colour, ...points: readonly Point[]): Cel {
  const cel = new Cel();
  let [last, next]: (Point | undefined)[] = [];
  for (const [x, y] of curve(...points)) {
    const point: Point = [Math.round(x), Math.round(y)];
    if (next && (!last || Math.max(Math.abs(point[0] - last[0]), Math.abs(point[1] - last[1])) > 1)) {
      cel.dot(next, colour);
      last = next;
    }
    next = point;
  }
  return next ? cel.dot(next, colour) : cel;
}
