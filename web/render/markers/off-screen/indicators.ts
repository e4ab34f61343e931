import type { AdviceView, Scene } from "../../../../src/client/index.ts";
import { offset } from "../../../geometry.ts";
import { coveredBoxes } from "../../../hud/bounding-boxes.ts";
import type { Viewpoint } from "../../bodies/ships.ts";
import type { Easel } from "../../core/context.ts";
import { LABEL_FONT_PX } from "../../core/textures.ts";
import { boxAt, placePointer } from "./placement.ts";
import { pointersIn } from "./targets.ts";

const LABEL_PX = 12;
const BOB_PX = 3;
/** The room that is left round the player's own ship. */
const SHIP_PX = 20;

/** Arrows at the screen's edge, to whatever a player should go to and cannot see. They keep clear of the HUD. */
export function drawPointers(easel: Easel, scene: Scene, viewpoint: Viewpoint, advice: readonly AdviceView[]): void {
  const { names, seat } = viewpoint;
  const { camera, captions, textures } = easel;
  const unseen = pointersIn(scene, names, advice, camera).filter((pointer) => !camera.sees(pointer, pointer.radius));
  if (unseen.length === 0) return;
  const own = scene.ships.filter(({ id }) => id === seat);
  const covered = [...coveredBoxes(), ...own.map((ship) => boxAt(camera.toScreen(ship), SHIP_PX, SHIP_PX))];
  for (const { x, y, text, tint, sizePx } of unseen) {
    const angle = Math.atan2(y - camera.y, x - camera.x);
    const labelPx = (textures.label(text).width * LABEL_PX) / LABEL_FONT_PX;
    const { arrow, label, boxes } = placePointer(camera, angle, { arrowPx: sizePx + BOB_PX, labelPx }, covered);
    covered.push(...boxes);
    const at = offset(camera.toWorld(arrow), angle, easel.px(BOB_PX * Math.sin(easel.seconds * 6)));
    captions.put(textures.glow, at, easel.px(sizePx * 2.6), { tint, alpha: 0.4 });
    captions.put(textures.chevron, at, easel.px(sizePx), { angle, tint });
    easel.label(text, camera.toWorld(label), { sizePx: LABEL_PX, tint });
  }
}
