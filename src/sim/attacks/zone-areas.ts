import {
  clamp,
  extrapolate,
  lineBetween,
  WORLD_HALF_SIZE,
  zoneAt,
  zoneContains,
  zoneTouches,
} from "../../motion/index.ts";
import type { Actor } from "../bodies.ts";
import { mayBeSeen } from "../enemies/courses.ts";
import { spendOnAttack } from "../script/state.ts";
import type { Area } from "../script/values.ts";
import { sees } from "../terrain.ts";
import type { World } from "../world.ts";
import type { Zone } from "./zones.ts";

/** A zone as it is at this tick. */
export function areaOf(world: World, zone: Zone): Area {
  const { shape, x, y, angle, reach, span, to, course, id: zoneId } = zone;
  if (to) return { ...lineBetween(zone, to, span), zoneId };
  return course ? { ...zoneAt(zone, course, world.tick), zoneId } : { shape, x, y, angle, reach, span, zoneId };
}

/** Of those whom it affects. A tether does not hold its own ends. */
export function bodiesInside(world: World, zone: Zone, bodies: readonly Actor[]): Actor[] {
  const area = areaOf(world, zone);
  return bodies.filter((body) => {
    if (!reaches(world, zone, area, body) || (zone.to && (body === zone.to || body === zone.follow))) return false;
    return !zone.needsSight || (spendOnAttack(world, 0, zone.source) && sees(world, area, body));
  });
}

export function resizeZone(world: World, zone: Zone, reach: number): void {
  const wanted = clamp(reach, 0, 2 * WORLD_HALF_SIZE);
  if (!zone.to) zone.reach += wanted - areaOf(world, zone).reach;
}

/** Unless content says otherwise, players judge their own ships by the centre, and all else by the edge that they see. */
function reaches({ tick }: World, { byEdge, source, landTick, follow }: Zone, area: Area, body: Actor): boolean {
  if (!(byEdge ?? (source.side === "party" && !body.isShip))) return zoneContains(area, area, body);
  if (zoneTouches(area, area, body)) return true;
  if (tick !== landTick || source.side !== "party" || !source.body?.isShip || body.isShip) return false;
  // The first frame that shows it as landed falls anywhere between this tick and the next.
  const next = follow ? { ...area, ...extrapolate({ ...area, vx: follow.vx, vy: follow.vy, courseTick: 0 }, 1) } : area;
  return [area, next].some((shown, ticks) => mayBeSeen(body, tick + ticks, (seen) => zoneTouches(shown, shown, seen)));
}
