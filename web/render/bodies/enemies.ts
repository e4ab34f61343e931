import { type EnemyView, otherBodies, type Scene } from "../../../src/client/index.ts";
import { bodyAppearance, RARITIES } from "../../art/appearance.ts";
import { ALLY, DANGER, mix, NEUTRAL, SHIELD, WARNING, WHITE } from "../../art/colour.ts";
import { colourOf, isBuff, metaColour } from "../../art/meta.ts";
import { SHAPE_REACH } from "../../art/svg-path.ts";
import { assetsOf } from "../../assets/current.ts";
import { below } from "../../geometry.ts";
import { immunityText } from "../../scene/immunity.ts";
import type { RenderContext } from "../core/context.ts";
import type { Effects } from "../effects.ts";
import { drawSpriteBody, drawStatusSprites } from "../sprites/bodies.ts";

const HALO_GAP = 8;
const LINE_GAP_PX = 2;
export const UNTARGETABLE_ALPHA = 0.35;
/** Props and bosses in the air cannot be hit either, and have to stay plain to see. */
const HIDDEN_SPRITE_ALPHA = 0.9;

/** Allies and neutrals too, each in a ring of its side's colour and with its name. */
export function drawEnemies(context: RenderContext, scene: Scene, effects: Effects): void {
  const inView = otherBodies(scene).filter((enemy) => context.camera.sees(enemy, enemy.radius * 2 + 90));
  // The largest go underneath, so that a boss never hides its adds.
  for (const enemy of inView.sort((a, b) => b.radius - a.radius)) {
    const height = drawBody(context, enemy, scene, effects);
    const reach = drawHalos(context, enemy);
    if (needsBubble(enemy)) drawImmunity(context, enemy);
    const side = scene.allies?.includes(enemy) ? ALLY : scene.neutrals?.includes(enemy) ? NEUTRAL : undefined;
    // A sprite shows for itself whose side it is on.
    if (side && !enemy.solid && height === undefined)
      context.markings.circle(enemy.x, enemy.y, reach).stroke({ color: side, width: context.px(2), alpha: 0.7 });
    drawGauges(context, enemy, height ?? reach, side);
    drawCaptions(context, enemy, reach, height === undefined || enemy.useRange ? side : undefined);
  }
}

/** Returns how far above its centre it reaches, if it has a sprite. */
function drawBody(context: RenderContext, enemy: EnemyView, scene: Scene, effects: Effects): number | undefined {
  const { bodies, light, underglow, textures, seconds } = context;
  const { radius, cast } = enemy;
  const hit = effects.flashOf(enemy.sharesHealthWith ?? enemy.id);
  // A boss is hit all the time, and would strobe. So would all the bodies that have one health.
  const flash = hit * (enemy.isBoss || enemy.sharesHealthWith ? 0.16 : 0.85);
  const windUp = cast && cast.progress < 1 ? cast.progress : 0;
  const facing = effects.turnOf(enemy);
  const tint = needsBubble(enemy) ? 0xa9b4cc : WHITE;
  const alpha = enemy.untargetable ? UNTARGETABLE_ALPHA : 1;
  const castColour = (cast && metaColour(cast.kind)) ?? WARNING;
  const height = drawSpriteBody(context, enemy, { facing, tint, alpha: alpha < 1 ? HIDDEN_SPRITE_ALPHA : 1, flash });
  // Light that lay over a sprite would wash it out.
  const glowLayer = height === undefined ? light : underglow;
  if (height === undefined) {
    const appearance = bodyAppearance(enemy, scene);
    const size = ((radius * SHAPE_REACH) / 50) * (1 + hit * 0.04 + windUp * 0.08);
    const angle = appearance.shape.isUpright ? 0 : facing;
    if (enemy.isBoss)
      underglow.draw(textures.glow, enemy, radius * 7, {
        tint: appearance.colour,
        alpha: (0.3 + windUp * 0.3) * alpha,
      });
    if (appearance.shape.rotor)
      bodies.draw(textures.rotor(appearance, radius), enemy, size, { angle: seconds * 0.6 + enemy.id, tint, alpha });
    bodies.draw(textures.body(appearance, radius), enemy, size, { angle, tint, alpha });
    if (flash > 0) light.draw(textures.silhouette(appearance, radius), enemy, size, { angle, alpha: flash });
  }
  if (windUp > 0) {
    glowLayer.draw(textures.glow, enemy, radius * (1 + 2 * windUp), { tint: castColour, alpha: windUp * 0.8 });
    glowLayer.draw(textures.shock, enemy, radius * (5 - 2.6 * windUp), { tint: castColour, alpha: windUp * 0.55 });
  }
  return height;
}

/** Returns how far from the enemy's centre they reach. */
function drawHalos({ underglow, textures, seconds }: RenderContext, enemy: EnemyView): number {
  let reach = enemy.radius * (enemy.isBoss ? 1.55 : 1.35);
  for (const [index, affix] of enemy.affixes.entries()) {
    const tint = metaColour(affix);
    if (enemy.isBoss && tint === undefined) continue;
    reach += HALO_GAP;
    const style = { tint: tint ?? colourOf(affix), angle: seconds * (index % 2 === 0 ? 1.3 : -1.3) + index };
    underglow.draw(textures.halo, enemy, reach * 2, style);
    underglow.draw(textures.glow, enemy, reach * 3.6, { ...style, alpha: 0.3 });
  }
  return reach;
}

/** A status that makes it immune may have art of its own for that. */
function needsBubble({ immune, immunity }: EnemyView): boolean {
  const { sprite, animation } = immunity?.source === "status" ? assetsOf(immunity.kind) : {};
  return immune && !sprite && !animation;
}

function drawImmunity(context: RenderContext, enemy: EnemyView): void {
  const size = enemy.radius * 3 + 10;
  context.light.draw(context.textures.bubble, enemy, size, {
    tint: SHIELD,
    alpha: 0.65 + 0.15 * Math.sin(context.seconds * 4),
  });
  context.light.draw(context.textures.dashes, enemy, size * 1.07, {
    tint: SHIELD,
    angle: -context.seconds * 0.4,
    alpha: 0.7,
  });
}

function drawGauges(context: RenderContext, enemy: EnemyView, height: number, side: number | undefined): void {
  const { tint, pips } = RARITIES[enemy.rarity];
  const top = below(enemy, -height - context.px(7));
  if (!enemy.isBoss && !enemy.sharesHealthWith && (enemy.hp < enemy.maxHp || enemy.affixes.length > 0)) {
    context.bar(top, Math.max(context.px(22), enemy.radius * 2), enemy.hp / enemy.maxHp, side ?? DANGER);
  }
  for (let pip = 0; pip < pips; pip++) {
    const at = { x: top.x + context.px((pip - (pips - 1) / 2) * 8), y: top.y - context.px(8) };
    context.captions.draw(context.textures.diamond, at, context.px(7), { tint });
  }
}

/** With a `nameColour`, its name comes first. */
function drawCaptions(context: RenderContext, enemy: EnemyView, reach: number, nameColour: number | undefined): void {
  let at = below(enemy, reach + context.px(enemy.immune ? 22 : 10));
  const line = (text: string, colour: number, sizePx = 12): void => {
    context.label(text, at, { sizePx, tint: mix(colour, WHITE, 0.35) });
    if (text) at = below(at, context.px(sizePx + LINE_GAP_PX));
  };
  if (nameColour) line(enemy.kind.name, nameColour);
  line(immunityText(enemy), SHIELD, enemy.isBoss ? 14 : 12);
  for (const affix of enemy.affixes)
    if (!enemy.isBoss || metaColour(affix) !== undefined) line(affix.name, colourOf(affix));
  const unshown = drawStatusSprites(context, enemy, enemy.statuses).filter(
    ({ kind }) => `status:${kind.id}` !== enemy.immunity?.kind.cause,
  );
  if (enemy.isBoss) for (const { kind } of unshown) line(kind.name, isBuff(kind) ? DANGER : SHIELD);
  else if (unshown.length > 0) context.light.draw(context.textures.dashes, enemy, enemy.radius * 2.7, { alpha: 0.6 });
}
