import { bodyById, type CueView, type Point, type Scene } from "../../../src/client/index.ts";
import { SHIELD } from "../../art/colour.ts";
import { colourOf, metaColour } from "../../art/meta.ts";
import { assetsAt } from "../../assets/current.ts";
import { angleTo, below, distance, offset } from "../../geometry.ts";
import { LINK_CUE } from "../../scene/immunity.ts";
import type { RenderContext } from "../core/context.ts";
import { clipOf, looped } from "../sprites/clips.ts";
import { drawSprite, drawSpriteGlow, scaleOf } from "../sprites/draw-sprite.ts";

/** Shown by the page as a banner, and not in the world. */
export const ANNOUNCE_CUE = "announce";
const PULSE_GAP = 110;

export function drawCues(context: RenderContext, scene: Scene): void {
  for (const cue of scene.cues) {
    if (cue.kind.id === ANNOUNCE_CUE) continue;
    if (cue.kind.id !== LINK_CUE) drawMarker(context, cue, scene);
    else if (cue.to) drawLink(context, cue.to, cue, metaColour(cue.mechanic) ?? SHIELD);
  }
}

/** Pulses run from what gives the shield to what has it. */
function drawLink({ underglow, textures, seconds }: RenderContext, from: Point, to: Point, tint: number): void {
  const angle = angleTo(from, to);
  const length = distance(from, to);
  underglow.draw(textures.ray, from, length, { angle, anchorX: 0, height: 26, tint, alpha: 0.25 });
  underglow.draw(textures.ray, from, length, { angle, anchorX: 0, height: 6, tint, alpha: 0.8 });
  underglow.draw(textures.glow, from, 190, { tint, alpha: 0.5 });
  for (let along = (seconds * 160) % PULSE_GAP; along < length; along += PULSE_GAP) {
    underglow.draw(textures.diamond, offset(from, angle, along), 22, { angle, height: 12, tint });
  }
}

/** A studio's own cue: its sprite, or where it is, what it is called, and how long it has left. */
function drawMarker(context: RenderContext, cue: CueView, scene: Scene): void {
  const tint = colourOf(cue.kind);
  const body = bodyById(scene, cue.on);
  const radius = (body?.radius ?? 16) * 1.6 + 22;
  if (cue.to) drawLink(context, cue.to, cue, tint);
  const { sprite } = assetsAt(`cue:${cue.kind.id}`);
  const clip = clipOf(sprite);
  if (sprite && clip) {
    const scale = scaleOf(sprite, radius * 2);
    drawSpriteGlow(context, sprite, cue, scale);
    drawSprite(context.bursts, sprite, looped(clip, context.seconds), cue, { scale });
  } else context.progressRing(cue, radius, 1 - cue.progress, tint, 3);
  context.label(cue.text || (clip ? "" : cue.kind.name), below(cue, -radius - context.px(24)), { sizePx: 13, tint });
}
