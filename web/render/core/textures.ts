import { CanvasSource, Texture } from "pixi.js";
import type { Appearance } from "../../art/appearance.ts";
import { type Context2D, createContext2D, paintSquare, radialGradient } from "../../art/canvas.ts";
import { mix, SPACE, toCss, WHITE } from "../../art/colour.ts";
import { paintArmour, paintBody } from "../../art/paint-shape.ts";
import { paintNebula, paintPillar, paintRock, paintWallBlock } from "../../art/scenery.ts";
import { around, band, polygon, SHAPE_REACH, type SvgPath } from "../../art/svg-path.ts";

/** Labels are painted at twice the size that they are usually shown at. */
export const LABEL_FONT_PX = 28;
/** A bullet's texture is this many times as wide as the bullet, to hold its glow. */
export const BULLET_GLOW = 2.2;
const LARGE_RADIUS = 44;
const MAX_LABELS = 300;
const MAX_LABEL_WIDTH_PX = 1024;

const white = (alpha: number): string => toCss(WHITE, alpha);

/** Everything is painted once, on first use, and shared. The white ones are for tinting. */
export class Textures {
  readonly #cache = new Map<string, Texture>();
  readonly #labels = new Map<string, Texture>();

  readonly glow = radialTexture(128, [
    [0, white(1)],
    [0.25, white(0.45)],
    [0.6, white(0.1)],
    [1, white(0)],
  ]);
  readonly dot = radialTexture(32, [
    [0.75, white(1)],
    [1, white(0)],
  ]);
  readonly shock = radialTexture(256, [
    [0.6, white(0)],
    [0.93, white(0.35)],
    [0.97, white(1)],
    [1, white(0)],
  ]);
  readonly bubble = radialTexture(256, [
    [0, white(0.05)],
    [0.7, white(0.1)],
    [0.95, white(0.5)],
    [0.97, white(1)],
    [1, white(0)],
  ]);
  readonly ring = radialTexture(64, [
    [0.68, white(0)],
    [0.76, white(1)],
    [0.92, white(1)],
    [1, white(0)],
  ]);
  readonly halo = pathTexture(192, around(3, band(90, 98, 92)));
  readonly dashes = pathTexture(256, around(18, band(94, 99, 12)));
  readonly chevron = pathTexture(64, [polygon([80, 0, -50, 85, -15, 0, -50, -85])]);
  readonly diamond = pathTexture(32, [polygon([95, 0, 0, 95, -95, 0, 0, -95])]);
  readonly shard = pathTexture(32, [polygon([95, 0, -70, 55, -40, -60])]);
  readonly streak = pathTexture(64, ["M98 0Q98 95 55 80L-98 0L55 -80Q98 -95 98 0Z"]);
  readonly nebula = toTexture(paintSquare(512, 100, paintNebula));
  readonly wallBlock = toTexture(paintSquare(128, 100, paintWallBlock));
  readonly pillar = toTexture(paintSquare(256, 110, paintPillar));

  /** Bright along its middle, and fading to both sides. */
  readonly ray = toTexture(
    paintSquare(64, 100, (ctx) => {
      const gradient = ctx.createLinearGradient(0, -100, 0, 100);
      for (const [step, alpha] of [0, 0.15, 0.6, 1, 0.6, 0.15, 0].entries())
        gradient.addColorStop(step / 6, white(alpha));
      ctx.fillStyle = gradient;
      ctx.fillRect(-100, -100, 200, 200);
    }),
  );

  readonly stripes = pathTexture(64, [
    polygon([-100, -100, -40, -100, -100, -40]),
    polygon([100, -100, 100, -40, -40, 100, -100, 100]),
  ]);

  constructor() {
    this.stripes.source.addressMode = "repeat";
  }

  body(appearance: Appearance, radius: number): Texture {
    return this.#shape(`body ${appearance.key}`, radius, (ctx, edge) => paintBody(ctx, appearance, edge));
  }

  rotor(appearance: Appearance, radius: number): Texture {
    return this.#shape(`rotor ${appearance.key}`, radius, (ctx, edge) =>
      paintArmour(ctx, appearance, appearance.shape.rotor ?? [], edge),
    );
  }

  silhouette(appearance: Appearance, radius: number): Texture {
    return this.#shape(`silhouette ${appearance.key}`, radius, (ctx) =>
      fill(ctx, [...appearance.shape.hull, ...(appearance.shape.trim ?? [])]),
    );
  }

  rock(variant: number): Texture {
    return this.#cached(`rock ${variant}`, () => paintSquare(256, 110, (ctx) => paintRock(ctx, variant)));
  }

  /** A dark rim keeps it readable over a zone or a beam of its own colour. */
  bullet(colour: number): Texture {
    return this.#cached(`bullet ${colour}`, () =>
      paintSquare(96, BULLET_GLOW, (ctx) => {
        const edge = 1 / BULLET_GLOW;
        ctx.fillStyle = radialGradient(ctx, BULLET_GLOW, [
          [edge * 0.45, white(1)],
          [edge * 0.7, toCss(mix(colour, WHITE, 0.15))],
          [edge, toCss(colour)],
          [edge * 1.06, toCss(SPACE, 0.85)],
          [edge * 1.2, toCss(mix(colour, SPACE, 0.5), 0.6)],
          [edge * 1.35, toCss(colour, 0.25)],
          [1, toCss(colour, 0)],
        ]);
        ctx.fillRect(-BULLET_GLOW, -BULLET_GLOW, 2 * BULLET_GLOW, 2 * BULLET_GLOW);
      }),
    );
  }

  label(text: string): Texture {
    const texture = this.#labels.get(text) ?? toTexture(paintLabel(text));
    // Inserted again, which keeps the map in least-recently-used order.
    this.#labels.delete(text);
    this.#labels.set(text, texture);
    return texture;
  }

  /** Call it between frames. Damage numbers would otherwise pile up for as long as the page is open. */
  forgetOldLabels(): void {
    for (const [text, texture] of this.#labels) {
      if (this.#labels.size <= MAX_LABELS) return;
      this.#labels.delete(text);
      texture.source.unload();
    }
  }

  #shape(key: string, radius: number, paint: (ctx: Context2D, edge: number) => void): Texture {
    const [sizePx, edge] = radius >= LARGE_RADIUS ? [512, 3.5] : [160, 10];
    return this.#cached(`${key} ${sizePx}`, () => paintSquare(sizePx, SHAPE_REACH, (ctx) => paint(ctx, edge)));
  }

  #cached(key: string, paint: () => HTMLCanvasElement): Texture {
    const texture = this.#cache.get(key) ?? toTexture(paint());
    this.#cache.set(key, texture);
    return texture;
  }
}

function toTexture(canvas: HTMLCanvasElement): Texture {
  return new Texture({ source: new CanvasSource({ resource: canvas, autoGenerateMipmaps: true }) });
}

function radialTexture(sizePx: number, stops: [number, string][]): Texture {
  return toTexture(
    paintSquare(sizePx, 100, (ctx) => {
      ctx.fillStyle = radialGradient(ctx, 100, stops);
      ctx.fillRect(-100, -100, 200, 200);
    }),
  );
}

function pathTexture(sizePx: number, svgPaths: readonly SvgPath[]): Texture {
  return toTexture(paintSquare(sizePx, 100, (ctx) => fill(ctx, svgPaths)));
}

function fill(ctx: Context2D, svgPaths: readonly SvgPath[]): void {
  ctx.fillStyle = white(1);
  for (const svgPath of svgPaths) ctx.fill(new Path2D(svgPath));
}

function paintLabel(text: string): HTMLCanvasElement {
  const font = `700 ${LABEL_FONT_PX}px ${getComputedStyle(document.body).fontFamily}`;
  const ctx = createContext2D(1, LABEL_FONT_PX * 1.5);
  ctx.font = font;
  const width = Math.min(MAX_LABEL_WIDTH_PX, Math.ceil(ctx.measureText(text).width));
  // Resizing a canvas resets its context.
  ctx.canvas.width = width + 12;
  Object.assign(ctx, { font, textBaseline: "middle", lineJoin: "round", lineWidth: 7 });
  ctx.strokeStyle = toCss(SPACE, 0.9);
  ctx.strokeText(text, 6, LABEL_FONT_PX * 0.78, width);
  ctx.fillStyle = white(1);
  ctx.fillText(text, 6, LABEL_FONT_PX * 0.78, width);
  return ctx.canvas;
}
