import { distance, type Point } from "../../motion/index.ts";
import type { Actor, Enemy, Ship } from "../bodies.ts";
import type { Selector } from "../definitions/combat.ts";
import type { Side } from "../mechanics/fight.ts";
import { sample } from "../random.ts";
import type { World } from "../world.ts";

/** Includes the dead and the absent. */
export function bodiesOf(world: World, side: Side): readonly Actor[] {
  return side === "party" ? world.ships : world.enemies;
}

export function opposing(side: Side): Side {
  return side === "party" ? "hostile" : "party";
}

export function livingBodies(world: World, side: Side): Actor[] {
  return bodiesOf(world, side).filter((body) => body.alive);
}

/** The ship an enemy goes for: the nearest of those that taunt it or, failing that, of all. */
export function chosenTarget(world: World, enemy: Enemy): Ship | undefined {
  let best: Ship | undefined;
  let bestRank = Number.POSITIVE_INFINITY;
  for (const ship of world.ships) {
    if (!ship.alive) continue;
    const shipRank = rank(enemy, ship);
    if (shipRank >= bestRank) continue;
    best = ship;
    bestRank = shipRank;
  }
  return best;
}

/** Up to `count` of the caster's opponents. A role that nobody has falls back to a random pick. */
export function selectTargets(world: World, caster: Actor, selector: Selector, count: number): Actor[] {
  if (selector === "self") return [caster];
  const opponents = livingBodies(world, opposing(caster.side));
  if (selector === "everyone") return opponents;
  if (selector === "nearest") return opponents.sort((a, b) => rank(caster, a) - rank(caster, b)).slice(0, count);
  if (selector === "farthest") return opponents.sort(farthestFrom(caster)).slice(0, count);
  const inRole = selector === "random" ? [] : opponents.filter((body) => body.group === selector.role);
  return sample(world.random.mechanics, inRole.length > 0 ? inRole : opponents, count);
}

/** More than any distance in the world, so that a taunt always wins. */
const TAUNT_LEAD = 100_000;

function rank(seeker: Actor, candidate: Actor): number {
  return distance(seeker, candidate) - (taunts(candidate, seeker) ? TAUNT_LEAD : 0);
}

/** A taunt on a ship draws every enemy to it. A taunt on an enemy draws that one to the ship that put it there. */
function taunts(ship: Actor, enemy: Actor): boolean {
  if (ship.side !== "party") return false;
  for (const status of ship.statuses) if (status.kind.taunt) return true;
  for (const status of enemy.statuses) if (status.kind.taunt && status.source.body === ship) return true;
  return false;
}

function farthestFrom(point: Point): (a: Point, b: Point) => number {
  return (a, b) => distance(point, b) - distance(point, a);
}
