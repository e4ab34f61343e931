import type { Sprite } from "../../../src/client/index.ts";
import { assetsOf } from "../../assets/current.ts";
import { idleFrameOf } from "../../assets/idle-frames.ts";
import { below, offset } from "../../geometry.ts";
import type { Body } from "../../scene/ships.ts";
import type { RenderContext } from "../core/context.ts";
import { clipOf, looped } from "./clips.ts";
import { drawSprite, drawSpriteGlow, pixelsAbove, scaleOf } from "./draw-sprite.ts";

export interface BodyStyle {
  facing: number;
  tint: number;
  alpha: number;
  /** From 0 to 1: how much brighter a hit makes it. */
  flash: number;
}

/** A sprite with no scale is this many of its body's radii across. */
const BODY_SIZE = 2.3;
/** A status's sprite is drawn for a body of this radius. */
const USUAL_RADIUS = 20;

/** The body's sprite, if it has one that has loaded, and its scale on that body. */
export function spriteOf({ kind, radius }: Body): { sprite: Sprite; scale: number } | undefined {
  const { sprite, radius: drawnFor = radius } = assetsOf(kind);
  return (
    sprite && idleFrameOf(sprite) && { sprite, scale: (scaleOf(sprite, drawnFor * BODY_SIZE) * radius) / drawnFor }
  );
}

/** Returns how far above its centre it reaches, or undefined if it has no sprite and needs a shape instead. */
export function drawSpriteBody(context: RenderContext, body: Body, { flash, ...style }: BodyStyle): number | undefined {
  const { sprite, scale = 1 } = spriteOf(body) ?? {};
  if (!sprite) return undefined;
  const { animator, seconds } = context;
  const pose = animator.poseOf(body, (name) => clipOf(sprite, name)?.seconds, seconds);
  const texture = clipOf(sprite, pose.name)?.at(pose.share);
  if (!texture) return undefined;
  const facing = sprite.turn === "rotate" ? style.facing : animator.sideOf(body, style.facing);
  const shape = { scale, facing, turn: "flip" } as const;
  const order = sprite.layer === "top" ? Number.MAX_SAFE_INTEGER : body.y;
  const layer = sprite.layer === "floor" ? context.sky : context.sprites;
  for (let ghost = 1; "dashing" in body && body.dashing && !context.isMotionReduced && ghost <= 3; ghost++) {
    const at = offset(body, Math.atan2(body.vy, body.vx), -ghost * body.radius * 1.3);
    drawSprite(context.underglow, sprite, texture, at, { ...shape, alpha: 0.55 - ghost * 0.15 });
  }
  drawSpriteGlow(context, sprite, body, scale, style.alpha);
  drawSprite(layer, sprite, texture, body, { ...style, ...shape, ...(layer === context.sprites && { order }) });
  if (flash > 0) drawSprite(context.light, sprite, texture, body, { ...shape, alpha: flash });
  return pixelsAbove(sprite, texture) * scale;
}

/** Returns those of its statuses that have no sprite, and so are still to be shown. */
export function drawStatusSprites<Status extends Body["statuses"][number]>(
  context: RenderContext,
  body: Body,
  statuses: readonly Status[],
): Status[] {
  const hasSprite = ({ kind }: Body["statuses"][number]): boolean => clipOf(assetsOf(kind).sprite) !== undefined;
  for (const { kind } of body.statuses) {
    const { sprite } = assetsOf(kind);
    const clip = clipOf(sprite);
    if (!sprite || !clip) continue;
    const [texture, scale] = [looped(clip, context.seconds + body.id), scaleOf(sprite, body.radius * BODY_SIZE)];
    const at = below(body, sprite.scale ? -riseOn(body, pixelsAbove(sprite, texture, 0.5) * scale) : 0);
    drawSpriteGlow(context, sprite, at, scale);
    drawSprite(context.bursts, sprite, texture, at, { scale });
  }
  return statuses.filter((status) => !hasSprite(status));
}

/** How far to raise a status's sprite, so that one made to float over a hero's head floats over a giant's too. */
function riseOn(body: Body, drawnHeight: number): number {
  const own = spriteOf(body);
  const idle = clipOf(own?.sprite)?.at(0);
  const top = own && idle ? pixelsAbove(own.sprite, idle) * own.scale : body.radius;
  return Math.max(0, Math.min((drawnHeight * body.radius) / USUAL_RADIUS, top + USUAL_RADIUS) - drawnHeight);
}
