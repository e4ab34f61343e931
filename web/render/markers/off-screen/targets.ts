import type { AdviceView, Circle, Point, Scene, ZoneView } from "../../../../src/client/index.ts";
import { enemyLook } from "../../../art/appearance.ts";
import { SAFE, SHIELD, WARNING } from "../../../art/colour.ts";
import { distance, offset } from "../../../geometry.ts";
import { ADVICE_LOOKS } from "../../../scene/advice.ts";
import { anchorsIn } from "../../../scene/immunity.ts";
import { pingLook, pingText } from "../pings.ts";

/** It is in sight while anything within its radius is. */
export interface Pointer extends Circle {
  text: string;
  tint: number;
  sizePx: number;
}

/** The most pressing first, since they get the best places. */
export function pointersIn(
  scene: Scene,
  names: ReadonlyMap<number, string>,
  advice: readonly AdviceView[],
  viewer: Point,
): Pointer[] {
  const pointers: Pointer[] = [];
  const add = ({ x, y }: Point, radius: number, text: string, tint: number, sizePx = 30): void => {
    // Several seats may each have been given the same advice.
    if (!pointers.some((other) => other.x === x && other.y === y && other.text === text))
      pointers.push({ x, y, radius, text, tint, sizePx });
  };
  const { pings = [] } = scene;
  const anchors = anchorsIn(scene);
  for (const zone of scene.zones) {
    const spot = spotIn(zone, viewer);
    const isAdvised = advice.some((one) => one.kind === "go" && distance(one, zone) <= zone.reach);
    if (zone.advice === "stand" && !isAdvised) add(spot, 0, "Stand here", SAFE);
  }
  for (const one of advice) add(one, 0, ADVICE_LOOKS[one.kind].word, ADVICE_LOOKS[one.kind].colour);
  for (const ping of pings) add(ping, 0, pingText(ping, names), pingLook(ping).colour);
  for (const enemy of scene.enemies) {
    if ([...advice, ...pings].some(({ on }) => on === enemy.id)) continue;
    if (enemy.isBoss) add(enemy, enemy.radius / 2, enemy.kind.name, enemyLook(enemy, scene.boss?.kind).colour);
    else if (anchors.has(enemy.id)) add(enemy, enemy.radius / 2, enemy.kind.name, SHIELD, 23);
  }
  for (const ship of scene.ships) {
    if (ship.downed && scene.phase === "playing" && !pings.some(({ on }) => on === ship.id))
      add(ship, ship.radius / 2, `Revive ${names.get(ship.id) ?? ""}`, WARNING, 26);
  }
  return pointers;
}

/** A spot that is well inside it. In a circle or a ring, one on the viewer's side. */
function spotIn(zone: ZoneView, viewer: Point): Point {
  const { shape, reach, span } = zone;
  const bearing = Math.atan2(viewer.y - zone.y, viewer.x - zone.x);
  if (shape === "circle") return offset(zone, bearing, Math.min(reach / 2, distance(zone, viewer)));
  return shape === "ring" ? offset(zone, bearing, (reach + span) / 2) : offset(zone, zone.angle, reach / 2);
}
