import { type GameMap, indexMap, type Layout } from "../../map/index.ts";
import { type Door, isOpenAt, type Point } from "../../motion/index.ts";
import type { BossArena, Footprint } from "../arena/boss-arena.ts";
import type { Actor } from "../bodies.ts";
import type { World } from "../world.ts";

/** The map that the party is in. */
export interface ActiveMap {
  readonly kind: GameMap;
  readonly doors: Door[];
  /** With its doors as they are at this tick. */
  layout: Layout;
  /** The doors that the boss's fight has closed. */
  sealed: readonly number[];
  /** Where the party came in: to the boss's room, or else to the map. */
  entry: Point;
  /** The box round the boss's room, or else round all of the floor. */
  readonly footprint: Footprint;
  readonly positions: BossArena;
  /** How many searches for a path there have been in a tick. */
  readonly searches: { tick: number; count: number };
}

export function layoutAt({ kind, doors }: Pick<ActiveMap, "kind" | "doors">, tick: number): Layout {
  return indexMap(kind).layout((door) => isOpenAt(doors[door] as Door, tick));
}

/** Whether it passes over low walls. */
export function flies(body: Actor): boolean {
  return !body.isShip && body.kind.weight === "ghost";
}

export function isBehindWall({ map }: World, from: Point, to: Point): boolean {
  return map?.layout.walls.blocksSight(from, to) === true;
}

/** Where a body would end that went straight for a point. */
export function beforeWall({ map }: World, body: Actor, to: Point): Point {
  return map?.layout.walls.stop(body, to, body.radius, flies(body)) ?? to;
}
