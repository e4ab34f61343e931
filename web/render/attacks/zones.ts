import {
  ALLY_SEAT,
  type Point,
  type Scene,
  type Telegraph,
  wallsIn,
  type ZoneView,
  zoneAhead,
  zoneCovers,
} from "../../../src/client/index.ts";
import { ALLY, DANGER, mix, SAFE, SHIELD, WHITE } from "../../art/colour.ts";
import { colourOf, metaColour } from "../../art/meta.ts";
import { below, offset } from "../../geometry.ts";
import type { RenderContext } from "../core/context.ts";
import { areaOfZone, drawLingeringSprite } from "../sprites/areas.ts";
import { traceArea, traceEdge } from "./area-paths.ts";
import { drawShadows } from "./shadows.ts";

/** A moving zone shows an outline of where it will be this long after it lands, or from now. */
const PREVIEW_TICKS = 12;
/** A warning has to be stronger on a painted floor than on a plain one. */
const WEIGHT_ON_ART = 1.5;

export function attackColour({ mechanic, seat }: Telegraph, scene: Scene): number {
  const ship = scene.ships.find(({ id }) => id === seat);
  return metaColour(mechanic) ?? (ship ? colourOf(ship.kind) : seat === ALLY_SEAT ? ALLY : DANGER);
}

export function zoneColour(zone: ZoneView, scene: Scene): number {
  return zone.advice === "stand" ? SAFE : attackColour(zone, scene);
}

/** Stripes mean keep out, arrows mean come in, and a bare outline is harmless. */
export function drawZones(context: RenderContext, scene: Scene): void {
  // Those that need sight go first, so that their shadows hide no other zone.
  for (const zone of scene.zones.toSorted((a, b) => Number(!a.needsSight) - Number(!b.needsSight))) {
    if (!context.camera.sees(zone, zone.reach + zone.span)) continue;
    const color = zoneColour(zone, scene);
    const hasSprite =
      zone.progress >= 1 && drawLingeringSprite(context, context.ground, zone.mechanic, areaOfZone(zone, scene));
    if (zone.advice === "avoid") drawHazard(context, zone, color, scene.map?.kind.art ? WEIGHT_ON_ART : 1);
    else if (zone.advice === "stand") drawStandZone(context, zone, color, scene);
    else if (zone.seat !== 0 && zone.progress < 1) drawWindUp(context, zone, color);
    else if (!zone.to && !isSwing(zone) && !hasSprite) drawField(context, zone, color);
    if (zone.needsSight) drawShadows(context, scene, zone, zone.reach, zone);
    if (zone.to && !hasSprite)
      drawTether(context, zone, zone.advice === "ignore" ? (metaColour(zone.mechanic) ?? SHIELD) : color);
    if (!zone.rates) continue;
    const ahead = zoneAhead(zone, Math.min(zone.ticksLeft, zone.ticksToLand + PREVIEW_TICKS));
    traceEdge(context.markings, ahead).stroke({ color, width: context.px(1), alpha: 0.35 });
  }
}

function drawTether({ underglow, textures, seconds }: RenderContext, zone: ZoneView, tint: number): void {
  const along = { angle: zone.angle, anchorX: 0, tint };
  const alpha = zone.progress < 1 ? 0.4 : 0.85 + 0.15 * Math.sin(seconds * 14);
  underglow.draw(textures.ray, zone, zone.reach, { ...along, height: 28, alpha: alpha * 0.35 });
  underglow.draw(textures.ray, zone, zone.reach, { ...along, height: 8, alpha });
}

function drawHazard(context: RenderContext, zone: ZoneView, color: number, groundWeight: number): void {
  const { markings, textures } = context;
  const isLive = zone.progress >= 1;
  // A hazard that covers the screen has to leave the bullets over it readable.
  const weight = groundWeight * (zone.reach > 450 && zone.shape !== "line" ? 0.65 : 1);
  const stripes = isLive ? 0.17 + 0.04 * Math.sin(context.seconds * 6) : 0.1;
  traceArea(markings, zone).fill({ texture: textures.stripes, textureSpace: "global", color, alpha: stripes * weight });
  traceArea(markings, zone, zone.progress).fill({
    color,
    alpha: (isLive ? 0.11 : 0.1 + 0.16 * zone.progress) * weight,
  });
  if (!isLive) traceEdge(markings, zone, zone.progress).stroke({ color, width: context.px(1.5), alpha: 0.6 });
  const urgency = !isLive && zone.ticksToLand < 9 ? 0.55 : 0.1;
  traceEdge(markings, zone).stroke({
    color: mix(color, WHITE, urgency),
    width: context.px(isLive ? 1.5 : 2.5),
    alpha: 0.9,
  });
}

function drawStandZone(context: RenderContext, zone: ZoneView, color: number, scene: Scene): void {
  const { markings, textures } = context;
  const inside = scene.ships.filter(
    (ship) => !ship.downed && !ship.side && zoneCovers(zone, ship, scene.obstacles, wallsIn(scene)),
  ).length;
  const isMet = inside >= Math.max(1, zone.needs);
  traceArea(markings, zone).fill({ color, alpha: isMet ? 0.14 : 0.06 });
  traceArea(markings, zone, zone.progress).fill({ color, alpha: 0.13 });
  traceEdge(markings, zone).stroke({ color, width: context.px(isMet ? 4 : 2) });
  const centre = middleOf(zone);
  const pull = (context.seconds * 1.2) % 1;
  for (let arrow = 0; arrow < 8 && zone.shape === "circle"; arrow++) {
    const angle = ((arrow + 0.5) * Math.PI) / 4;
    const style = { angle: angle + Math.PI, tint: color, alpha: Math.sin(pull * Math.PI) };
    context.ground.draw(textures.chevron, offset(zone, angle, zone.reach + 38 - pull * 30), 28, style);
  }
  const count = zone.needs > 0 ? ` ${inside}/${zone.needs}` : zone.split ? ` ×${inside}` : "";
  const at = below(centre, zone.shape === "circle" ? zone.reach * 0.62 : 0);
  context.label(`${zone.split ? "SHARE" : "STAND HERE"}${count}`, at, { sizePx: 14, tint: color });
}

/** A blow of the party's that is over as it lands. Its effect is all that shows of it. */
export function isSwing({ seat, shape, ticksLeft, mechanic }: ZoneView): boolean {
  const { press = "tap", preview } = mechanic.ability ?? {};
  const isBrief = (press === "tap" || press === "charge") && (preview?.lingerTicks ?? ticksLeft) === 0;
  return seat !== 0 && (shape === "cone" || shape === "line") && isBrief;
}

/** The party's own, so it has no stripes. */
function drawWindUp(context: RenderContext, zone: ZoneView, color: number): void {
  traceArea(context.markings, zone, zone.progress).fill({ color, alpha: 0.14 });
  traceEdge(context.markings, zone).stroke({ color, width: context.px(1.5), alpha: 0.7 });
}

function drawField(context: RenderContext, zone: ZoneView, color: number): void {
  const { markings } = context;
  traceArea(markings, zone, zone.progress).fill({ color, alpha: 0.04 });
  traceEdge(markings, zone).stroke({ color, width: context.px(1.5), alpha: 0.4 });
  const ripple = (context.seconds * 0.7) % 1;
  const share = zone.seat === 0 ? 1 - ripple : ripple;
  traceEdge(markings, zone, share).stroke({ color, width: context.px(1.5), alpha: 0.3 * Math.sin(ripple * Math.PI) });
}

function middleOf(zone: ZoneView): Point {
  if (zone.shape === "circle") return zone;
  return zone.shape === "ring" ? below(zone, (zone.span + zone.reach) / 2) : offset(zone, zone.angle, zone.reach / 2);
}
