import type { CastView, Point, ShipView, SlotView, ZoneView } from "../../../src/client/index.ts";
import { SAFE, SHIELD, WHITE } from "../../art/colour.ts";
import { colourOf, metaColour } from "../../art/meta.ts";
import { angleTo, distance, offset, ramp } from "../../geometry.ts";
import { isForAlly } from "../../input/targets.ts";
import { arc, lane, traceArea } from "../attacks/area-paths.ts";
import type { RenderContext } from "../core/context.ts";

/** A client is not told how wide a guard is. */
const BLOCK_ARC = 2.5;

/** What a ship is in the middle of: a charge, a channel, a block, a parry or another stance. */
export function drawCasts(context: RenderContext, ship: ShipView, shipColour: number): void {
  for (const slot of ship.slots ?? []) {
    const { cast, ability } = slot;
    if (!cast) continue;
    const tint = metaColour(slot.kind) ?? shipColour;
    if (cast.goal && isForAlly(slot)) drawLink(context, ship, cast.goal);
    if (cast.charging || (cast.progress < 1 && slot.button !== "fire")) drawWindUp(context, ship, cast, tint);
    else if (ability.purpose === "block") drawGuard(context, ship, slot);
    else if (ability.press === "hold" || ability.press === "toggle")
      context.light.draw(context.textures.dashes, ship, ship.radius * 3.6, {
        tint,
        angle: -context.seconds,
        alpha: 0.8,
      });
  }
}

function drawWindUp(context: RenderContext, ship: ShipView, { progress, charging }: CastView, tint: number): void {
  context.progressRing(ship, ship.radius * 1.75, progress, progress < 1 ? tint : WHITE, 3);
  if (!charging) return;
  const pulse = progress < 1 ? 0 : 0.5 * Math.sin(context.seconds * 18);
  const nose = offset(ship, ship.aim, ship.radius * 1.6);
  context.light.draw(context.textures.glow, nose, ship.radius * (1 + 3 * progress + pulse), { tint });
}

/** A held block covers the ship's front, and a parry all sides. */
function drawGuard(context: RenderContext, ship: ShipView, { ability }: SlotView): void {
  const { light, gauges, textures } = context;
  const { radius, aim } = ship;
  if (ability.press === "tap" || ability.aim !== "direction") {
    light.draw(textures.bubble, ship, radius * 5);
    light.draw(textures.halo, ship, radius * 5.8, { tint: SHIELD, angle: context.seconds * 14 });
    return;
  }
  const [from, to] = [aim - BLOCK_ARC / 2, aim + BLOCK_ARC / 2];
  const front = arc(ship, radius * 3.1, from, to);
  gauges.poly([...front, ...arc(ship, radius * 2.3, to, from)], true).fill({ color: SHIELD, alpha: 0.35 });
  gauges.poly(front, false).stroke({ color: WHITE, width: context.px(3) });
  light.draw(textures.glow, offset(ship, aim, radius * 2.6), radius * 6, { tint: SHIELD, alpha: 0.45 });
}

function drawLink({ underglow, textures, seconds }: RenderContext, ship: Point, goal: Point): void {
  const style = { angle: angleTo(ship, goal), anchorX: 0, tint: SAFE, alpha: 0.6 + 0.2 * Math.sin(seconds * 12) };
  underglow.draw(textures.ray, ship, distance(ship, goal), { ...style, height: 16 });
  underglow.draw(textures.glow, goal, 140, { tint: SAFE, alpha: style.alpha });
}

/** The whole area shows at once, and a blade sweeps or thrusts through it. `share` runs from 0 to 1. */
export function drawSwing(context: RenderContext, zone: ZoneView, color: number, share: number): void {
  const { angle, span, reach } = zone;
  const alpha = ramp(share, 1, 0.35);
  const lead = 0.35 + 0.65 * ramp(share, 0, 0.4);
  traceArea(context.markings, zone).fill({ color, alpha: 0.2 * alpha });
  if (zone.shape === "line") {
    const [left, , , right] = lane(zone, angle, reach, span * 0.6) as [Point, Point, Point, Point];
    context.gauges
      .poly([offset(left, angle, 25), offset(zone, angle, reach * lead), offset(right, angle, 25)], true)
      .fill({ color, alpha: 0.85 * alpha });
    context.light.draw(context.textures.glow, offset(zone, angle, reach * lead), span * 2, { tint: color, alpha });
    return;
  }
  // The steps of a combo are defined one after another, so they go back and forth.
  const side = (zone.mechanic.ability?.index ?? 0) % 2 === 0 ? 1 : -1;
  const edge = arc(zone, reach, angle - (side * span) / 2, angle + side * span * (lead - 0.5));
  const inner = edge.map((at, step) => {
    const along = step / (edge.length - 1);
    return offset(at, angleTo(at, zone), reach * 0.3 * Math.sin(Math.PI * along ** 2.2));
  });
  context.gauges.poly([...edge, ...inner.reverse()], true).fill({ color, alpha: 0.85 * alpha });
}

/** A ring closes where the ship was, and another opens where it is. */
export function drawBlink({ light, textures }: RenderContext, ship: ShipView, from: Point, share: number): void {
  const style = { tint: colourOf(ship.kind), alpha: 1 - share };
  light.draw(textures.shock, from, ship.radius * 7 * (1 - share), style);
  light.draw(textures.glow, from, ship.radius * 6 * (1 - share), style);
  light.draw(textures.shock, ship, ship.radius * (2 + 7 * share), style);
  light.draw(textures.glow, ship, ship.radius * 8, style);
}
