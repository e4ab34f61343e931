import {
  bulletPosition,
  distance,
  firstContact,
  flightOffset,
  isInside,
  isSpent,
  MISS,
  type Point,
} from "../../motion/index.ts";
import type { Actor } from "../bodies.ts";
import { figuresFor, landHit } from "../combat/damage.ts";
import { opponentsOf } from "../combat/sides.ts";
import { isHittable } from "../combat/targeting.ts";
import { isBehindWall } from "../maps/active-map.ts";
import { tell } from "../script/listeners.ts";
import { spendOnAttack } from "../script/state.ts";
import { damageTerrain } from "../terrain.ts";
import type { World } from "../world.ts";
import { scoutBounces } from "./bounces.ts";
import { steerHome } from "./homing.ts";
import { TargetBoxes } from "./target-boxes.ts";
import { cancelRebound, headingOf, RAY_SIZE, spend, startTriggers, terrainInTheWay, type Volley } from "./volleys.ts";

/** What each side's bullets can hit. Scratch space that every simulation shares, filled afresh for each use. */
const TARGETS = { party: new TargetBoxes(), hostile: new TargetBoxes(), neutral: new TargetBoxes() };

export function advanceVolleys(world: World): void {
  if (world.volleys.length === 0) return;
  TARGETS.hostile.fill(opponentsOf(world, "hostile"));
  TARGETS.party.fill(opponentsOf(world, "party"));
  TARGETS.neutral.fill(opponentsOf(world, "neutral"));
  // By index: a hit can run a hook that fires.
  for (let index = 0; index < world.volleys.length; index++) {
    const volley = world.volleys[index] as Volley;
    const { kind, bouncing } = volley;
    if (bouncing) scoutBounces(world, volley, bouncing);
    if (world.tick <= volley.startTick || world.tick > volley.endTick) continue;
    if (kind.triggers && !volley.carrier) startTriggers(world, volley);
    advanceVolley(world, volley, TARGETS[volley.source.side]);
    if (kind.homing && volley.liveCount > 0) steerHome(world, volley, kind.homing);
  }
}

function advanceVolley(world: World, volley: Volley, targets: TargetBoxes): void {
  const { rays, offset: before } = volley;
  const after = flightOffset(volley.kind, world.tick - volley.startTick);
  volley.offset = after;
  const reach = volley.kind.radius + distance(before, after);
  const { terrain, bounds } = world;
  const walls = world.map?.layout.walls;
  const { x: ahead, y: aside } = after;
  const hasTerrain = terrain.all.length > 0;
  const { x: wasAhead, y: wasAside } = before;
  const isSpecial = volley.bouncing !== undefined || volley.carrier !== undefined;
  for (let index = 0; index < volley.count; index++) {
    if (isSpent(volley.spent, index)) continue;
    const ray = index * RAY_SIZE;
    const cos = rays[ray + 2] as number;
    const sin = rays[ray + 3] as number;
    const x = (rays[ray] as number) + ahead * cos - aside * sin;
    const y = (rays[ray + 1] as number) + ahead * sin + aside * cos;
    const fromX = (rays[ray] as number) + wasAhead * cos - wasAside * sin;
    const fromY = (rays[ray + 1] as number) + wasAhead * sin + wasAside * cos;
    const wall = walls?.sweep(fromX, fromY, x, y, volley.kind.radius, true)?.contact ?? MISS;
    const mayHit = wall !== MISS || targets.isAnyNear(x, y, reach) || (hasTerrain && terrain.mayReach(x, y, reach));
    // Nearly every bullet is nowhere near anything, and is done with here.
    if (!mayHit && !isSpecial && isInside(bounds, x, y, 0)) continue;
    const struck = mayHit ? strike(world, volley, index, { x: fromX, y: fromY }, { x, y }, wall) : undefined;
    const fate = struck ?? (isInside(bounds, x, y, 0) ? undefined : "blocked");
    if (isSpecial) settle(world, volley, index, fate, before);
    // A hook that the hit ran may have cleared it.
    if (fate && !isSpent(volley.spent, index)) spend(world, volley, index);
  }
}

/** Hits whatever a bullet meets on its way between two points, up to a `wall`. Returns what has stopped it, if anything. */
function strike(
  world: World,
  volley: Volley,
  index: number,
  from: Point,
  to: Point,
  wall: number,
): "hit" | "blocked" | undefined {
  const { kind, source, carrier } = volley;
  const atWall = wall === MISS ? undefined : "blocked";
  if (!spendOnAttack(world, 0, source)) return atWall;
  const piece = terrainInTheWay(world, volley, index, from, to, world.tick);
  const blocked = piece && piece.contact <= wall ? piece : undefined;
  const pierced = volley.pierced?.[index];
  const stepsPerSearch = (opponentsOf(world, source.side).length + world.terrain.near(to.x, to.y).length) / 40;
  while (spendOnAttack(world, stepsPerSearch * (1 + (pierced?.length ?? 0) / 8), source)) {
    const victim = firstInTheWay(world, volley, from, to, blocked?.contact ?? wall, blocked?.obstacle.body, pierced);
    if (!victim) break;
    landHit(world, victim, kind.hit, source, from, {
      kind: "bullet",
      tags: kind.tags,
      carrier,
      angle: carrier && headingOf(world, volley, index),
    });
    if (!pierced || victim === blocked?.obstacle.body || pierced.push(victim) > (kind.pierce ?? 0)) return "hit";
  }
  if (!blocked) return atWall;
  damageTerrain(world, blocked.obstacle, figuresFor(world, kind.hit, source, undefined).damage ?? 0);
  return "blocked";
}

/** `solid` is the body whose footprint stops the bullet at `limit`. It is hit there, though it is no nearer. */
function firstInTheWay(
  world: World,
  { kind, source }: Volley,
  from: Point,
  to: Point,
  limit: number,
  solid: Actor | undefined,
  pierced: readonly Actor[] | undefined,
): Actor | undefined {
  let earliest = limit;
  let victim: Actor | undefined;
  for (const body of opponentsOf(world, source.side)) {
    const reach = kind.radius + body.radius;
    const contact = firstContact(from.x - body.fromX, from.y - body.fromY, to.x - body.x, to.y - body.y, reach);
    const isFirst = contact < earliest || (body === solid && !victim);
    // Its maker may have changed sides since.
    if (!isFirst || body === source.body || !isHittable(body, world.tick) || pierced?.includes(body)) continue;
    // One that is fired from against a wall may reach through it.
    if (contact === 0 && isBehindWall(world, from, body)) continue;
    earliest = Math.min(earliest, contact);
    victim = body;
  }
  return victim;
}

/** Makes or calls off the bounce that was announced for this tick, and tells the bullet's triggers what became of it. */
function settle(world: World, volley: Volley, index: number, fate: "hit" | "blocked" | undefined, before: Point): void {
  const { bouncing, carrier, source } = volley;
  const isDue = bouncing?.rebounds[index]?.startTick === world.tick;
  const hasBounced = isDue && fate === "blocked";
  if (hasBounced) bouncing.rebounds[index] = undefined;
  else if (isDue) cancelRebound(world, volley, index);
  const ending = fate ?? (world.tick === volley.endTick ? "expired" : undefined);
  if (!carrier || !ending) return;
  // What starts where a bullet was stopped must not start inside the wall.
  const here = bulletPosition(volley, index, ending === "blocked" ? before : volley.offset);
  const event = { id: source.ability, source: source.body, here, origin: here, angle: headingOf(world, volley, index) };
  if (ending !== "hit") tell(world, carrier, { name: ending, ...event });
  if (!hasBounced) tell(world, carrier, { name: "ended", ...event });
}
