export type Context2D = CanvasRenderingContext2D;

/** A square canvas, painted in coordinates that run from -`reach` to `reach` on both axes. */
export function paintSquare(sizePx: number, reach: number, paint: (ctx: Context2D) => void): HTMLCanvasElement {
  const ctx = createContext2D(sizePx, sizePx);
  ctx.translate(sizePx / 2, sizePx / 2);
  ctx.scale(sizePx / 2 / reach, sizePx / 2 / reach);
  paint(ctx);
  return ctx.canvas;
}

export function createContext2D(widthPx: number, heightPx: number): Context2D {
  const canvas = Object.assign(document.createElement("canvas"), { width: widthPx, height: heightPx });
  // A software canvas is the fastest for something that is painted once and then uploaded.
  const ctx = canvas.getContext("2d", { willReadFrequently: true });
  if (!ctx) throw new Error("This browser cannot draw on a canvas.");
  ctx.lineJoin = "round";
  return ctx;
}

export function radialGradient(ctx: Context2D, radius: number, stops: [number, string][]): CanvasGradient {
  const gradient = ctx.createRadialGradient(0, 0, 0, 0, 0, radius);
  for (const [share, colour] of stops) gradient.addColorStop(share, colour);
  return gradient;
}
