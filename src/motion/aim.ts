import { type Bounds, nearestInside } from "./bounds.ts";
import type { Controls } from "./controls.ts";
import { distance, type Point, pointAt } from "./geometry.ts";

/** What a player aims an ability at. `downed` is a ship that is down. */
export const AIMS = ["direction", "point", "ally", "downed", "self"] as const;
/** One of `AIMS`: `direction`, `point`, `ally`, `downed` or `self`. */
export type Aim = (typeof AIMS)[number];

/** For controls that give no distance, and an ability that has no range. */
const USUAL_AIM_DISTANCE = 400;
/** An ally may have moved by this much since its healer saw it in range. */
const ALLY_SLACK = 60;

export function aimedPoint(
  ship: Point,
  { aim, aimDistance }: Readonly<Controls>,
  range: number,
  bounds: Bounds,
): Point {
  const wanted = aimDistance || (Number.isFinite(range) ? range : USUAL_AIM_DISTANCE);
  const { x, y } = pointAt(ship, aim, Math.min(wanted, range));
  return nearestInside(bounds, x, y, 0);
}

/** The one that the controls name or, if they name none of these, the one in range that is nearest to the aim. */
export function aimedAlly<T extends Point & { id: number }>(
  allies: readonly T[],
  ship: Point,
  controls: Readonly<Controls>,
  range: number,
  bounds: Bounds,
): T | undefined {
  const named = allies.find(({ id }) => id === controls.ally);
  if (named) return distance(ship, named) <= range + ALLY_SLACK ? named : undefined;
  const point = aimedPoint(ship, controls, range, bounds);
  return allies
    .filter((ally) => distance(ship, ally) <= range)
    .sort((a, b) => distance(point, a) - distance(point, b))[0];
}
