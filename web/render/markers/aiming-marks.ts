import type { Circle, Point, Scene } from "../../../src/client/index.ts";
import { ALLY, mix, WHITE } from "../../art/colour.ts";
import { colourOf, metaColour } from "../../art/meta.ts";
import { offset } from "../../geometry.ts";
import { traceArea, traceEdge } from "../attacks/area-paths.ts";
import type { RenderContext } from "../core/context.ts";
import type { Viewpoint } from "../viewpoint.ts";

/** Faint for what a press would do, and strong for what is being aimed or charged. */
export function drawAimingMarks(context: RenderContext, scene: Scene, { seat, marks = [] }: Viewpoint): void {
  const ship = scene.ships.find(({ id }) => id === seat);
  if (!ship) return;
  const active = marks.filter(({ isActive }) => isActive);
  const firstArea = marks.find(({ area }) => area);
  for (const mark of active.length > 0 ? active : marks) {
    const { slot, area, point, ally, isActive } = mark;
    const color = metaColour(slot.kind) ?? colourOf(ship.kind);
    const alpha = isActive ? 0.9 : 0.4;
    if (isActive && Number.isFinite(slot.ability.range))
      context.markings.circle(ship.x, ship.y, slot.ability.range).stroke({ color, width: context.px(1.5), alpha: 0.3 });
    // Several areas under one pointer would say nothing.
    if (area && (isActive || mark === firstArea)) {
      const charge = slot.cast?.progress ?? 1;
      if (isActive) traceArea(context.markings, area, charge).fill({ color, alpha: slot.cast ? 0.4 : 0.14 });
      const edge = slot.cast && charge === 1 ? mix(color, WHITE, 0.6) : color;
      traceEdge(context.markings, area).stroke({ color: edge, width: context.px(1), alpha: alpha * 0.8 });
    }
    if (ally) drawBrackets(context, ally, isActive ? 1 : 0.8);
    else if (point) drawCross(context, point, color, alpha + 0.2);
  }
}

function drawCross(context: RenderContext, at: Point, color: number, alpha: number): void {
  const line = { color, width: context.px(1.5), alpha };
  context.gauges.circle(at.x, at.y, context.px(8)).stroke(line);
  for (let arm = 0; arm < 4; arm++) {
    const ends = [5, 14].map((pixels) => offset(at, (arm * Math.PI) / 2, context.px(pixels)));
    context.gauges.poly(ends, false).stroke(line);
  }
}

function drawBrackets(context: RenderContext, ally: Circle, alpha: number): void {
  const reach = ally.radius * 2.6 + context.px(8);
  for (let corner = 0; corner < 4; corner++) {
    const angle = ((corner + 0.5) * Math.PI) / 2;
    const tip = offset(ally, angle, reach);
    const arm = (side: number): Point => offset(tip, angle + side * 0.75 * Math.PI, context.px(10));
    context.gauges.poly([arm(-1), tip, arm(1)], false).stroke({ color: ALLY, width: context.px(2.5), alpha });
  }
}
