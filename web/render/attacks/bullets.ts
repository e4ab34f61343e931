import { ALLY_SEAT, type BulletView, type Scene, TICKS_PER_SECOND } from "../../../src/client/index.ts";
import { ALLY } from "../../art/colour.ts";
import { colourOf, metaColour } from "../../art/meta.ts";
import { assetsOfBullet } from "../../assets/current.ts";
import { offset, ramp } from "../../geometry.ts";
import type { RenderContext } from "../core/context.ts";
import { BULLET_GLOW } from "../core/textures.ts";
import { clipOf, looped } from "../sprites/clips.ts";
import { drawSprite, drawSpriteGlow, scaleOf } from "../sprites/draw-sprite.ts";

const HOSTILE_BULLET = 0xff4f81;

/** Hostile bullets are round, and exactly as large as what hits. The party's are streaks, and lie under them. */
export function drawBullets(context: RenderContext, scene: Scene, seat: number | undefined): void {
  const shipColours = new Map(scene.ships.map((ship) => [ship.id, colourOf(ship.kind)])).set(ALLY_SEAT, ALLY);
  for (const bullet of scene.bullets) {
    if (!context.camera.sees(bullet, 80 + bullet.radius)) continue;
    const colour = metaColour(bullet.kind) ?? shipColours.get(bullet.seat) ?? HOSTILE_BULLET;
    // A bounce is announced ahead, and the party needs no warning of its own.
    if (bullet.seat !== 0 && bullet.ticksToLaunch > 0) continue;
    if (bullet.ticksToLaunch <= 0 && drawBulletSprite(context, bullet, scene)) continue;
    if (bullet.seat !== 0) drawPartyBullet(context, bullet, colour, bullet.seat === seat ? 1 : 0.6);
    else if (bullet.ticksToLaunch > 0) drawWarning(context, bullet, colour);
    else drawHostileBullet(context, bullet, colour);
  }
}

function drawBulletSprite(context: RenderContext, bullet: BulletView, { kinds }: Scene): boolean {
  const { sprite } = assetsOfBullet(bullet.kind, kinds);
  const clip = clipOf(sprite);
  if (!sprite || !clip) return false;
  const scale = scaleOf(sprite, bullet.radius * 2);
  const texture = looped(clip, Math.abs(bullet.kind.lifeTicks - bullet.ticksLeft) / TICKS_PER_SECOND);
  const style = { scale, facing: Math.atan2(bullet.vy, bullet.vx), turn: "rotate" } as const;
  drawSpriteGlow(context, sprite, bullet, scale);
  drawSprite(bullet.seat === 0 ? context.shots : context.bursts, sprite, texture, bullet, style);
  return true;
}

function drawPartyBullet({ light, textures }: RenderContext, bullet: BulletView, tint: number, strength: number): void {
  const { radius, vx, vy, kind, ticksLeft } = bullet;
  const ageTicks = kind.lifeTicks - ticksLeft;
  const length = radius * (3 + 6 * ramp(ageTicks, 0, 2));
  const style = { angle: Math.atan2(vy, vx), anchorX: 0.85, alpha: strength * ramp(ticksLeft, 0, 3) };
  light.draw(textures.streak, bullet, length, { ...style, height: radius * 1.9, tint });
  light.draw(textures.streak, bullet, length * 0.6, { ...style, height: radius * 0.8 });
  if (ageTicks < 2) light.draw(textures.glow, bullet, radius * 11, { tint, alpha: strength * (1 - ageTicks / 2) });
}

function drawWarning({ shots, textures }: RenderContext, bullet: BulletView, tint: number): void {
  const angle = Math.atan2(bullet.vy, bullet.vx);
  // Far enough along its path to be clear of whatever fires it.
  const lead = Math.min(170, 40 + Math.hypot(bullet.vx, bullet.vy) * 0.35);
  const alpha = 0.9 - 0.5 * ramp(bullet.ticksToLaunch, 0, 20);
  shots.draw(textures.ring, bullet, bullet.radius * 2, { tint, alpha });
  shots.draw(textures.chevron, offset(bullet, angle, lead), 18, { angle, tint, alpha });
}

function drawHostileBullet({ shots, light, textures }: RenderContext, bullet: BulletView, tint: number): void {
  const { radius, vx, vy } = bullet;
  const tail = { angle: Math.atan2(vy, vx), height: radius * 1.9, anchorX: 0.9, tint, alpha: 0.28 };
  light.draw(textures.streak, bullet, radius * 2 + Math.hypot(vx, vy) * 0.07, tail);
  shots.draw(textures.bullet(tint), bullet, radius * 2 * BULLET_GLOW);
}
