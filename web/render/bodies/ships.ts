import type { Scene, ShipView } from "../../../src/client/index.ts";
import { isGood, isLowOnHull, type Look, shipLook } from "../../art/appearance.ts";
import { DANGER, mix, SAFE, SHIELD, WARNING, WHITE } from "../../art/colour.ts";
import { FIGURE_REACH } from "../../art/svg-path.ts";
import { below, offset } from "../../geometry.ts";
import type { SlotMark } from "../../input/aiming.ts";
import { passingStatuses } from "../../scene/statuses.ts";
import { handicapOf } from "../../text/format.ts";
import type { Easel } from "../core/context.ts";
import type { Effects } from "../effects.ts";
import { drawSpriteBody, drawStatusSprites } from "../sprites/bodies.ts";
import { drawCasts } from "./casts.ts";
import { UNTARGETABLE_ALPHA } from "./enemies.ts";

/** Whose eyes the scene is drawn through. */
export interface Viewpoint {
  /** The ship that the camera follows. Without one, it follows the party. */
  seat: number | undefined;
  /** Set if that ship is the viewer's own, and not one that they watch. */
  isPlayer?: boolean;
  /** By seat. */
  names: ReadonlyMap<number, string>;
  /** Where the player's casts would go. */
  marks?: readonly SlotMark[];
}

/** A little larger than what can be hit, which errs on the player's side. */
const SHIP_SCALE = 1.2;

export function drawShips(easel: Easel, scene: Scene, { seat, names }: Viewpoint, effects: Effects): void {
  const ownLast = scene.ships.toSorted((a, b) => Number(a.id === seat) - Number(b.id === seat));
  for (const ship of ownLast) {
    const look = shipLook(ship.kind, ship.side);
    const isOwn = ship.id === seat;
    const flash = effects.flashOf(ship.id);
    const alpha = ship.untargetable && !ship.downed ? UNTARGETABLE_ALPHA : 1;
    const tint = mix(WHITE, DANGER, ship.side === "hostile" ? 0.6 : flash);
    const height = drawSpriteBody(easel, ship, { facing: ship.aim, tint, alpha, flash: 0 });
    if (height === undefined) (ship.downed ? drawWreck : drawFlying)(easel, ship, look, flash);
    if (ship.downed && scene.phase === "playing") drawRevival(easel, ship, scene.kinds.reviveRadius);
    if (!ship.downed) {
      drawConditions(easel, ship, flash);
      drawCasts(easel, ship, look.colour);
    }
    if (isOwn && !ship.downed) drawOwnMarks(easel, ship, look.colour);
    const top = below(ship, -(height ?? ship.radius * 2) - easel.px(6));
    if (!ship.downed && ship.hull < ship.maxHull) {
      easel.bar(top, easel.px(32), ship.hull / ship.maxHull, isLowOnHull(ship) ? WARNING : SAFE);
    }
    const handicap = ship.downed ? undefined : handicapOf(ship);
    if (handicap) {
      const tint = ship.side === "hostile" ? DANGER : WARNING;
      easel.light.put(easel.textures.dashes, ship, ship.radius * 3.4, { tint, angle: easel.seconds * 2 });
      easel.label(handicap.toUpperCase(), below(ship, ship.radius * 2 + easel.px(13)), { tint });
    }
    if (!isOwn)
      easel.label(names.get(ship.id) ?? "", below(top, easel.px(-10)), {
        tint: mix(look.colour, WHITE, 0.5),
        alpha: 0.9,
      });
  }
}

function drawFlying(easel: Easel, ship: ShipView, look: Look, flash: number): void {
  const { bodies, underglow, textures, seconds } = easel;
  const { radius, aim } = ship;
  const size = sizeOf(ship);
  const tint = look.colour;
  const heading = Math.atan2(ship.vy, ship.vx);
  const pace = Math.min(1.3, Math.hypot(ship.vx, ship.vy) / ship.kind.speed);
  const flame = radius * (1 + 1.3 * pace + 0.25 * Math.sin(seconds * 40 + ship.id));
  const alpha = ship.untargetable ? UNTARGETABLE_ALPHA : 1;
  underglow.put(textures.glow, ship, radius * 6, { tint, alpha: 0.3 * alpha });
  underglow.put(textures.streak, offset(ship, aim, -radius * 0.6), flame, {
    angle: aim,
    anchorX: 1,
    height: radius * 0.8,
    tint,
    alpha,
  });
  for (let ghost = 1; (ship.dashing || ship.driven) && ghost <= 4; ghost++) {
    const at = offset(ship, heading, -ghost * radius * 1.3);
    underglow.put(textures.silhouette(look, 0), at, size, { angle: aim, tint, alpha: 0.5 - ghost * 0.1 });
  }
  bodies.put(textures.body(look, 0), ship, size, {
    angle: aim,
    tint: mix(WHITE, DANGER, flash),
    alpha,
  });
}

function drawConditions(easel: Easel, ship: ShipView, flash: number): void {
  const { light, textures, seconds } = easel;
  const { radius } = ship;
  if (ship.invulnerable) light.put(textures.bubble, ship, radius * 4, { tint: SHIELD, alpha: 0.7 });
  else if (flash > 0 && ship.shield > 0) light.put(textures.bubble, ship, radius * 4, { tint: SHIELD, alpha: flash });
  for (const [index, { kind }] of drawStatusSprites(easel, ship, passingStatuses(ship)).entries()) {
    const rise = (seconds * 1.2 + index * 0.37) % 1;
    const up = isGood(kind) ? -1 : 1;
    const at = { x: ship.x + radius * (index % 2 === 0 ? 2.3 : -2.3), y: ship.y + up * (rise - 0.5) * radius * 1.6 };
    light.put(textures.chevron, at, 15, {
      angle: (up * Math.PI) / 2,
      tint: isGood(kind) ? SAFE : DANGER,
      alpha: Math.sin(rise * Math.PI),
    });
  }
}

/** A ring and a line of aim, so that a player finds their own ship in a crowd. */
function drawOwnMarks(easel: Easel, ship: ShipView, tint: number): void {
  const { underglow, textures } = easel;
  underglow.put(textures.halo, ship, ship.radius * 4.4, { angle: ship.aim + Math.PI, alpha: 0.55 });
  underglow.put(textures.chevron, offset(ship, ship.aim, ship.radius * 2.7), 14, { angle: ship.aim });
  for (let dot = 1; dot <= 5; dot++) {
    const at = offset(ship, ship.aim, ship.radius * 2.7 + dot * 36);
    underglow.put(textures.dot, at, easel.px(3), { tint, alpha: 0.65 - dot * 0.1 });
  }
}

function drawWreck({ bodies, textures, seconds }: Easel, ship: ShipView, look: Look): void {
  bodies.put(textures.body(look, 0), ship, sizeOf(ship), { angle: ship.id + seconds * 0.4, tint: 0x667088 });
}

function drawRevival(easel: Easel, ship: ShipView, reviveRadius: number): void {
  const { underglow, textures, seconds } = easel;
  const isReviving = ship.beingRevived === true;
  const tint = isReviving ? SAFE : WARNING;
  underglow.put(textures.dashes, ship, reviveRadius * 2, { angle: seconds * 0.3, tint, alpha: 0.65 });
  underglow.put(textures.shock, ship, reviveRadius * 2 * (seconds % 1), { tint, alpha: 0.4 * (1 - (seconds % 1)) });
  easel.dial(ship, ship.radius * 1.9, ship.reviveProgress, tint, 4);
  easel.label(isReviving ? "REVIVING" : "REVIVE", below(ship, ship.radius * 2 + easel.px(13)), { tint });
}

function sizeOf(ship: ShipView): number {
  return (ship.radius * SHIP_SCALE * FIGURE_REACH) / 50;
}
