import type { Scene, ShipView } from "../../../src/client/index.ts";
import { type Appearance, shipAppearance } from "../../art/appearance.ts";
import { DANGER, mix, SAFE, SHIELD, WARNING, WHITE } from "../../art/colour.ts";
import { isBuff } from "../../art/meta.ts";
import { SHAPE_REACH } from "../../art/svg-path.ts";
import { below, offset } from "../../geometry.ts";
import { impairmentOf, isLowOnHull } from "../../scene/ships.ts";
import { temporaryStatuses } from "../../scene/statuses.ts";
import type { RenderContext } from "../core/context.ts";
import type { Effects } from "../effects.ts";
import { drawSpriteBody, drawStatusSprites } from "../sprites/bodies.ts";
import type { Viewpoint } from "../viewpoint.ts";
import { drawCasts } from "./casts.ts";
import { UNTARGETABLE_ALPHA } from "./enemies.ts";

/** A little larger than what can be hit, which errs on the player's side. */
const SHIP_SCALE = 1.2;

export function drawShips(context: RenderContext, scene: Scene, { seat, names }: Viewpoint, effects: Effects): void {
  const ownLast = scene.ships.toSorted((a, b) => Number(a.id === seat) - Number(b.id === seat));
  for (const ship of ownLast) {
    const appearance = shipAppearance(ship.kind, ship.side);
    const isOwn = ship.id === seat;
    const flash = effects.flashOf(ship.id);
    const alpha = ship.untargetable && !ship.downed ? UNTARGETABLE_ALPHA : 1;
    const tint = mix(WHITE, DANGER, ship.side === "hostile" ? 0.6 : flash);
    const height = drawSpriteBody(context, ship, { facing: ship.aim, tint, alpha, flash: 0 });
    if (height === undefined) (ship.downed ? drawWreck : drawFlying)(context, ship, appearance, flash);
    if (ship.downed && scene.phase === "playing") drawRevival(context, ship, scene.kinds.reviveRadius);
    if (!ship.downed) {
      drawConditions(context, ship, flash);
      drawCasts(context, ship, appearance.colour);
    }
    if (isOwn && !ship.downed) drawOwnMarks(context, ship, appearance.colour);
    const top = below(ship, -(height ?? ship.radius * 2) - context.px(6));
    if (!ship.downed && ship.hull < ship.maxHull) {
      context.bar(top, context.px(32), ship.hull / ship.maxHull, isLowOnHull(ship) ? WARNING : SAFE);
    }
    const impairment = ship.downed ? undefined : impairmentOf(ship);
    if (impairment) {
      const tint = ship.side === "hostile" ? DANGER : WARNING;
      context.light.draw(context.textures.dashes, ship, ship.radius * 3.4, { tint, angle: context.seconds * 2 });
      context.label(impairment.toUpperCase(), below(ship, ship.radius * 2 + context.px(13)), { tint });
    }
    if (!isOwn)
      context.label(names.get(ship.id) ?? "", below(top, context.px(-10)), {
        tint: mix(appearance.colour, WHITE, 0.5),
        alpha: 0.9,
      });
  }
}

function drawFlying(context: RenderContext, ship: ShipView, appearance: Appearance, flash: number): void {
  const { bodies, underglow, textures, seconds } = context;
  const { radius, aim } = ship;
  const size = sizeOf(ship);
  const tint = appearance.colour;
  const heading = Math.atan2(ship.vy, ship.vx);
  const pace = Math.min(1.3, Math.hypot(ship.vx, ship.vy) / ship.kind.speed);
  const flame = radius * (1 + 1.3 * pace + 0.25 * Math.sin(seconds * 40 + ship.id));
  const alpha = ship.untargetable ? UNTARGETABLE_ALPHA : 1;
  underglow.draw(textures.glow, ship, radius * 6, { tint, alpha: 0.3 * alpha });
  underglow.draw(textures.streak, offset(ship, aim, -radius * 0.6), flame, {
    angle: aim,
    anchorX: 1,
    height: radius * 0.8,
    tint,
    alpha,
  });
  for (let ghost = 1; (ship.dashing || ship.driven) && ghost <= 4; ghost++) {
    const at = offset(ship, heading, -ghost * radius * 1.3);
    underglow.draw(textures.silhouette(appearance, 0), at, size, { angle: aim, tint, alpha: 0.5 - ghost * 0.1 });
  }
  bodies.draw(textures.body(appearance, 0), ship, size, {
    angle: aim,
    tint: mix(WHITE, DANGER, flash),
    alpha,
  });
}

function drawConditions(context: RenderContext, ship: ShipView, flash: number): void {
  const { light, textures, seconds } = context;
  const { radius } = ship;
  if (ship.invulnerable) light.draw(textures.bubble, ship, radius * 4, { tint: SHIELD, alpha: 0.7 });
  else if (flash > 0 && ship.shield > 0) light.draw(textures.bubble, ship, radius * 4, { tint: SHIELD, alpha: flash });
  for (const [index, { kind }] of drawStatusSprites(context, ship, temporaryStatuses(ship)).entries()) {
    const rise = (seconds * 1.2 + index * 0.37) % 1;
    const up = isBuff(kind) ? -1 : 1;
    const at = { x: ship.x + radius * (index % 2 === 0 ? 2.3 : -2.3), y: ship.y + up * (rise - 0.5) * radius * 1.6 };
    light.draw(textures.chevron, at, 15, {
      angle: (up * Math.PI) / 2,
      tint: isBuff(kind) ? SAFE : DANGER,
      alpha: Math.sin(rise * Math.PI),
    });
  }
}

/** A ring and a line of aim, so that a player finds their own ship in a crowd. */
function drawOwnMarks(context: RenderContext, ship: ShipView, tint: number): void {
  const { underglow, textures } = context;
  underglow.draw(textures.halo, ship, ship.radius * 4.4, { angle: ship.aim + Math.PI, alpha: 0.55 });
  underglow.draw(textures.chevron, offset(ship, ship.aim, ship.radius * 2.7), 14, { angle: ship.aim });
  for (let dot = 1; dot <= 5; dot++) {
    const at = offset(ship, ship.aim, ship.radius * 2.7 + dot * 36);
    underglow.draw(textures.dot, at, context.px(3), { tint, alpha: 0.65 - dot * 0.1 });
  }
}

function drawWreck({ bodies, textures, seconds }: RenderContext, ship: ShipView, appearance: Appearance): void {
  bodies.draw(textures.body(appearance, 0), ship, sizeOf(ship), { angle: ship.id + seconds * 0.4, tint: 0x667088 });
}

function drawRevival(context: RenderContext, ship: ShipView, reviveRadius: number): void {
  const { underglow, textures, seconds } = context;
  const isReviving = ship.beingRevived === true;
  const tint = isReviving ? SAFE : WARNING;
  underglow.draw(textures.dashes, ship, reviveRadius * 2, { angle: seconds * 0.3, tint, alpha: 0.65 });
  underglow.draw(textures.shock, ship, reviveRadius * 2 * (seconds % 1), { tint, alpha: 0.4 * (1 - (seconds % 1)) });
  context.progressRing(ship, ship.radius * 1.9, ship.reviveProgress, tint, 4);
  context.label(isReviving ? "REVIVING" : "REVIVE", below(ship, ship.radius * 2 + context.px(13)), { tint });
}

function sizeOf(ship: ShipView): number {
  return (ship.radius * SHIP_SCALE * SHAPE_REACH) / 50;
}
