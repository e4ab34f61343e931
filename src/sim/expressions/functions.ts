import {
  angleTo,
  clamp,
  cos,
  distance,
  exp,
  lineBetween,
  log,
  type Point,
  pointAt,
  sin,
  turnBetween,
} from "../../motion/index.ts";
import { arenaPositions } from "../arena/placement.ts";
import { areaOf } from "../attacks/zone-areas.ts";
import type { Actor } from "../bodies.ts";
import { MAX_LIST_LENGTH } from "../limits.ts";
import { isDoorOpen } from "../maps/doors.ts";
import { sample } from "../random.ts";
import { type Area, areaContains, tame, type Value, type ValueType } from "../script/values.ts";
import { sees } from "../terrain.ts";
import type { World } from "../world.ts";
import { toDegrees, toRadians } from "./degrees.ts";
import { centreOf } from "./names.ts";
import { bodiesIn } from "./pools.ts";

/** `list` is any list, and `item` one of its items. The two that end in `of it` are worked out for each item. */
export type ArgumentType = ValueType | "list" | "item" | "flag of it" | "number of it" | "ability" | "type" | "door";

export interface Builtin {
  readonly takes: readonly ArgumentType[];
  /** How many of the last may be left out. */
  readonly optional?: number;
  readonly gives: ValueType | "list" | "item";
  /** It draws a random number, so a guard may not use it. */
  readonly isRandom?: boolean;
  /** A body or a point that is not there never reaches it: the result is then `otherwise`, or empty. */
  run(world: World, ...args: never[]): Value;
  readonly otherwise?: Value;
}

type Items = readonly Value[];
type OfItem<T> = (item: Value) => T;

/** Further than any two places are apart, so that what is not there is never near. */
const FAR = 1e6;

const ofNumber = (run: (value: number) => number): Builtin => ({
  takes: ["number"],
  gives: "number",
  run: (_, value: number) => run(value),
});

function area(shape: Area["shape"], { x, y }: Point, reach: number, span = 0, angle = 0): Area {
  return { shape, x, y, reach, span, angle };
}

/** Whether `point` is within an arc around a bearing from the body. */
function isWithin(body: Actor, bearing: number, point: Point, arc = 180): boolean {
  return Math.abs(turnBetween(bearing, angleTo(body, point))) <= toRadians(arc) / 2;
}

/** A whole exponent is multiplied out, so that `pow(2, 3)` is exactly 8. */
function power(base: number, exponent: number): number {
  if (!Number.isInteger(exponent)) return exp(exponent * log(base));
  if (exponent < 0) return base === 0 ? 0 : 1 / power(base, -exponent);
  return exponent === 0 ? 1 : (exponent % 2 === 1 ? base : 1) * power(base * base, Math.floor(exponent / 2));
}

export function sortedBy<T>(items: readonly T[], rank: (item: T) => number): T[] {
  const ranked = items.map((item) => ({ item, rank: rank(item) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}

export const FUNCTIONS: Readonly<Record<string, Builtin>> = {
  abs: ofNumber(Math.abs),
  floor: ofNumber(Math.floor),
  ceil: ofNumber(Math.ceil),
  round: ofNumber(Math.round),
  sqrt: ofNumber(Math.sqrt),
  sin: ofNumber((degrees) => sin(toRadians(degrees))),
  cos: ofNumber((degrees) => cos(toRadians(degrees))),
  pow: { takes: ["number", "number"], gives: "number", run: (_, base: number, times: number) => power(base, times) },
  min: { takes: ["number", "number"], gives: "number", run: (_, a: number, b: number) => Math.min(a, b) },
  max: { takes: ["number", "number"], gives: "number", run: (_, a: number, b: number) => Math.max(a, b) },
  clamp: {
    takes: ["number", "number", "number"],
    gives: "number",
    run: (_, value: number, min: number, max: number) => clamp(value, min, max),
  },
  random: {
    takes: ["number", "number"],
    optional: 2,
    gives: "number",
    isRandom: true,
    run: (world, first: number = 1, second: number = 0) => second + (first - second) * world.random.mechanics(),
  },

  distance: {
    takes: ["point", "point"],
    gives: "number",
    otherwise: FAR,
    run: (_, a: Point, b: Point) => distance(a, b),
  },
  angleTo: { takes: ["point", "point"], gives: "number", run: (_, a: Point, b: Point) => toDegrees(angleTo(a, b)) },
  inFront: {
    takes: ["point", "body", "number"],
    optional: 1,
    gives: "flag",
    run: (_, point: Point, body: Actor, arc?: number) => isWithin(body, body.facing, point, arc),
  },
  behind: {
    takes: ["point", "body", "number"],
    optional: 1,
    gives: "flag",
    run: (_, point: Point, body: Actor, arc?: number) => isWithin(body, body.facing + Math.PI, point, arc),
  },
  sees: {
    takes: ["point", "point"],
    gives: "flag",
    run: (world, from: Point, to: Point) => sees(world, from, to),
  },
  inside: {
    takes: ["point", "areas"],
    gives: "flag",
    run: (_, point: Point, areas: readonly Area[]) => areas.some((one) => areaContains(one, point)),
  },
  isOpen: { takes: ["door"], gives: "flag", run: (world, door: string) => isDoorOpen(world, door) },

  point: {
    takes: ["number", "number"],
    gives: "point",
    run: (world, x: number, y: number) => ({ x: centreOf(world).x + x, y: centreOf(world).y + y }),
  },
  pointAt: {
    takes: ["point", "number", "number"],
    gives: "point",
    run: (_, from: Point, angle: number, reach: number) => pointAt(from, toRadians(angle), reach),
  },
  randomPoint: {
    takes: ["number"],
    optional: 1,
    gives: "point",
    isRandom: true,
    run: (world, margin?: number) => arenaPositions(world).randomPoint(margin),
  },
  around: {
    takes: ["point", "number", "number", "number"],
    optional: 1,
    gives: "points",
    run(_, centre: Point, count: number, radius: number, angle: number = 0) {
      const length = clamp(Math.floor(count), 0, MAX_LIST_LENGTH);
      return Array.from({ length }, (_, index) => pointAt(centre, toRadians(angle + (360 * index) / length), radius));
    },
  },
  middle: {
    takes: ["points"],
    gives: "point",
    run(_, points: readonly Point[]) {
      const mean = (axis: keyof Point): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
      return points.length > 0 ? { x: mean("x"), y: mean("y") } : undefined;
    },
  },

  circle: {
    takes: ["point", "number"],
    gives: "area",
    run: (_, at: Point, radius: number) => area("circle", at, radius),
  },
  cone: {
    takes: ["point", "number", "number", "number"],
    gives: "area",
    run: (_, at: Point, angle: number, arc: number, radius: number) =>
      area("cone", at, radius, toRadians(arc), toRadians(angle)),
  },
  line: {
    takes: ["point", "point", "number"],
    gives: "area",
    run: (_, from: Point, to: Point, width: number) => lineBetween(from, to, width),
  },
  zones: {
    takes: ["ability"],
    gives: "areas",
    run(world, ability: string) {
      world.script.steps += world.zones.length / 10;
      return world.zones
        .filter(({ source, isWithdrawn }) => source.ability === ability && !isWithdrawn)
        .map((zone) => areaOf(world, zone));
    },
  },

  all: {
    takes: ["type"],
    gives: "bodies",
    run: (world, type: string) => bodiesIn(world, "bodies", "neutral").filter(({ kind }) => kind.id === type),
  },
  count: {
    takes: ["list", "flag of it"],
    optional: 1,
    gives: "number",
    run: (_, items: Items, holds?: OfItem<boolean>) => (holds ? items.filter(holds) : items).length,
  },
  filter: {
    takes: ["list", "flag of it"],
    gives: "list",
    run: (_, items: Items, holds: OfItem<boolean>) => items.filter(holds) as Value,
  },
  sum: {
    takes: ["list", "number of it"],
    gives: "number",
    run: (_, items: Items, figure: OfItem<number>) => items.reduce((sum: number, item) => tame(sum + figure(item)), 0),
  },
  highest: {
    takes: ["list", "number of it"],
    gives: "number",
    run: (_, items: Items, figure: OfItem<number>) => (items.length > 0 ? Math.max(...items.map(figure)) : 0),
  },
  lowest: {
    takes: ["list", "number of it"],
    gives: "number",
    run: (_, items: Items, figure: OfItem<number>) => (items.length > 0 ? Math.min(...items.map(figure)) : 0),
  },
  sorted: {
    takes: ["list", "number of it"],
    gives: "list",
    run: (_, items: Items, rank: OfItem<number>) => sortedBy(items, rank) as Value,
  },
  first: {
    takes: ["list", "number"],
    gives: "list",
    run: (_, items: Items, count: number) => items.slice(0, Math.max(0, count)) as Value,
  },
  indexOf: {
    takes: ["list", "item"],
    gives: "number",
    otherwise: -1,
    run: (_, items: Items, item: Value) => items.findIndex((other) => isSame(other, item)),
  },
  includes: {
    takes: ["list", "item"],
    gives: "flag",
    run: (_, items: Items, item: Value) => items.some((other) => isSame(other, item)),
  },
  shuffle: {
    takes: ["list"],
    gives: "list",
    isRandom: true,
    run: (world, items: Items) => sample(world.random.mechanics, items, items.length) as Value,
  },
  pick: {
    takes: ["list"],
    gives: "item",
    isRandom: true,
    run: (world, items: Items) => sample(world.random.mechanics, items, 1)[0],
  },
};

/** Bodies are the same body, and points the same place. */
export function isSame(a: Value, b: Value): boolean {
  if (a === b || typeof a !== "object" || typeof b !== "object" || "id" in a || "id" in b) return a === b;
  const [p, q] = [a as Area, b as Area];
  return p.x === q.x && p.y === q.y && p.zoneId === q.zoneId;
}
