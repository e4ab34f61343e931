import type { AdviceView, Scene } from "../../../../src/client/index.ts";
import { angleTo, boxAround, offset } from "../../../geometry.ts";
import { hudBoxes } from "../../../hud/bounding-boxes.ts";
import type { RenderContext } from "../../core/context.ts";
import { LABEL_FONT_PX } from "../../core/textures.ts";
import type { Viewpoint } from "../../viewpoint.ts";
import { placeIndicator } from "./placement.ts";
import { indicatorsIn } from "./targets.ts";

const LABEL_PX = 12;
const BOB_PX = 3;
/** The room that is left round the player's own ship. */
const SHIP_PX = 20;

/** Arrows at the screen's edge, to whatever a player should go to and cannot see. They keep clear of the HUD. */
export function drawIndicators(
  context: RenderContext,
  scene: Scene,
  viewpoint: Viewpoint,
  advice: readonly AdviceView[],
): void {
  const { names, seat } = viewpoint;
  const { camera, captions, textures } = context;
  const unseen = indicatorsIn(scene, names, advice, camera).filter(
    (indicator) => !camera.sees(indicator, indicator.radius),
  );
  if (unseen.length === 0) return;
  const own = scene.ships.filter(({ id }) => id === seat).map((ship) => camera.toScreen(ship));
  const covered = [...hudBoxes(), ...own.map(({ x, y }) => boxAround(x, y, SHIP_PX))];
  for (const { x, y, text, tint, sizePx } of unseen) {
    const angle = angleTo(camera, { x, y });
    const labelPx = (textures.label(text).width * LABEL_PX) / LABEL_FONT_PX;
    const { arrow, label, boxes } = placeIndicator(camera, angle, { arrowPx: sizePx + BOB_PX, labelPx }, covered);
    covered.push(...boxes);
    const at = offset(camera.toWorld(arrow), angle, context.px(BOB_PX * Math.sin(context.seconds * 6)));
    captions.draw(textures.glow, at, context.px(sizePx * 2.6), { tint, alpha: 0.4 });
    captions.draw(textures.chevron, at, context.px(sizePx), { angle, tint });
    context.label(text, camera.toWorld(label), { sizePx: LABEL_PX, tint });
  }
}
