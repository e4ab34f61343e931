import type { AdviceView, Circle, Point, Scene, ZoneView } from "../../../../src/client/index.ts";
import { enemyAppearance } from "../../../art/appearance.ts";
import { SAFE, SHIELD, WARNING } from "../../../art/colour.ts";
import { angleTo, distance, offset } from "../../../geometry.ts";
import { ADVICE_STYLES } from "../../../scene/advice.ts";
import { immunitySourcesIn } from "../../../scene/immunity.ts";
import { pingStyle, pingText } from "../pings.ts";

/** Something that gets an arrow at the screen's edge, unless any of its circle is on screen. */
export interface Indicator extends Circle {
  text: string;
  tint: number;
  sizePx: number;
}

/** The most pressing first, since they get the best places. */
export function indicatorsIn(
  scene: Scene,
  names: ReadonlyMap<number, string>,
  advice: readonly AdviceView[],
  viewer: Point,
): Indicator[] {
  const indicators: Indicator[] = [];
  const add = ({ x, y }: Point, radius: number, text: string, tint: number, sizePx = 30): void => {
    // Several seats may each have been given the same advice.
    if (!indicators.some((other) => other.x === x && other.y === y && other.text === text))
      indicators.push({ x, y, radius, text, tint, sizePx });
  };
  const { pings = [] } = scene;
  const immunitySources = immunitySourcesIn(scene);
  for (const zone of scene.zones) {
    const point = pointIn(zone, viewer);
    const isAdvised = advice.some((one) => one.kind === "go" && distance(one, zone) <= zone.reach);
    if (zone.advice === "stand" && !isAdvised) add(point, 0, "Stand here", SAFE);
  }
  for (const one of advice) add(one, 0, ADVICE_STYLES[one.kind].word, ADVICE_STYLES[one.kind].colour);
  for (const ping of pings) add(ping, 0, pingText(ping, names), pingStyle(ping).colour);
  for (const enemy of scene.enemies) {
    if ([...advice, ...pings].some(({ on }) => on === enemy.id)) continue;
    if (enemy.isBoss) add(enemy, enemy.radius / 2, enemy.kind.name, enemyAppearance(enemy, scene.boss?.kind).colour);
    else if (immunitySources.has(enemy.id)) add(enemy, enemy.radius / 2, enemy.kind.name, SHIELD, 23);
  }
  for (const ship of scene.ships) {
    if (ship.downed && scene.phase === "playing" && !pings.some(({ on }) => on === ship.id))
      add(ship, ship.radius / 2, `Revive ${names.get(ship.id) ?? ""}`, WARNING, 26);
  }
  return indicators;
}

/** A spot that is well inside it. In a circle or a ring, one on the viewer's side. */
function pointIn(zone: ZoneView, viewer: Point): Point {
  const { shape, reach, span } = zone;
  const bearing = angleTo(zone, viewer);
  if (shape === "circle") return offset(zone, bearing, Math.min(reach / 2, distance(zone, viewer)));
  return shape === "ring" ? offset(zone, bearing, (reach + span) / 2) : offset(zone, zone.angle, reach / 2);
}
