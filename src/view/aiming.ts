import {
  aimedAlly,
  aimedPoint,
  angleTo,
  type Controls,
  destination,
  distance,
  flightOffset,
  magnitude,
  NO_CONTROLS,
  type Point,
  pointAt,
  type ZoneArea,
} from "../motion/index.ts";
import { isMovement } from "./abilities.ts";
import { wallsIn } from "./map.ts";
import type { EnemyView, Scene, ShipView, SlotView } from "./scene.ts";

/** Where a cast would go, for a client to mark. */
export interface AimingMark {
  /** The spot, for an ability that is aimed at a point or an ally, and for a lunge or a blink. */
  point: Point | undefined;
  /** Unset if the ability is for an ally, and none is in range. */
  ally: ShipView | EnemyView | undefined;
  /** What it would cover: a zone, or the line of a beam, a volley or a lunge. */
  area: (ZoneArea & Point) | undefined;
}

/** Those among whom an ability that is aimed at an `ally`, or at the `downed`, picks. */
export function alliesFor({ ships, allies = [] }: Scene, { ability: { aim } }: SlotView): (ShipView | EnemyView)[] {
  if (aim === "downed") return ships.filter(({ downed }) => downed);
  if (aim !== "ally") return [];
  return [
    ...ships.filter(({ downed, side }) => !downed && !side),
    ...allies.filter(({ untargetable }) => !untargetable),
  ];
}

/** What the slot's ability would do if it were cast with these controls. */
export function aimingMark(scene: Scene, ship: ShipView, slot: SlotView, given: Partial<Controls>): AimingMark {
  const controls = { ...NO_CONTROLS, aim: ship.aim, ...given };
  const { aim, range } = slot.ability;
  const ally = aimedAlly(
    alliesFor(scene, slot).filter(({ id }) => id !== ship.id || !isMovement(slot.ability)),
    ship,
    controls,
    range,
    scene.bounds,
  );
  const goal = aim === "point" ? aimedPoint(ship, controls, range, scene.bounds) : ally && { x: ally.x, y: ally.y };
  const angle = ally && ally !== ship ? angleTo(ship, ally) : controls.aim;
  const walls = wallsIn(scene);
  const line = (reach: number, span: number): AimingMark["area"] => ({
    shape: "line",
    x: ship.x,
    y: ship.y,
    angle,
    reach: walls?.lengthOfRay(ship, pointAt(ship, angle, reach)) ?? reach,
    span,
  });
  const mark = { point: goal, ally, area: undefined };
  const { preview } = slot;
  if (!preview || ((aim === "ally" || aim === "downed") && !ally)) return mark;
  const { kind, shape, reach, span, bullet } = preview;
  if (kind === "beam") return { ...mark, area: line(reach, span) };
  if (bullet) {
    const end = flightOffset(bullet, bullet.lifeTicks);
    return { ...mark, area: line(magnitude(end.x, end.y), 2 * bullet.radius) };
  }
  if (kind === "zone") {
    const at = preview.onSelf || aim === "self" ? ship : goal;
    return { ...mark, area: at && { shape, x: at.x, y: at.y, angle, reach, span } };
  }
  const end = destination(ship, angle, reach, goal);
  const point = walls?.stop(ship, end, ship.radius, false) ?? end;
  return { ...mark, point, area: kind === "lunge" ? line(distance(ship, point), 2 * ship.radius) : undefined };
}
