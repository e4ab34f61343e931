import {
  angleTo,
  atan2,
  type Bounds,
  boundsAt,
  bulletPosition,
  flightOffset,
  isInside,
  isSpent,
  MISS,
  normalAt,
  obstacleAt,
  type Point,
  turnBetween,
} from "../../motion/index.ts";
import { isOpposed } from "../combat/sides.ts";
import { MAX_BULLETS } from "../limits.ts";
import { layoutAt } from "../maps/active-map.ts";
import { spendOnAttack } from "../script/state.ts";
import type { World } from "../world.ts";
import { addVolley, type Bouncing, terrainInTheWay, type Volley } from "./volleys.ts";

/**
 * Looks for walls as far ahead as an attack must be announced, and announces each bounce as a volley of its own. So a
 * client draws one with no code for it, in time to dodge it.
 */
export function scoutBounces(world: World, volley: Volley, bouncing: Bouncing): void {
  const { kind, startTick, source } = volley;
  while (bouncing.scoutedTick < Math.min(volley.endTick, world.tick + world.content.rules.minWarningTicks)) {
    const tick = ++bouncing.scoutedTick;
    const [before, after] = [flightOffset(kind, tick - 1 - startTick), flightOffset(kind, tick - startTick)];
    for (let index = 0; index < volley.count && world.liveBullets < MAX_BULLETS; index++) {
      if (isSpent(volley.spent, index) || bouncing.rebounds[index]) continue;
      const [from, to] = [bulletPosition(volley, index, before), bulletPosition(volley, index, after)];
      if (!spendOnAttack(world, 0.2 + world.terrain.near(to.x, to.y).length / 40, source)) return;
      const angle = reflected(world, volley, index, from, to, tick);
      if (angle === undefined) continue;
      const shape = { x: Math.fround(from.x), y: Math.fround(from.y), angle: Math.fround(angle), ...SINGLE };
      const rebound = addVolley(world, source, kind, shape, tick, bouncing.bouncesLeft - 1);
      rebound.isRebound = true;
      bouncing.rebounds[index] = rebound;
    }
  }
}

const SINGLE = { stepX: 0, stepY: 0, stepAngle: 0, count: 1 };

/** Which way it comes off whatever stops it in this step, if anything does. It hits a solid opponent, and stays. */
function reflected(
  world: World,
  volley: Volley,
  index: number,
  from: Point,
  to: Point,
  tick: number,
): number | undefined {
  const heading = angleTo(from, to);
  const mirror = (normal: number): number => turnBetween(0, 2 * normal + Math.PI - heading);
  const blocked = terrainInTheWay(world, volley, index, from, to, tick);
  const met = world.map && layoutAt(world.map, tick).walls.sweep(from.x, from.y, to.x, to.y, volley.kind.radius, true);
  if (met && met.contact < (blocked?.contact ?? MISS)) {
    const normal = normalAt(met.wall, from.x + (to.x - from.x) * met.contact, from.y + (to.y - from.y) * met.contact);
    return mirror(atan2(normal.y, normal.x));
  }
  const piece = blocked?.obstacle;
  if (piece)
    return piece.body && isOpposed(volley.source.side, piece.body)
      ? undefined
      : mirror(angleTo(obstacleAt(piece, tick), from));
  const bounds: Bounds = world.arena ? boundsAt(world.arena, tick) : world.bounds;
  if (isInside(bounds, to.x, to.y, 0) || !isInside(bounds, from.x, from.y, 0)) return undefined;
  if (bounds.shape === "circle") return mirror(angleTo(from, bounds));
  const [isPastX, isPastY] = [
    Math.abs(to.x - bounds.x) > bounds.halfWidth,
    Math.abs(to.y - bounds.y) > bounds.halfHeight,
  ];
  return mirror(isPastX && isPastY ? heading : isPastX ? 0 : Math.PI / 2);
}
