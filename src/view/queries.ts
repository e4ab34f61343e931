import {
  blocksSight,
  type Circle,
  distance,
  type Point,
  type Walls,
  zoneAt,
  zoneContains,
  zoneTouches,
} from "../motion/index.ts";
import { wallsIn } from "./map.ts";
import type { EnemyView, Scene, ShipView, ZoneView } from "./scene.ts";

/** The enemies, allies and neutrals: every body that is not a ship. */
export function otherBodies({ enemies, allies = [], neutrals = [] }: Scene): readonly EnemyView[] {
  return allies.length + neutrals.length === 0 ? enemies : [...enemies, ...allies, ...neutrals];
}

/** The ship, enemy, ally or neutral with this id. */
export function bodyById(scene: Scene, id: number): ShipView | EnemyView | undefined {
  return scene.ships.find((ship) => ship.id === id) ?? otherBodies(scene).find((body) => body.id === id);
}

/** What the use button of a ship with this id and place would use. That is never what it carries. */
export function usableFrom(scene: Scene, ship: Point & { id: number }): EnemyView | undefined {
  let nearest: EnemyView | undefined;
  let nearestGap = Number.POSITIVE_INFINITY;
  for (const body of otherBodies(scene)) {
    if (!body.useRange || body.attachedTo === ship.id) continue;
    const gap = distance(ship, body) - body.radius;
    if (gap > body.useRange || gap >= nearestGap || wallsIn(scene)?.blocksSight(ship, body)) continue;
    [nearest, nearestGap] = [body, gap];
  }
  return nearest;
}

/** A zone as its `rates` will have made it, this many ticks after its scene. */
export function zoneAhead(zone: ZoneView, ticks: number): ZoneView {
  return zone.rates ? { ...zone, ...zoneAt(zone, { ...zone.rates, landTick: zone.ticksToLand }, ticks) } : zone;
}

/** Whether a body is where a zone hits, allowing for `byEdge` and `needsSight`. In a map, give its `wallsIn`. */
export function zoneCovers(
  zone: ZoneView,
  body: Circle,
  obstacles: readonly Circle[],
  walls?: Pick<Walls, "blocksSight">,
): boolean {
  if (!(zone.byEdge ? zoneTouches(zone, zone, body) : zoneContains(zone, zone, body))) return false;
  if (!zone.needsSight) return true;
  return !walls?.blocksSight(zone, body) && !obstacles.some((obstacle) => blocksSight(obstacle, zone, body));
}
