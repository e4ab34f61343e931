import type { EnemyView, Scene, ZoneView } from "../../../src/client/index.ts";
import { assetsOf, assetsOfBullet } from "../../assets/current.ts";
import type { Change } from "../../changes/change.ts";
import { ramp } from "../../geometry.ts";
import type { RenderContext } from "../core/context.ts";
import { areaOfZone, drawOverArea } from "./areas.ts";
import { spriteOf } from "./bodies.ts";
import { clipOf } from "./clips.ts";
import { drawSprite, drawSpriteGlow, scaleOf } from "./draw-sprite.ts";

/** Something that is drawn for a while. `share` runs from 0 to 1 over its life. */
export interface OneShot {
  lifeSeconds: number;
  draw(share: number): void;
}

/** How long a corpse stays after its death animation. */
const LYING_SECONDS = { add: 1.5, boss: 12 };
/** The copies that fill an area start within this long of each other. */
const STAGGER_SECONDS = 0.15;
/** A single picture would otherwise be gone before it is seen. */
const MIN_IMPACT_SECONDS = 0.25;

/** The pack's own animation for a change, which replaces the built-in effect. `scene` is the one before the change. */
export function oneShotFor(context: RenderContext, change: Change, scene: Scene): OneShot | undefined {
  if (change.type === "enemyRemoved") return change.isDeath ? fall(context, change.enemy) : undefined;
  if (change.type === "zoneLanded") return land(context, change.zone, scene);
  if (change.type !== "bulletHit") return undefined;
  const { bullet } = change;
  const { impact } = assetsOfBullet(bullet.kind, scene.kinds);
  const clip = clipOf(impact);
  if (!impact || !clip || !context.camera.sees(bullet, 100)) return undefined;
  const style = { scale: scaleOf(impact, bullet.radius * 5), facing: Math.atan2(bullet.vy, bullet.vx) };
  const draw = (share: number): void => {
    drawSpriteGlow(context, impact, bullet, style.scale, 1 - share);
    drawSprite(context.bursts, impact, clip.at(share), bullet, style);
  };
  return { lifeSeconds: Math.max(clip.seconds, MIN_IMPACT_SECONDS), draw };
}

function fall(context: RenderContext, enemy: EnemyView): OneShot | undefined {
  const { sprite, scale = 1 } = spriteOf(enemy) ?? {};
  const clip = clipOf(sprite, "die");
  if (!sprite || !clip) return undefined;
  const lifeSeconds = clip.seconds + LYING_SECONDS[enemy.isBoss ? "boss" : "add"];
  const draw = (share: number): void => {
    const seconds = share * lifeSeconds;
    const style = { scale, facing: enemy.facing, turn: "flip", alpha: ramp(lifeSeconds - seconds, 0, 0.6) } as const;
    drawSprite(context.ground, sprite, clip.at(seconds / clip.seconds), enemy, style);
  };
  return { lifeSeconds, draw };
}

function land(context: RenderContext, zone: ZoneView, scene: Scene): OneShot | undefined {
  const { impact } = assetsOf(zone.mechanic);
  const clip = clipOf(impact);
  if (!impact || !clip) return undefined;
  const playSeconds = Math.max(clip.seconds, MIN_IMPACT_SECONDS);
  const stagger = impact.repeat === undefined ? 0 : STAGGER_SECONDS;
  const lifeSeconds = playSeconds + stagger;
  const { vx = 0, vy = 0 } = scene.ships.find(({ id }) => id === zone.follow) ?? {};
  const draw = (share: number): void => {
    const seconds = share * lifeSeconds;
    const area = areaOfZone({ ...zone, x: zone.x + vx * seconds, y: zone.y + vy * seconds }, scene);
    drawOverArea(context, context.bursts, impact, area, (random) => {
      const own = (seconds - random * stagger) / playSeconds;
      return own >= 0 && own < 1 ? clip.at(own) : undefined;
    });
  };
  return { lifeSeconds, draw };
}
