import type { Appearance } from "./appearance.ts";
import { type Context2D, paintSquare } from "./canvas.ts";
import { DANGER, mix, SPACE, toCss, WHITE } from "./colour.ts";
import { SHAPE_REACH, type SvgPath } from "./svg-path.ts";

/** `edge` is the outline's width. A small body needs a wider one to stay crisp. */
export function paintBody(ctx: Context2D, appearance: Appearance, edge: number): void {
  const { shape, colour, side } = appearance;
  paintArmour(ctx, appearance, shape.hull, edge);
  ctx.fillStyle = toCss(colour);
  for (const svgPath of shape.trim ?? []) ctx.fill(new Path2D(svgPath));
  const glow = coreColour(appearance, edge);
  for (const path of shape.core.map((svgPath) => new Path2D(svgPath))) {
    if (side === "ship") {
      ctx.fillStyle = toCss(mix(colour, SPACE, 0.75));
      ctx.fill(path);
      continue;
    }
    glowing(ctx, glow, 0.07, () => {
      ctx.strokeStyle = toCss(glow);
      ctx.lineWidth = edge * 1.6;
      ctx.stroke(path);
    });
    ctx.fillStyle = toCss(mix(glow, WHITE, 0.85));
    ctx.fill(path);
  }
}

export function paintArmour(
  ctx: Context2D,
  { colour, side }: Appearance,
  svgPaths: readonly SvgPath[],
  edge: number,
): void {
  const paths = svgPaths.map((svgPath) => new Path2D(svgPath));
  ctx.fillStyle = toCss(colour, 0.75);
  glowing(ctx, colour, 0.07, () => {
    for (const path of paths) ctx.fill(path);
  });
  const [lit, shaded] =
    side === "ship" ? [WHITE, mix(colour, WHITE, 0.45)] : [mix(colour, SPACE, 0.62), mix(colour, SPACE, 0.9)];
  const plating = ctx.createLinearGradient(90, -70, -90, 70);
  plating.addColorStop(0, toCss(lit));
  plating.addColorStop(1, toCss(shaded));
  for (const path of paths) {
    ctx.fillStyle = plating;
    ctx.fill(path);
    ctx.save();
    ctx.clip(path);
    ctx.strokeStyle = toCss(colour, 0.18);
    ctx.lineWidth = 12 + edge * 2;
    ctx.stroke(path);
    ctx.restore();
    ctx.strokeStyle = toCss(mix(colour, WHITE, 0.2));
    ctx.lineWidth = edge;
    ctx.stroke(path);
  }
}

/** A whole shape, for a card in a menu. */
export function portrait(appearance: Appearance, sizePx: number): HTMLCanvasElement {
  return paintSquare(sizePx, SHAPE_REACH * 0.92, (ctx) => {
    const edge = sizePx > 300 ? 2.5 : 4.5;
    if (!appearance.shape.isUpright) ctx.rotate(appearance.side === "ship" ? -Math.PI / 2 : Math.PI / 2);
    paintArmour(ctx, appearance, appearance.shape.rotor ?? [], edge);
    paintBody(ctx, appearance, edge);
  });
}

/** Every small enemy has a red eye, whatever its tint. */
function coreColour({ colour }: Appearance, edge: number): number {
  return edge > 6 ? DANGER : colour;
}

function glowing(ctx: Context2D, colour: number, shareOfCanvas: number, paint: () => void): void {
  ctx.save();
  ctx.shadowColor = toCss(colour);
  ctx.shadowBlur = ctx.canvas.width * shareOfCanvas;
  paint();
  ctx.restore();
}
