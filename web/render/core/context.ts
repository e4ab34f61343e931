import { Container, SmoothGraphics, Texture } from "pixi.js";
import type { Point } from "../../../src/client/index.ts";
import { SPACE, WHITE } from "../../art/colour.ts";
import { Chunks } from "../map/chunks.ts";
import { Animator } from "../sprites/animator.ts";
import { Camera } from "./camera.ts";
import { Stamps } from "./sprite-pool.ts";
import { LABEL_FONT_PX, Textures } from "./textures.ts";

const MIN_LABEL_PX = 12;

export interface LabelStyle {
  sizePx?: number;
  tint?: number;
  alpha?: number;
}

/** The layers of one frame, all in world units. What can hurt is drawn over what cannot. */
export class Easel {
  readonly view = new Container();
  readonly camera = new Camera();
  readonly textures = new Textures();
  /** For things that pulse and spin. */
  seconds = 0;
  /** The player has asked for less motion. */
  isCalm = false;
  readonly animator = new Animator();

  readonly chunks = new Chunks();
  readonly sky = new Stamps();
  readonly floor = new SmoothGraphics();
  readonly markings = new SmoothGraphics();
  readonly ground = new Stamps();
  readonly underglow = new Stamps("add");
  readonly bodies = new Stamps();
  readonly sprites = new Stamps();
  readonly light = new Stamps("add");
  readonly bursts = new Stamps();
  readonly shots = new Stamps();
  readonly gauges = new SmoothGraphics();
  readonly captions = new Stamps();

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
    for (const layer of this.#layers) this.view.addChild(layer instanceof Stamps ? layer.view : layer);
  }

  /** World units that come out as this many pixels, whatever the zoom. */
  px(pixels: number): number {
    return pixels / this.camera.zoom;
  }

  begin(seconds: number): void {
    this.seconds = seconds;
    this.textures.forgetOldLabels();
    for (const layer of this.#layers) if (layer instanceof SmoothGraphics) layer.clear();
    // On a plain canvas, PixiJS leaves the light's blend mode on for good unless a sprite comes before the gauges.
    this.shots.put(Texture.WHITE, this.camera, 1, { tint: SPACE, alpha: 0.01 });
  }

  finish(): void {
    for (const layer of this.#layers) if (layer instanceof Stamps) layer.finish();
    const { x, y } = this.camera.toScreen({ x: 0, y: 0 });
    this.view.position.set(x, y);
    this.view.scale.set(this.camera.zoom);
  }

  label(text: string, at: Point, { sizePx = 12, tint = WHITE, alpha = 1 }: LabelStyle = {}): void {
    if (text === "") return;
    const texture = this.textures.label(text);
    const scale = this.px(Math.max(MIN_LABEL_PX, sizePx)) / LABEL_FONT_PX;
    this.captions.put(texture, at, texture.width * scale, { height: texture.height * scale, tint, alpha });
  }

  bar(at: Point, width: number, share: number, tint: number): void {
    const [height, border] = [this.px(3), this.px(2)];
    this.captions.put(Texture.WHITE, at, width + border, { height: height + border, tint: SPACE, alpha: 0.8 });
    const left = { x: at.x - width / 2, y: at.y };
    this.captions.put(Texture.WHITE, left, width * Math.min(1, share), { height, tint, anchorX: 0 });
  }

  /** A ring that fills clockwise from the top. */
  dial({ x, y }: Point, radius: number, share: number, color: number, widthPx: number): void {
    const width = this.px(widthPx);
    this.gauges.circle(x, y, radius).stroke({ color, width, alpha: 0.2 });
    if (share <= 0) return;
    this.gauges
      .moveTo(x, y - radius)
      .arc(x, y, radius, -Math.PI / 2, (Math.min(share, 0.999) * 2 - 0.5) * Math.PI)
      .stroke({ color, width });
  }
}
