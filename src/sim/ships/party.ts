import type { Point } from "../../motion/index.ts";
import type { Ship } from "../bodies.ts";
import type { Scaled } from "../definitions/combat.ts";
import { countForParty } from "../definitions/content.ts";
import type { World } from "../world.ts";

export function presentShips(world: World): Ship[] {
  return world.ships.filter((ship) => ship.present);
}

/** A count for the ships that are here now: four towers are no use once three players have gone. */
export function headCount(world: World, figure: Scaled): number {
  return countForParty(figure, figure.perPlayer === 0 ? 1 : presentShips(world).length);
}

/** The centroid of the ships that are present, or the middle of the arena when none is. */
export function partyCentre(world: World): Point {
  const ships = presentShips(world);
  if (ships.length === 0) return { x: world.bounds.x, y: world.bounds.y };
  return {
    x: ships.reduce((sum, ship) => sum + ship.x, 0) / ships.length,
    y: ships.reduce((sum, ship) => sum + ship.y, 0) / ships.length,
  };
}

/** Sets a ship down at rest. */
export function putShip(world: World, ship: Ship, at: Point): void {
  world.physics.teleport(ship, at);
  Object.assign(ship, { fromX: at.x, fromY: at.y, vx: 0, vy: 0, dashEndTick: 0, driveEndTick: 0 });
}
