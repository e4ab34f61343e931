import type { Look } from "./appearance.ts";
import { DANGER, mix, SPACE, toCss, WHITE } from "./colour.ts";
import { FIGURE_REACH, type Outline } from "./svg-path.ts";

export type Brush = CanvasRenderingContext2D;

/** A square canvas whose brush runs from -`reach` to `reach` on both axes. */
export function painted(sizePx: number, reach: number, paint: (brush: Brush) => void): HTMLCanvasElement {
  const brush = blankBrush(sizePx, sizePx);
  brush.translate(sizePx / 2, sizePx / 2);
  brush.scale(sizePx / 2 / reach, sizePx / 2 / reach);
  paint(brush);
  return brush.canvas;
}

export function blankBrush(widthPx: number, heightPx: number): Brush {
  const canvas = Object.assign(document.createElement("canvas"), { width: widthPx, height: heightPx });
  // Painted once and then uploaded, which is quickest when it stays off the GPU.
  const brush = canvas.getContext("2d", { willReadFrequently: true });
  if (!brush) throw new Error("This browser cannot draw on a canvas.");
  brush.lineJoin = "round";
  return brush;
}

export function radial(brush: Brush, radius: number, stops: [number, string][]): CanvasGradient {
  const gradient = brush.createRadialGradient(0, 0, 0, 0, 0, radius);
  for (const [share, colour] of stops) gradient.addColorStop(share, colour);
  return gradient;
}

/** `edge` is the outline's width. A small body needs a wider one to stay crisp. */
export function paintBody(brush: Brush, look: Look, edge: number): void {
  const { figure, colour, side } = look;
  paintArmour(brush, look, figure.hull, edge);
  brush.fillStyle = toCss(colour);
  for (const outline of figure.trim ?? []) brush.fill(new Path2D(outline));
  const glow = coreColour(look, edge);
  for (const path of figure.core.map((outline) => new Path2D(outline))) {
    if (side === "ship") {
      brush.fillStyle = toCss(mix(colour, SPACE, 0.75));
      brush.fill(path);
      continue;
    }
    glowing(brush, glow, 0.07, () => {
      brush.strokeStyle = toCss(glow);
      brush.lineWidth = edge * 1.6;
      brush.stroke(path);
    });
    brush.fillStyle = toCss(mix(glow, WHITE, 0.85));
    brush.fill(path);
  }
}

export function paintArmour(brush: Brush, { colour, side }: Look, outlines: readonly Outline[], edge: number): void {
  const paths = outlines.map((outline) => new Path2D(outline));
  brush.fillStyle = toCss(colour, 0.75);
  glowing(brush, colour, 0.07, () => {
    for (const path of paths) brush.fill(path);
  });
  const [lit, shaded] =
    side === "ship" ? [WHITE, mix(colour, WHITE, 0.45)] : [mix(colour, SPACE, 0.62), mix(colour, SPACE, 0.9)];
  const plating = brush.createLinearGradient(90, -70, -90, 70);
  plating.addColorStop(0, toCss(lit));
  plating.addColorStop(1, toCss(shaded));
  for (const path of paths) {
    brush.fillStyle = plating;
    brush.fill(path);
    brush.save();
    brush.clip(path);
    brush.strokeStyle = toCss(colour, 0.18);
    brush.lineWidth = 12 + edge * 2;
    brush.stroke(path);
    brush.restore();
    brush.strokeStyle = toCss(mix(colour, WHITE, 0.2));
    brush.lineWidth = edge;
    brush.stroke(path);
  }
}

/** A whole figure, for a card in a menu. */
export function portrait(look: Look, sizePx: number): HTMLCanvasElement {
  return painted(sizePx, FIGURE_REACH * 0.92, (brush) => {
    const edge = sizePx > 300 ? 2.5 : 4.5;
    if (!look.figure.isUpright) brush.rotate(look.side === "ship" ? -Math.PI / 2 : Math.PI / 2);
    paintArmour(brush, look, look.figure.rotor ?? [], edge);
    paintBody(brush, look, edge);
  });
}

/** Every small enemy has a red eye, whatever its tint. */
function coreColour({ colour }: Look, edge: number): number {
  return edge > 6 ? DANGER : colour;
}

function glowing(brush: Brush, colour: number, shareOfCanvas: number, paint: () => void): void {
  brush.save();
  brush.shadowColor = toCss(colour);
  brush.shadowBlur = brush.canvas.width * shareOfCanvas;
  paint();
  brush.restore();
}
