import { CanvasSource, Texture } from "pixi.js";
import type { Look } from "../../art/appearance.ts";
import { mix, SPACE, toCss, WHITE } from "../../art/colour.ts";
import { type Brush, blankBrush, paintArmour, paintBody, painted, radial } from "../../art/paint-shape.ts";
import { paintNebula, paintPillar, paintRock, paintWallBlock } from "../../art/scenery.ts";
import { around, band, FIGURE_REACH, type Outline, polygon } from "../../art/svg-path.ts";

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
  readonly #known = new Map<string, Texture>();
  readonly #labels = new Map<string, Texture>();

  readonly glow = wash(128, [
    [0, white(1)],
    [0.25, white(0.45)],
    [0.6, white(0.1)],
    [1, white(0)],
  ]);
  readonly dot = wash(32, [
    [0.75, white(1)],
    [1, white(0)],
  ]);
  readonly shock = wash(256, [
    [0.6, white(0)],
    [0.93, white(0.35)],
    [0.97, white(1)],
    [1, white(0)],
  ]);
  readonly bubble = wash(256, [
    [0, white(0.05)],
    [0.7, white(0.1)],
    [0.95, white(0.5)],
    [0.97, white(1)],
    [1, white(0)],
  ]);
  readonly ring = wash(64, [
    [0.68, white(0)],
    [0.76, white(1)],
    [0.92, white(1)],
    [1, white(0)],
  ]);
  readonly halo = stencil(192, around(3, band(90, 98, 92)));
  readonly dashes = stencil(256, around(18, band(94, 99, 12)));
  readonly chevron = stencil(64, [polygon([80, 0, -50, 85, -15, 0, -50, -85])]);
  readonly diamond = stencil(32, [polygon([95, 0, 0, 95, -95, 0, 0, -95])]);
  readonly shard = stencil(32, [polygon([95, 0, -70, 55, -40, -60])]);
  readonly streak = stencil(64, ["M98 0Q98 95 55 80L-98 0L55 -80Q98 -95 98 0Z"]);
  readonly nebula = toTexture(painted(512, 100, paintNebula));
  readonly wallBlock = toTexture(painted(128, 100, paintWallBlock));
  readonly pillar = toTexture(painted(256, 110, paintPillar));

  /** Bright along its middle, and fading to both sides. */
  readonly ray = toTexture(
    painted(64, 100, (brush) => {
      const gradient = brush.createLinearGradient(0, -100, 0, 100);
      for (const [step, alpha] of [0, 0.15, 0.6, 1, 0.6, 0.15, 0].entries())
        gradient.addColorStop(step / 6, white(alpha));
      brush.fillStyle = gradient;
      brush.fillRect(-100, -100, 200, 200);
    }),
  );

  readonly stripes = stencil(64, [
    polygon([-100, -100, -40, -100, -100, -40]),
    polygon([100, -100, 100, -40, -40, 100, -100, 100]),
  ]);

  constructor() {
    this.stripes.source.addressMode = "repeat";
  }

  body(look: Look, radius: number): Texture {
    return this.#figure(`body ${look.key}`, radius, (brush, edge) => paintBody(brush, look, edge));
  }

  rotor(look: Look, radius: number): Texture {
    return this.#figure(`rotor ${look.key}`, radius, (brush, edge) =>
      paintArmour(brush, look, look.figure.rotor ?? [], edge),
    );
  }

  silhouette(look: Look, radius: number): Texture {
    return this.#figure(`silhouette ${look.key}`, radius, (brush) =>
      fill(brush, [...look.figure.hull, ...(look.figure.trim ?? [])]),
    );
  }

  rock(variant: number): Texture {
    return this.#once(`rock ${variant}`, () => painted(256, 110, (brush) => paintRock(brush, variant)));
  }

  /** A dark rim keeps it readable over a zone or a beam of its own colour. */
  bullet(colour: number): Texture {
    return this.#once(`bullet ${colour}`, () =>
      painted(96, BULLET_GLOW, (brush) => {
        const edge = 1 / BULLET_GLOW;
        brush.fillStyle = radial(brush, BULLET_GLOW, [
          [edge * 0.45, white(1)],
          [edge * 0.7, toCss(mix(colour, WHITE, 0.15))],
          [edge, toCss(colour)],
          [edge * 1.06, toCss(SPACE, 0.85)],
          [edge * 1.2, toCss(mix(colour, SPACE, 0.5), 0.6)],
          [edge * 1.35, toCss(colour, 0.25)],
          [1, toCss(colour, 0)],
        ]);
        brush.fillRect(-BULLET_GLOW, -BULLET_GLOW, 2 * BULLET_GLOW, 2 * BULLET_GLOW);
      }),
    );
  }

  label(text: string): Texture {
    const texture = this.#labels.get(text) ?? toTexture(paintLabel(text));
    // Set again, so that the map is in order of last use.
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

  #figure(key: string, radius: number, paint: (brush: Brush, edge: number) => void): Texture {
    const [sizePx, edge] = radius >= LARGE_RADIUS ? [512, 3.5] : [160, 10];
    return this.#once(`${key} ${sizePx}`, () => painted(sizePx, FIGURE_REACH, (brush) => paint(brush, edge)));
  }

  #once(key: string, paint: () => HTMLCanvasElement): Texture {
    const texture = this.#known.get(key) ?? toTexture(paint());
    this.#known.set(key, texture);
    return texture;
  }
}

function toTexture(canvas: HTMLCanvasElement): Texture {
  return new Texture({ source: new CanvasSource({ resource: canvas, autoGenerateMipmaps: true }) });
}

function wash(sizePx: number, stops: [number, string][]): Texture {
  return toTexture(
    painted(sizePx, 100, (brush) => {
      brush.fillStyle = radial(brush, 100, stops);
      brush.fillRect(-100, -100, 200, 200);
    }),
  );
}

function stencil(sizePx: number, outlines: readonly Outline[]): Texture {
  return toTexture(painted(sizePx, 100, (brush) => fill(brush, outlines)));
}

function fill(brush: Brush, outlines: readonly Outline[]): void {
  brush.fillStyle = white(1);
  for (const outline of outlines) brush.fill(new Path2D(outline));
}

function paintLabel(text: string): HTMLCanvasElement {
  const font = `700 ${LABEL_FONT_PX}px ${getComputedStyle(document.body).fontFamily}`;
  const brush = blankBrush(1, LABEL_FONT_PX * 1.5);
  brush.font = font;
  const width = Math.min(MAX_LABEL_WIDTH_PX, Math.ceil(brush.measureText(text).width));
  // Resizing a canvas resets its brush.
  brush.canvas.width = width + 12;
  Object.assign(brush, { font, textBaseline: "middle", lineJoin: "round", lineWidth: 7 });
  brush.strokeStyle = toCss(SPACE, 0.9);
  brush.strokeText(text, 6, LABEL_FONT_PX * 0.78, width);
  brush.fillStyle = white(1);
  brush.fillText(text, 6, LABEL_FONT_PX * 0.78, width);
  return brush.canvas;
}
