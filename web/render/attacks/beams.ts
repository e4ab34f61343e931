import { Texture } from "pixi.js";
import type { BeamView, Scene } from "../../../src/client/index.ts";
import { mix, WHITE } from "../../art/colour.ts";
import { offset, ramp } from "../../geometry.ts";
import type { RenderContext } from "../core/context.ts";
import { areaOfBeam, drawLingeringSprite } from "../sprites/areas.ts";
import { lane } from "./area-paths.ts";
import { attackColour } from "./zones.ts";

const SWEEP_ARROW_GAP = 220;

export function drawBeams(context: RenderContext, scene: Scene): void {
  for (const beam of scene.beams) {
    const colour = attackColour(beam, scene);
    const hasSprite =
      beam.progress >= 1 && drawLingeringSprite(context, context.bursts, beam.mechanic, areaOfBeam(beam));
    if (beam.seat === 0) (beam.progress < 1 || hasSprite ? drawBeamTelegraph : drawLiveBeam)(context, beam, colour);
    else if (!hasSprite) drawPartyBeam(context, beam, colour);
    if (beam.turn !== 0 && beam.seat === 0) drawSweep(context, beam, colour);
  }
}

/** The party's beams taper and lie under everything, so that none is taken for a threat. */
function drawPartyBeam({ underglow, textures }: RenderContext, beam: BeamView, tint: number): void {
  const alpha = beam.progress < 1 ? 0.15 : 0.3 + 0.5 * ramp(beam.ticksLeft, 0, 5);
  const style = { angle: beam.angle + Math.PI, anchorX: 1, alpha };
  const from = offset(beam, beam.angle, 24);
  underglow.draw(textures.ray, from, beam.length - 24, { ...style, height: beam.width, tint, alpha: alpha * 0.6 });
  underglow.draw(textures.streak, from, beam.length - 24, { ...style, height: beam.width * 0.25 });
}

function drawBeamTelegraph(context: RenderContext, beam: BeamView, color: number): void {
  const { angle, length, width, progress } = beam;
  const edge = { color: mix(color, WHITE, beam.ticksToLand < 9 ? 0.55 : 0), width: context.px(1.5) };
  context.markings
    .poly(lane(beam, angle, length, width), true)
    .fill({ color, alpha: 0.08 })
    .stroke({ ...edge, alpha: 0.35 + 0.5 * progress });
  context.markings.poly(lane(beam, angle, length, Math.max(1, width * progress))).fill({ color, alpha: 0.3 });
}

function drawLiveBeam({ light, textures, seconds }: RenderContext, beam: BeamView, tint: number): void {
  const { angle, length, width } = beam;
  const along = { angle, anchorX: 0, alpha: 0.4 + 0.6 * ramp(beam.ticksLeft, 0, 3) };
  const flicker = 1 + 0.1 * Math.sin(seconds * 50);
  light.draw(textures.ray, beam, length, { ...along, height: width * 2.6 * flicker, tint });
  light.draw(Texture.WHITE, beam, length, { ...along, height: width, tint, alpha: along.alpha * 0.45 });
  light.draw(textures.ray, beam, length, { ...along, height: width * 0.8 * flicker });
  for (const end of [beam, offset(beam, angle, length)]) light.draw(textures.glow, end, width * 4, { tint });
}

/** Arrows on the side that the beam will turn to. */
function drawSweep({ ground, textures, seconds }: RenderContext, beam: BeamView, tint: number): void {
  const angle = beam.angle + (Math.sign(beam.turn) * Math.PI) / 2;
  const slide = (seconds * 1.5) % 1;
  for (let along = SWEEP_ARROW_GAP; along < beam.length; along += SWEEP_ARROW_GAP) {
    const at = offset(offset(beam, beam.angle, along), angle, beam.width / 2 + 22 + slide * 24);
    ground.draw(textures.chevron, at, 26, { angle, tint, alpha: 0.3 + 0.6 * Math.sin(slide * Math.PI) });
  }
}
