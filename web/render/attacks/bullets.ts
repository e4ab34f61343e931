import { Texture } from "pixi.js";
import { ALLY_SEAT, type BeamView, type BulletView, type Scene, TICKS_PER_SECOND } from "../../../src/client/index.ts";
import { colourOf, statedColour } from "../../art/appearance.ts";
import { ALLY, mix, WHITE } from "../../art/colour.ts";
import { assetsOfBullet } from "../../assets/current.ts";
import { offset, ramp } from "../../geometry.ts";
import type { Easel } from "../core/context.ts";
import { BULLET_GLOW } from "../core/textures.ts";
import { areaOfBeam, drawLasting } from "../sprites/areas.ts";
import { clipOf, looped } from "../sprites/clips.ts";
import { putGlow, putSprite, scaleOf } from "../sprites/draw-sprite.ts";
import { attackColour, lane } from "./zones.ts";

const HOSTILE_BULLET = 0xff4f81;
const SWEEP_ARROW_GAP = 220;

/** Hostile bullets are round, and exactly as large as what hits. The party's are streaks, and lie under them. */
export function drawBullets(easel: Easel, scene: Scene, seat: number | undefined): void {
  const shipColours = new Map(scene.ships.map((ship) => [ship.id, colourOf(ship.kind)])).set(ALLY_SEAT, ALLY);
  for (const bullet of scene.bullets) {
    if (!easel.camera.sees(bullet, 80 + bullet.radius)) continue;
    const colour = statedColour(bullet.kind) ?? shipColours.get(bullet.seat) ?? HOSTILE_BULLET;
    // A bounce is announced ahead, and the party needs no warning of its own.
    if (bullet.seat !== 0 && bullet.ticksToLaunch > 0) continue;
    if (bullet.ticksToLaunch <= 0 && drawBulletSprite(easel, bullet, scene)) continue;
    if (bullet.seat !== 0) drawStreak(easel, bullet, colour, bullet.seat === seat ? 1 : 0.6);
    else if (bullet.ticksToLaunch > 0) drawWarning(easel, bullet, colour);
    else drawRound(easel, bullet, colour);
  }
}

function drawBulletSprite(easel: Easel, bullet: BulletView, { kinds }: Scene): boolean {
  const { sprite } = assetsOfBullet(bullet.kind, kinds);
  const clip = clipOf(sprite);
  if (!sprite || !clip) return false;
  const scale = scaleOf(sprite, bullet.radius * 2);
  const texture = looped(clip, Math.abs(bullet.kind.lifeTicks - bullet.ticksLeft) / TICKS_PER_SECOND);
  const style = { scale, facing: Math.atan2(bullet.vy, bullet.vx), turn: "rotate" } as const;
  putGlow(easel, sprite, bullet, scale);
  putSprite(bullet.seat === 0 ? easel.shots : easel.bursts, sprite, texture, bullet, style);
  return true;
}

function drawStreak({ light, textures }: Easel, bullet: BulletView, tint: number, strength: number): void {
  const { radius, vx, vy, kind, ticksLeft } = bullet;
  const ageTicks = kind.lifeTicks - ticksLeft;
  const length = radius * (3 + 6 * ramp(ageTicks, 0, 2));
  const style = { angle: Math.atan2(vy, vx), anchorX: 0.85, alpha: strength * ramp(ticksLeft, 0, 3) };
  light.put(textures.streak, bullet, length, { ...style, height: radius * 1.9, tint });
  light.put(textures.streak, bullet, length * 0.6, { ...style, height: radius * 0.8 });
  if (ageTicks < 2) light.put(textures.glow, bullet, radius * 11, { tint, alpha: strength * (1 - ageTicks / 2) });
}

function drawWarning({ shots, textures }: Easel, bullet: BulletView, tint: number): void {
  const angle = Math.atan2(bullet.vy, bullet.vx);
  // Far enough along its path to be clear of whatever fires it.
  const lead = Math.min(170, 40 + Math.hypot(bullet.vx, bullet.vy) * 0.35);
  const alpha = 0.9 - 0.5 * ramp(bullet.ticksToLaunch, 0, 20);
  shots.put(textures.ring, bullet, bullet.radius * 2, { tint, alpha });
  shots.put(textures.chevron, offset(bullet, angle, lead), 18, { angle, tint, alpha });
}

function drawRound({ shots, light, textures }: Easel, bullet: BulletView, tint: number): void {
  const { radius, vx, vy } = bullet;
  const tail = { angle: Math.atan2(vy, vx), height: radius * 1.9, anchorX: 0.9, tint, alpha: 0.28 };
  light.put(textures.streak, bullet, radius * 2 + Math.hypot(vx, vy) * 0.07, tail);
  shots.put(textures.bullet(tint), bullet, radius * 2 * BULLET_GLOW);
}

export function drawBeams(easel: Easel, scene: Scene): void {
  for (const beam of scene.beams) {
    const colour = attackColour(beam, scene);
    const hasSprite = beam.progress >= 1 && drawLasting(easel, easel.bursts, beam.mechanic, areaOfBeam(beam));
    if (beam.seat === 0) (beam.progress < 1 || hasSprite ? drawSightLine : drawBurn)(easel, beam, colour);
    else if (!hasSprite) drawTracer(easel, beam, colour);
    if (beam.turn !== 0 && beam.seat === 0) drawSweep(easel, beam, colour);
  }
}

/** The party's beams taper and lie under everything, so that none is taken for a threat. */
function drawTracer({ underglow, textures }: Easel, beam: BeamView, tint: number): void {
  const alpha = beam.progress < 1 ? 0.15 : 0.3 + 0.5 * ramp(beam.ticksLeft, 0, 5);
  const style = { angle: beam.angle + Math.PI, anchorX: 1, alpha };
  const from = offset(beam, beam.angle, 24);
  underglow.put(textures.ray, from, beam.length - 24, { ...style, height: beam.width, tint, alpha: alpha * 0.6 });
  underglow.put(textures.streak, from, beam.length - 24, { ...style, height: beam.width * 0.25 });
}

function drawSightLine(easel: Easel, beam: BeamView, color: number): void {
  const { angle, length, width, progress } = beam;
  const edge = { color: mix(color, WHITE, beam.ticksToLand < 9 ? 0.55 : 0), width: easel.px(1.5) };
  easel.markings
    .poly(lane(beam, angle, length, width), true)
    .fill({ color, alpha: 0.08 })
    .stroke({ ...edge, alpha: 0.35 + 0.5 * progress });
  easel.markings.poly(lane(beam, angle, length, Math.max(1, width * progress))).fill({ color, alpha: 0.3 });
}

function drawBurn({ light, textures, seconds }: Easel, beam: BeamView, tint: number): void {
  const { angle, length, width } = beam;
  const along = { angle, anchorX: 0, alpha: 0.4 + 0.6 * ramp(beam.ticksLeft, 0, 3) };
  const flicker = 1 + 0.1 * Math.sin(seconds * 50);
  light.put(textures.ray, beam, length, { ...along, height: width * 2.6 * flicker, tint });
  light.put(Texture.WHITE, beam, length, { ...along, height: width, tint, alpha: along.alpha * 0.45 });
  light.put(textures.ray, beam, length, { ...along, height: width * 0.8 * flicker });
  for (const end of [beam, offset(beam, angle, length)]) light.put(textures.glow, end, width * 4, { tint });
}

/** Arrows on the side that the beam will turn to. */
function drawSweep({ ground, textures, seconds }: Easel, beam: BeamView, tint: number): void {
  const angle = beam.angle + (Math.sign(beam.turn) * Math.PI) / 2;
  const slide = (seconds * 1.5) % 1;
  for (let along = SWEEP_ARROW_GAP; along < beam.length; along += SWEEP_ARROW_GAP) {
    const at = offset(offset(beam, beam.angle, along), angle, beam.width / 2 + 22 + slide * 24);
    ground.put(textures.chevron, at, 26, { angle, tint, alpha: 0.3 + 0.6 * Math.sin(slide * Math.PI) });
  }
}
