import { type EnemyView, otherBodies, type Scene } from "../../../src/client/index.ts";
import { bodyLook, colourOf, isGood, RARITIES, statedColour } from "../../art/appearance.ts";
import { ALLY, DANGER, mix, NEUTRAL, SHIELD, WARNING, WHITE } from "../../art/colour.ts";
import { FIGURE_REACH } from "../../art/svg-path.ts";
import { assetsOf } from "../../assets/current.ts";
import { below } from "../../geometry.ts";
import { immunityText } from "../../scene/immunity.ts";
import type { Easel } from "../core/context.ts";
import type { Effects } from "../effects.ts";
import { drawSpriteBody, drawStatusSprites } from "../sprites/bodies.ts";

const HALO_GAP = 8;
const LINE_GAP_PX = 2;
export const UNTARGETABLE_ALPHA = 0.35;
/** Props and bosses in the air cannot be hit either, and have to stay plain to see. */
const HIDDEN_SPRITE_ALPHA = 0.9;

/** Allies and neutrals too, each in a ring of its side's colour and with its name. */
export function drawEnemies(easel: Easel, scene: Scene, effects: Effects): void {
  const inView = otherBodies(scene).filter((enemy) => easel.camera.sees(enemy, enemy.radius * 2 + 90));
  // The largest go underneath, so that a boss never hides its adds.
  for (const enemy of inView.sort((a, b) => b.radius - a.radius)) {
    const height = drawBody(easel, enemy, scene, effects);
    const reach = drawHalos(easel, enemy);
    if (needsBubble(enemy)) drawImmunity(easel, enemy);
    const side = scene.allies?.includes(enemy) ? ALLY : scene.neutrals?.includes(enemy) ? NEUTRAL : undefined;
    // A sprite shows for itself whose side it is on.
    if (side && !enemy.solid && height === undefined)
      easel.markings.circle(enemy.x, enemy.y, reach).stroke({ color: side, width: easel.px(2), alpha: 0.7 });
    drawGauges(easel, enemy, height ?? reach, side);
    drawCaptions(easel, enemy, reach, height === undefined || enemy.useRange ? side : undefined);
  }
}

/** Returns how far above its centre it reaches, if it has a sprite. */
function drawBody(easel: Easel, enemy: EnemyView, scene: Scene, effects: Effects): number | undefined {
  const { bodies, light, underglow, textures, seconds } = easel;
  const { radius, cast } = enemy;
  const hit = effects.flashOf(enemy.sharesHealthWith ?? enemy.id);
  // A boss is hit all the time, and would strobe. So would all the bodies that have one health.
  const flash = hit * (enemy.isBoss || enemy.sharesHealthWith ? 0.16 : 0.85);
  const windUp = cast && cast.progress < 1 ? cast.progress : 0;
  const facing = effects.turnOf(enemy);
  const tint = needsBubble(enemy) ? 0xa9b4cc : WHITE;
  const alpha = enemy.untargetable ? UNTARGETABLE_ALPHA : 1;
  const castColour = (cast && statedColour(cast.kind)) ?? WARNING;
  const height = drawSpriteBody(easel, enemy, { facing, tint, alpha: alpha < 1 ? HIDDEN_SPRITE_ALPHA : 1, flash });
  // Light that lay over a sprite would wash it out.
  const glowLayer = height === undefined ? light : underglow;
  if (height === undefined) {
    const look = bodyLook(enemy, scene);
    const size = ((radius * FIGURE_REACH) / 50) * (1 + hit * 0.04 + windUp * 0.08);
    const angle = look.figure.isUpright ? 0 : facing;
    if (enemy.isBoss)
      underglow.put(textures.glow, enemy, radius * 7, { tint: look.colour, alpha: (0.3 + windUp * 0.3) * alpha });
    if (look.figure.rotor)
      bodies.put(textures.rotor(look, radius), enemy, size, { angle: seconds * 0.6 + enemy.id, tint, alpha });
    bodies.put(textures.body(look, radius), enemy, size, { angle, tint, alpha });
    if (flash > 0) light.put(textures.silhouette(look, radius), enemy, size, { angle, alpha: flash });
  }
  if (windUp > 0) {
    glowLayer.put(textures.glow, enemy, radius * (1 + 2 * windUp), { tint: castColour, alpha: windUp * 0.8 });
    glowLayer.put(textures.shock, enemy, radius * (5 - 2.6 * windUp), { tint: castColour, alpha: windUp * 0.55 });
  }
  return height;
}

/** Returns how far from the enemy's centre they reach. */
function drawHalos({ underglow, textures, seconds }: Easel, enemy: EnemyView): number {
  let reach = enemy.radius * (enemy.isBoss ? 1.55 : 1.35);
  for (const [index, affix] of enemy.affixes.entries()) {
    const tint = statedColour(affix);
    if (enemy.isBoss && tint === undefined) continue;
    reach += HALO_GAP;
    const style = { tint: tint ?? colourOf(affix), angle: seconds * (index % 2 === 0 ? 1.3 : -1.3) + index };
    underglow.put(textures.halo, enemy, reach * 2, style);
    underglow.put(textures.glow, enemy, reach * 3.6, { ...style, alpha: 0.3 });
  }
  return reach;
}

/** A status that makes it immune may have art of its own for that. */
function needsBubble({ immune, immunity }: EnemyView): boolean {
  const { sprite, animation } = immunity?.source === "status" ? assetsOf(immunity.kind) : {};
  return immune && !sprite && !animation;
}

function drawImmunity(easel: Easel, enemy: EnemyView): void {
  const size = enemy.radius * 3 + 10;
  easel.light.put(easel.textures.bubble, enemy, size, {
    tint: SHIELD,
    alpha: 0.65 + 0.15 * Math.sin(easel.seconds * 4),
  });
  easel.light.put(easel.textures.dashes, enemy, size * 1.07, { tint: SHIELD, angle: -easel.seconds * 0.4, alpha: 0.7 });
}

function drawGauges(easel: Easel, enemy: EnemyView, height: number, side: number | undefined): void {
  const { tint, pips } = RARITIES[enemy.rarity];
  const top = below(enemy, -height - easel.px(7));
  if (!enemy.isBoss && !enemy.sharesHealthWith && (enemy.hp < enemy.maxHp || enemy.affixes.length > 0)) {
    easel.bar(top, Math.max(easel.px(22), enemy.radius * 2), enemy.hp / enemy.maxHp, side ?? DANGER);
  }
  for (let pip = 0; pip < pips; pip++) {
    const at = { x: top.x + easel.px((pip - (pips - 1) / 2) * 8), y: top.y - easel.px(8) };
    easel.captions.put(easel.textures.diamond, at, easel.px(7), { tint });
  }
}

/** With a `nameColour`, its name comes first. */
function drawCaptions(easel: Easel, enemy: EnemyView, reach: number, nameColour: number | undefined): void {
  let at = below(enemy, reach + easel.px(enemy.immune ? 22 : 10));
  const line = (text: string, colour: number, sizePx = 12): void => {
    easel.label(text, at, { sizePx, tint: mix(colour, WHITE, 0.35) });
    if (text) at = below(at, easel.px(sizePx + LINE_GAP_PX));
  };
  if (nameColour) line(enemy.kind.name, nameColour);
  line(immunityText(enemy), SHIELD, enemy.isBoss ? 14 : 12);
  for (const affix of enemy.affixes)
    if (!enemy.isBoss || statedColour(affix) !== undefined) line(affix.name, colourOf(affix));
  const unshown = drawStatusSprites(easel, enemy, enemy.statuses).filter(
    ({ kind }) => `status:${kind.id}` !== enemy.immunity?.kind.cause,
  );
  if (enemy.isBoss) for (const { kind } of unshown) line(kind.name, isGood(kind) ? DANGER : SHIELD);
  else if (unshown.length > 0) easel.light.put(easel.textures.dashes, enemy, enemy.radius * 2.7, { alpha: 0.6 });
}
