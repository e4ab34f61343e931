import { type AdviceView, bodyById, type Point, type Scene } from "../../../src/client/index.ts";
import { below, distance, offset } from "../../geometry.ts";
import { ADVICE_STYLES } from "../../scene/advice.ts";
import { drawShadows } from "../attacks/shadows.ts";
import type { RenderContext } from "../core/context.ts";

const ARROWS = 8;
const SPOT_RADIUS = 24;
/** How far the cover from something is shown. */
const COVER_REACH = 4000;

/** Where to hide, unless a zone from the same place shows that. Call it before the zones, which it must not cover. */
export function drawCover(context: RenderContext, scene: Scene, shown: readonly AdviceView[]): void {
  const eyes: Point[] = scene.zones.filter(({ needsSight }) => needsSight);
  for (const advice of shown) {
    if (advice.kind !== "hide" || eyes.some((eye) => distance(eye, advice) < SPOT_RADIUS)) continue;
    eyes.push(advice);
    drawShadows(context, scene, advice, COVER_REACH);
  }
}

/** Each kind has a shape of its own, so that colour need not tell them apart. */
export function drawAdvice(context: RenderContext, scene: Scene, shown: readonly AdviceView[]): void {
  const drawn = new Set<string>();
  for (const advice of shown) {
    const { kind, x, y } = advice;
    // Several seats may each have been given the same.
    const key = [kind, x, y, advice.radius].join();
    if (drawn.has(key)) continue;
    drawn.add(key);
    const { word, colour } = ADVICE_STYLES[kind];
    const near = (bodyById(scene, advice.on)?.radius ?? SPOT_RADIUS) * 1.5 + 16;
    const isArea = kind === "go" || kind === "avoid";
    const radius = isArea ? Math.max(SPOT_RADIUS, advice.radius) : near;
    if (!context.camera.sees(advice, radius + 80)) continue;
    if (isArea) drawArea(context, advice, radius, colour);
    else drawMark(context, advice, radius, colour);
    const height = isArea && advice.on === 0 ? 0 : near + context.px(26);
    context.label(word.toUpperCase(), below(advice, -height), { sizePx: 13, tint: colour });
  }
}

/** Arrows point the way to go: in or out. */
function drawArea(context: RenderContext, advice: AdviceView, radius: number, color: number): void {
  const isInward = advice.kind === "go";
  const slide = (context.seconds * 1.2) % 1;
  context.markings
    .circle(advice.x, advice.y, radius)
    .fill({ color, alpha: 0.07 })
    .stroke({ color, width: context.px(2), alpha: 0.85 });
  for (let arrow = 0; arrow < ARROWS; arrow++) {
    const angle = (2 * Math.PI * (arrow + 0.5)) / ARROWS;
    const at = offset(advice, angle, radius + (isInward ? 1 : -1) * (38 - slide * 30));
    const style = { angle: angle + (isInward ? Math.PI : 0), tint: color, alpha: Math.sin(slide * Math.PI) };
    context.ground.draw(context.textures.chevron, at, 26, style);
  }
}

function drawMark(context: RenderContext, advice: AdviceView, radius: number, color: number): void {
  const { gauges, captions, textures, seconds } = context;
  const { kind, x, y } = advice;
  const line = { color, width: context.px(2), alpha: 0.9 };
  const around = (count: number, turn: number): number[] =>
    Array.from({ length: count }, (_, index) => turn + (2 * Math.PI * index) / count);
  const stroke = (angle: number, from: number, to: number): void =>
    void gauges.poly([offset(advice, angle, from), offset(advice, angle, to)], false).stroke(line);
  if (kind === "use") {
    const corners = around(4, 0).map((angle) => offset(advice, angle, radius * (1.2 + 0.06 * Math.sin(seconds * 5))));
    gauges.poly(corners, true).stroke(line);
    return;
  }
  gauges.circle(x, y, radius).stroke(line);
  if (kind === "attack") for (const angle of around(4, seconds)) stroke(angle, radius - 14, radius + 18);
  else if (kind === "spare") stroke(Math.PI / 4, -radius, radius);
  else if (kind === "heal")
    for (const angle of around(2, 0)) context.label("+", offset(advice, angle, radius), { sizePx: 26, tint: color });
  else
    for (const angle of around(ARROWS, 0))
      captions.draw(textures.chevron, offset(advice, angle, radius + 14), 18, { angle, tint: color });
}
