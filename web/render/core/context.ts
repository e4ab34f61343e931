import { Container, SmoothGraphics, Texture } from "pixi.js";
import type { Point } from "../../../src/client/index.ts";
import { SPACE, WHITE } from "../../art/colour.ts";
import { Chunks } from "../map/chunks.ts";
import { Animator } from "../sprites/animator.ts";
import { Camera } from "./camera.ts";
import { SpritePool } from "./sprite-pool.ts";
import { LABEL_FONT_PX, Textures } from "./textures.ts";

const MIN_LABEL_PX = 12;

export interface LabelStyle {
  sizePx?: number;
  tint?: number;
  alpha?: number;
}

/** What every `draw…` function draws with: the camera, textures and layers. Positions and sizes are in world units. */
export class RenderContext {
  readonly view = new Container();
  readonly camera = new Camera();
  readonly textures = new Textures();
  /** The animation clock. */
  seconds = 0;
  /** From `prefers-reduced-motion`. */
  isMotionReduced = false;
  readonly animator = new Animator();

  // The layers, from the bottom up. What can hurt is drawn over what cannot.
  /** The map. */
  readonly chunks = new Chunks();
  /** The backdrop, and sprites that lie flat on it. */
  readonly sky = new SpritePool();
  /** The arena's and the doors' lines. */
  readonly floor = new SmoothGraphics();
  /** Zones, telegraphs and shadows. */
  readonly markings = new SmoothGraphics();
  /** Walls, obstacles and corpses. */
  readonly ground = new SpritePool();
  /** Glows under bodies. */
  readonly underglow = new SpritePool("add");
  /** Bodies that are shapes. */
  readonly bodies = new SpritePool();
  /** Bodies that are sprites, sorted by `y`. */
  readonly sprites = new SpritePool();
  /** Glows, sparks and beams over bodies. */
  readonly light = new SpritePool("add");
  /** Sprites of impacts, statuses and the party's attacks. */
  readonly bursts = new SpritePool();
  /** Hostile bullets. */
  readonly shots = new SpritePool();
  /** Rings and other lines over everything. */
  readonly gauges = new SmoothGraphics();
  /** Labels, bars and arrows. */
  readonly captions = new SpritePool();

  readonly #layers = [
    this.sky,
    this.floor,
    this.markings,
    this.ground,
    this.underglow,
    this.bodies,
    this.sprites,
    this.light,
    this.bursts,
    this.shots,
    this.gauges,
    this.captions,
  ];

  constructor() {
    this.view.addChild(this.chunks.view);
    for (const layer of this.#layers) this.view.addChild(layer instanceof SpritePool ? layer.view : layer);
  }

  /** Converts pixels to world units, for something that keeps its size on screen at any zoom. */
  px(pixels: number): number {
    return pixels / this.camera.zoom;
  }

  begin(seconds: number): void {
    this.seconds = seconds;
    this.textures.forgetOldLabels();
    for (const layer of this.#layers) if (layer instanceof SmoothGraphics) layer.clear();
    // Without WebGL, PixiJS keeps the additive blend mode of `light` unless a sprite is drawn before `gauges`.
    this.shots.draw(Texture.WHITE, this.camera, 1, { tint: SPACE, alpha: 0.01 });
  }

  finish(): void {
    for (const layer of this.#layers) if (layer instanceof SpritePool) layer.finish();
    const { x, y } = this.camera.toScreen({ x: 0, y: 0 });
    this.view.position.set(x, y);
    this.view.scale.set(this.camera.zoom);
  }

  label(text: string, at: Point, { sizePx = 12, tint = WHITE, alpha = 1 }: LabelStyle = {}): void {
    if (text === "") return;
    const texture = this.textures.label(text);
    const scale = this.px(Math.max(MIN_LABEL_PX, sizePx)) / LABEL_FONT_PX;
    this.captions.draw(texture, at, texture.width * scale, { height: texture.height * scale, tint, alpha });
  }

  bar(at: Point, width: number, share: number, tint: number): void {
    const [height, border] = [this.px(3), this.px(2)];
    this.captions.draw(Texture.WHITE, at, width + border, { height: height + border, tint: SPACE, alpha: 0.8 });
    const left = { x: at.x - width / 2, y: at.y };
    this.captions.draw(Texture.WHITE, left, width * Math.min(1, share), { height, tint, anchorX: 0 });
  }

  /** A ring that fills clockwise from the top. */
  progressRing({ x, y }: Point, radius: number, share: number, color: number, widthPx: number): void {
    const width = this.px(widthPx);
    this.gauges.circle(x, y, radius).stroke({ color, width, alpha: 0.2 });
    if (share <= 0) return;
    this.gauges
      .moveTo(x, y - radius)
      .arc(x, y, radius, -Math.PI / 2, (Math.min(share, 0.999) * 2 - 0.5) * Math.PI)
      .stroke({ color, width });
  }
}
