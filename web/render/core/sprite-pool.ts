import { type BLEND_MODES, Container, Sprite, type Texture } from "pixi.js";
import type { Point } from "../../../src/client/index.ts";
import { WHITE } from "../../art/colour.ts";
import { clamp } from "../../geometry.ts";

export interface DrawOptions {
  /** By default, the same as the width. */
  height?: number;
  angle?: number;
  tint?: number;
  alpha?: number;
  /** 0 puts the left edge on the point. By default it is centred. */
  anchorX?: number;
  anchorY?: number;
  /** The z-index. Give it to all of a layer's sprites or to none. */
  order?: number;
}

/** An immediate-mode layer: everything is drawn again each frame, with sprites from a pool. */
export class SpritePool {
  readonly view = new Container();
  readonly #sprites: Sprite[] = [];
  #used = 0;

  constructor(blendMode: BLEND_MODES = "normal") {
    this.view.blendMode = blendMode;
  }

  /** A width below 0 mirrors it. */
  draw(texture: Texture, at: Point, width: number, style: DrawOptions = {}): void {
    const { height = width, angle = 0, tint = WHITE, alpha = 1, anchorX = 0.5, anchorY = 0.5 } = style;
    const sprite = this.#sprites[this.#used++] ?? this.#grow();
    sprite.texture = texture;
    sprite.anchor.set(anchorX, anchorY);
    if (style.order !== undefined) sprite.zIndex = style.order;
    sprite.position.set(at.x, at.y);
    sprite.scale.set(width / texture.width, height / texture.height);
    sprite.rotation = angle;
    sprite.tint = tint;
    sprite.alpha = clamp(alpha, 0, 1);
    sprite.visible = true;
  }

  /** Hides what this frame did not use, and starts the next. */
  finish(): void {
    for (const sprite of this.#sprites.slice(this.#used)) sprite.visible = false;
    this.#used = 0;
  }

  #grow(): Sprite {
    const sprite = this.view.addChild(new Sprite());
    this.#sprites.push(sprite);
    return sprite;
  }
}
