import { distance, isDashing, magnitude, type Point } from "../../motion/index.ts";
import { type Actor, latest } from "../bodies.ts";
import type { Selector } from "../definitions/combat.ts";
import { isBehindWall } from "../maps/active-map.ts";
import type { Side } from "../mechanics/fight.ts";
import { sample } from "../random.ts";
import type { World } from "../world.ts";
import { isCounted, opponentsOf } from "./sides.ts";

/** Those whom a side's bodies fight. */
export function foesOf(world: World, side: Side): Actor[] {
  return opponentsOf(world, side).filter((body) => isFoe(side, body));
}

/** A dashing ship passes through bullets, beams and enemies. */
export function isHittable(body: Actor, tick: number): boolean {
  return body.alive && !body.untargetable && !(body.isShip && isDashing(body, tick + body.dashDelayTicks));
}

/** Whom a body goes for: the nearest that taunts it, else the one that its script chose, else the nearest foe in sight. */
export function chosenTarget(world: World, seeker: Actor): Actor | undefined {
  const wanted = wantedBy(seeker);
  let best = wanted;
  let bestRank = wanted ? rank(seeker, wanted, wanted) : Number.POSITIVE_INFINITY;
  for (const body of opponentsOf(world, seeker.side)) {
    if (!isFoe(seeker.side, body) && !isDecoy(body, seeker)) continue;
    let bodyRank = rank(seeker, body, wanted);
    if (bodyRank >= bestRank) continue;
    bodyRank += lagOf(world, seeker, body);
    if (bodyRank >= bestRank) continue;
    best = body;
    bestRank = bodyRank;
  }
  return best;
}

/** Up to `count` of the caster's foes. A role that nobody has falls back to a random pick. */
export function selectTargets(world: World, caster: Actor, selector: Selector, count: number): Actor[] {
  if (selector === "self") return [caster];
  const foes = foesOf(world, caster.side);
  world.script.steps += foes.length / 4;
  if (selector === "everyone") return foes;
  if (selector === "farthest") return foes.sort(farthestFrom(caster)).slice(0, count);
  if (selector === "nearest") {
    const wanted = wantedBy(caster);
    if (world.mixedSides) foes.push(...opponentsOf(world, caster.side).filter((body) => isDecoy(body, caster)));
    if (wanted && !foes.includes(wanted)) foes.push(wanted);
    const ranked = foes.map((body) => ({ body, rank: rank(caster, body, wanted) + lagOf(world, caster, body) }));
    return ranked
      .sort((a, b) => a.rank - b.rank)
      .slice(0, count)
      .map(({ body }) => body);
  }
  const inRole = selector === "random" ? [] : foes.filter((body) => body.group === selector.role);
  return sample(world.random.mechanics, inRole.length > 0 ? inRole : foes, count);
}

function isFoe(side: Side, body: Actor): boolean {
  return body.alive && !body.untargetable && isCounted(body) && (side !== "neutral" || body.side === "party");
}

/** Enemies pass over an ally that is no ship, unless it taunts them. */
function isDecoy(body: Actor, seeker: Actor): boolean {
  return !body.isShip && body.alive && !body.untargetable && taunts(body, seeker);
}

function wantedBy(seeker: Actor): Actor | undefined {
  const wanted = latest(seeker.orderedTarget)?.alive ? latest(seeker.orderedTarget) : latest(seeker.selectedTarget);
  return wanted?.alive ? wanted : undefined;
}

/** More than any distance in the world, so that a script's choice beats the nearest, and a taunt beats both. */
const SCRIPT_LEAD = 100_000;
const TAUNT_LEAD = 3 * SCRIPT_LEAD;
/** More than any distance too, and less than either lead. */
const HIDDEN_LAG = 30_000;

function lagOf(world: World, seeker: Actor, candidate: Actor): number {
  return isBehindWall(world, seeker, candidate) ? HIDDEN_LAG : 0;
}

function rank(seeker: Actor, candidate: Actor, wanted: Actor | undefined): number {
  const lead = taunts(candidate, seeker) ? TAUNT_LEAD : wanted === candidate ? SCRIPT_LEAD : 0;
  return magnitude(candidate.x - seeker.x, candidate.y - seeker.y) - lead;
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
