import {
  angleTo,
  bulletPosition,
  distance,
  flightOffset,
  isSpent,
  MAX_VOLLEY_SIZE,
  type Point,
  rayOf,
  type VolleyShape,
} from "../../motion/index.ts";
import type { Actor, Source } from "../bodies.ts";
import type { BulletKind } from "../definitions/combat.ts";
import { MAX_BULLETS } from "../limits.ts";
import type { VolleyOrder } from "../mechanics/fight.ts";
import { carry, endCarrier } from "../script/listeners.ts";
import { type Carrier, newCarrier } from "../script/scope.ts";
import type { TerrainPiece, World } from "../world.ts";
import { requireFinite, skip, startTickFor } from "./timing.ts";

export interface Volley extends VolleyShape {
  readonly id: number;
  readonly kind: BulletKind;
  readonly source: Source;
  /** For a homing bullet, the start of its latest course. */
  startTick: number;
  /** The last tick on which its bullets can hit. */
  endTick: number;
  /** Bit `i` is set once bullet `i` has hit something, and from the start if it is a gap. */
  spent: number;
  liveCount: number;
  /** Each bullet's origin x, origin y, and the cosine and sine of its angle. */
  readonly rays: number[];
  /** The `flightOffset` of the tick before. */
  offset: Point;
  carrier: Carrier | undefined;
  /** What a homing bullet goes for. */
  target: Actor | undefined;
  /** By bullet, the bodies that it has passed through. */
  pierced: Actor[][] | undefined;
  /** For bullets that can still bounce. */
  bouncing: Bouncing | undefined;
  isRebound: boolean;
}

export interface Bouncing {
  readonly bouncesLeft: number;
  /** How far its path has been searched for walls. */
  scoutedTick: number;
  /** By bullet, the volley that will carry it on. */
  readonly rebounds: (Volley | undefined)[];
}

export const RAY_SIZE = 4;

export function fire(world: World, source: Source, order: VolleyOrder): void {
  const { bullet, x, y, angle, count = 1, stepX = 0, stepY = 0, stepAngle = 0, delayTicks = 0 } = order;
  requireFinite(source, "volley", { x, y, angle, count, stepX, stepY, stepAngle, delayTicks });
  if (world.liveBullets + count > MAX_BULLETS) {
    skip(world, "bullets", count);
    return;
  }
  const startTick = startTickFor(world, source.side !== "party", delayTicks);
  // Each homing bullet has a course of its own.
  const size = bullet.homing ? 1 : MAX_VOLLEY_SIZE;
  for (let first = 0; first < count; first += size) {
    // Rounded as state carries them, so that clients compute the very same paths.
    const shape = {
      x: Math.fround(x + first * stepX),
      y: Math.fround(y + first * stepY),
      angle: Math.fround(angle + first * stepAngle),
      stepX: Math.fround(stepX),
      stepY: Math.fround(stepY),
      stepAngle: Math.fround(stepAngle),
      count: Math.min(size, Math.ceil(count - first)),
    };
    const volley = addVolley(world, source, bullet, shape, startTick, bullet.bounces);
    volley.target = order.target as Actor | undefined;
    for (let index = 0; index < shape.count; index++) {
      if (order.isGap?.(first + index)) spend(world, volley, index);
    }
  }
}

export function addVolley(
  world: World,
  source: Source,
  kind: BulletKind,
  shape: VolleyShape,
  startTick: number,
  bouncesLeft = 0,
): Volley {
  const { x, y, angle, stepX, stepY, stepAngle, count } = shape;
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
    rays: [],
    offset: { x: 0, y: 0 },
    carrier: undefined,
    target: undefined,
    pierced: kind.pierce ? Array.from({ length: count }, () => []) : undefined,
    bouncing: bouncesLeft > 0 ? { bouncesLeft, scoutedTick: startTick, rebounds: [] } : undefined,
    isRebound: false,
  };
  traceRays(volley);
  world.volleys.push(volley);
  world.liveBullets += count;
  return volley;
}

/** As it launches, so that `after` counts the time of flight. */
export function startTriggers(world: World, volley: Volley): void {
  const bullets = (): { here: Point; angle: number }[] => {
    const live = Array.from({ length: volley.count }, (_, index) => index).filter(
      (index) => !isSpent(volley.spent, index),
    );
    return live.map((index) => ({
      here: bulletPosition(volley, index, volley.offset),
      angle: headingOf(world, volley, index),
    }));
  };
  volley.carrier = carry(world, { ...newCarrier("bullet", volley.source), bullets }, volley.kind.triggers ?? []);
}

/** The way that a bullet has flown in this tick. */
export function headingOf(world: World, volley: Volley, index: number): number {
  const age = Math.max(1, world.tick - volley.startTick);
  const at = (ticks: number): Point => bulletPosition(volley, index, flightOffset(volley.kind, ticks));
  return angleTo(at(age - 1), at(age));
}

/** The first piece of terrain in a bullet's way. A solid body does not stop what is fired from within it. */
export function terrainInTheWay(
  world: World,
  volley: Volley,
  index: number,
  from: Point,
  to: Point,
  tick: number,
): ReturnType<World["terrain"]["sweep"]> {
  const isItsSource = (piece: TerrainPiece): boolean =>
    piece.body !== undefined && distance(rayOf(volley, index), piece) <= piece.radius;
  return world.terrain.sweep(from, to, volley.kind.radius, tick, isItsSource);
}

export function traceRays(volley: Volley): void {
  const { rays } = volley;
  for (let index = 0; index < volley.count; index++) {
    const ray = index * RAY_SIZE;
    const bullet = rayOf(volley, index);
    rays[ray] = bullet.x;
    rays[ray + 1] = bullet.y;
    rays[ray + 2] = bullet.cos;
    rays[ray + 3] = bullet.sin;
  }
}

/** With it goes a bounce that it has not made. */
export function spend(world: World, volley: Volley, index: number): void {
  volley.spent = (volley.spent | (1 << index)) >>> 0;
  volley.liveCount--;
  world.liveBullets--;
  cancelRebound(world, volley, index);
}

export function cancelRebound(world: World, { bouncing }: Volley, index: number): void {
  const rebound = bouncing?.rebounds[index];
  if (!rebound) return;
  bouncing.rebounds[index] = undefined;
  if (rebound.liveCount > 0) spend(world, rebound, 0);
}

export function removeFinishedVolleys(world: World): void {
  if (world.volleys.every((volley) => isFlying(volley, world.tick))) return;
  for (const volley of world.volleys) {
    if (!volley.bouncing || world.tick < volley.endTick) continue;
    for (let index = 0; index < volley.count; index++) cancelRebound(world, volley, index);
  }
  world.volleys = world.volleys.filter((volley) => {
    if (isFlying(volley, world.tick)) return true;
    world.liveBullets -= volley.liveCount;
    volley.liveCount = 0;
    endCarrier(world, volley.carrier);
    return false;
  });
}

function isFlying({ liveCount, endTick }: Volley, tick: number): boolean {
  return liveCount > 0 && tick < endTick;
}
