import {
  bulletPosition,
  distance,
  firstContact,
  flightOffset,
  isDashing,
  isInside,
  isSpent,
  MAX_VOLLEY_SIZE,
  MISS,
  type Point,
  rayOf,
  type VolleyShape,
} from "../../motion/index.ts";
import type { Actor, Source } from "../bodies.ts";
import { landHit } from "../combat/damage.ts";
import { bodiesOf, opposing } from "../combat/targeting.ts";
import type { BulletKind } from "../definitions/combat.ts";
import { MAX_BULLETS } from "../limits.ts";
import type { VolleyOrder } from "../mechanics/fight.ts";
import { damageTerrain } from "../terrain.ts";
import type { World } from "../world.ts";
import { TargetBoxes } from "./target-boxes.ts";
import { requireFinite, startTickFor } from "./timing.ts";

export interface Volley extends VolleyShape {
  readonly id: number;
  readonly kind: BulletKind;
  readonly source: Source;
  readonly startTick: number;
  /** The last tick on which its bullets can hit. */
  endTick: number;
  /** Bit `i` is set once bullet `i` has hit something, and from the start if it is a gap. */
  spent: number;
  liveCount: number;
  /** Each bullet's origin x, origin y, and the cosine and sine of its angle. */
  readonly rays: Float64Array;
  /** The `flightOffset` of the tick before. */
  offset: Point;
}

const RAY_SIZE = 4;
/** What each side's bullets can hit. Scratch space that every simulation shares, filled afresh for each use. */
const TARGETS = { party: new TargetBoxes(), hostile: new TargetBoxes() };

export function fire(world: World, source: Source, order: VolleyOrder): void {
  const { x, y, angle, count = 1, stepX = 0, stepY = 0, stepAngle = 0, delayTicks = 0 } = order;
  requireFinite(source, "volley", { x, y, angle, count, stepX, stepY, stepAngle, delayTicks });
  if (world.liveBullets + count > MAX_BULLETS) {
    world.skipped.bullets += count;
    return;
  }
  const startTick = startTickFor(world, source, delayTicks);
  for (let first = 0; first < count; first += MAX_VOLLEY_SIZE) {
    // Rounded as state carries them, so that clients compute the very same paths.
    const shape = {
      x: Math.fround(x + first * stepX),
      y: Math.fround(y + first * stepY),
      angle: Math.fround(angle + first * stepAngle),
      stepX: Math.fround(stepX),
      stepY: Math.fround(stepY),
      stepAngle: Math.fround(stepAngle),
      count: Math.min(MAX_VOLLEY_SIZE, Math.ceil(count - first)),
    };
    const volley = addVolley(world, source, order.bullet, shape, startTick);
    for (let index = 0; index < shape.count; index++) {
      if (order.isGap?.(first + index)) spend(world, volley, index);
    }
  }
}

export function advanceVolleys(world: World): void {
  if (world.volleys.length === 0) return;
  TARGETS.hostile.fill(world.ships);
  TARGETS.party.fill(world.enemies);
  // By index: a hit can run a hook that fires.
  for (let index = 0; index < world.volleys.length; index++) {
    const volley = world.volleys[index] as Volley;
    if (world.tick > volley.startTick && world.tick <= volley.endTick)
      advanceVolley(world, volley, TARGETS[volley.source.side]);
  }
}

export function removeFinishedVolleys(world: World): void {
  world.volleys = world.volleys.filter((volley) => {
    if (volley.liveCount > 0 && world.tick < volley.endTick) return true;
    world.liveBullets -= volley.liveCount;
    return false;
  });
}

function addVolley(world: World, source: Source, kind: BulletKind, shape: VolleyShape, startTick: number): Volley {
  const { x, y, angle, stepX, stepY, stepAngle, count } = shape;
  const rays = new Float64Array(count * RAY_SIZE);
  for (let index = 0; index < count; index++) {
    const ray = index * RAY_SIZE;
    const bullet = rayOf(shape, index);
    rays[ray] = bullet.x;
    rays[ray + 1] = bullet.y;
    rays[ray + 2] = bullet.cos;
    rays[ray + 3] = bullet.sin;
  }
  const volley: Volley = {
    id: world.nextId++,
    kind,
    source,
    x,
    y,
    angle,
    stepX,
    stepY,
    stepAngle,
    count,
    startTick,
    endTick: startTick + kind.lifeTicks,
    spent: 0,
    liveCount: count,
    rays,
    offset: { x: 0, y: 0 },
  };
  world.volleys.push(volley);
  world.liveBullets += count;
  return volley;
}

function advanceVolley(world: World, volley: Volley, targets: TargetBoxes): void {
  const { rays, offset: before } = volley;
  const after = flightOffset(volley.kind, world.tick - volley.startTick);
  volley.offset = after;
  const reach = volley.kind.radius + distance(before, after);
  const { terrain, bounds } = world;
  for (let index = 0; index < volley.count; index++) {
    if (isSpent(volley.spent, index)) continue;
    const ray = index * RAY_SIZE;
    const cos = rays[ray + 2] as number;
    const sin = rays[ray + 3] as number;
    const x = (rays[ray] as number) + after.x * cos - after.y * sin;
    const y = (rays[ray + 1] as number) + after.x * sin + after.y * cos;
    // Nearly every bullet is nowhere near anything, and is done with here.
    const mayHit = targets.isAnyNear(x, y, reach) || terrain.near(x, y).length > 0;
    const hasHit = mayHit && strike(world, volley, bulletPosition(volley, index, before), { x, y });
    if (hasHit || !isInside(bounds, x, y, 0)) spend(world, volley, index);
  }
}

/** Hits whatever a bullet meets first on its way between two points. Returns whether there was anything. */
function strike(world: World, { kind, source }: Volley, from: Point, to: Point): boolean {
  const blocked = world.terrain.sweep(from, to, kind.radius, world.tick);
  let earliest = blocked?.contact ?? MISS;
  let victim: Actor | undefined;
  for (const body of bodiesOf(world, opposing(source.side))) {
    const contact = firstContact(
      from.x - body.fromX,
      from.y - body.fromY,
      to.x - body.x,
      to.y - body.y,
      kind.radius + body.radius,
    );
    if (contact >= earliest || !isHittable(body, world.tick)) continue;
    earliest = contact;
    victim = body;
  }
  if (victim) landHit(world, victim, kind.hit, source, from);
  else if (blocked) damageTerrain(world, blocked.obstacle, kind.hit.damage ?? 0);
  return earliest !== MISS;
}

/** A dashing ship passes through bullets, beams and enemies. */
export function isHittable(body: Actor, tick: number): boolean {
  return body.alive && !(body.side === "party" && isDashing(body, tick));
}

function spend(world: World, volley: Volley, index: number): void {
  volley.spent = (volley.spent | (1 << index)) >>> 0;
  volley.liveCount--;
  world.liveBullets--;
}
