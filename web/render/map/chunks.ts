import { CanvasSource, Container, Sprite, Texture } from "pixi.js";
import { type Context2D, createContext2D } from "../../art/canvas.ts";
import type { Box } from "../../geometry.ts";
import type { Camera } from "../core/camera.ts";

const SIZE_PX = 256;
/** A frame spends no longer than this on animated tiles. Those that it leaves are first in the next. */
const ANIMATION_BUDGET_MS = 3;

/** A square of the map, painted at the screen's own resolution. */
export interface Chunk {
  ctx: Context2D;
  /** Pixels per world unit. */
  density: number;
  /** From the world's origin. */
  leftPx: number;
  topPx: number;
  box: Box;
  /** When an animated tile in it is due its next frame. */
  staleAtMs: number;
  /** How far each of its doors was closed when it was painted. */
  doors: Map<number, number>;
}

export interface ChunkPainter {
  /** The chunk's `ctx` is in world units. */
  paint(chunk: Chunk): void;
  hasChanged(chunk: Chunk): boolean;
}

interface Surface {
  ctx: Context2D;
  sprite: Sprite;
}

/** The chunks that are on the screen. Only those are kept, so a map's size costs nothing here. */
export class Chunks {
  readonly view = new Container();
  readonly #shown = new Map<string, Chunk & Surface>();
  #spare: Surface[] = [];
  #density = 0;

  /** `resolution` is the canvas's pixels to a CSS pixel. */
  show(camera: Camera, resolution: number, nowMs: number, painter: ChunkPainter): void {
    const density = camera.zoom * resolution;
    if (density !== this.#density) this.forget();
    this.#density = density;
    // On whole pixels, a chunk is copied and not resampled.
    const origin = camera.toScreen({ x: 0, y: 0 });
    const [x, y] = [Math.round(origin.x * resolution), Math.round(origin.y * resolution)];
    this.view.position.set((x - origin.x * resolution) / density, (y - origin.y * resolution) / density);
    this.view.scale.set(1 / density);

    const wanted = new Map<string, [number, number]>();
    for (const topPx of starts(-y, camera.heightPx * resolution))
      for (const leftPx of starts(-x, camera.widthPx * resolution)) wanted.set(`${leftPx} ${topPx}`, [leftPx, topPx]);
    for (const [key, chunk] of this.#shown) {
      chunk.sprite.visible = wanted.has(key);
      // One that has only just left is kept, since the camera often comes straight back.
      const [dx, dy] = [chunk.leftPx + x, chunk.topPx + y];
      const isNear = (at: number, length: number): boolean => at > -2 * SIZE_PX && at < length * resolution + SIZE_PX;
      if (!isNear(dx, camera.widthPx) || !isNear(dy, camera.heightPx)) this.#drop(key, chunk);
    }
    const stale: (Chunk & Surface)[] = [];
    for (const [key, [leftPx, topPx]] of wanted) {
      const chunk = this.#shown.get(key);
      if (!chunk || painter.hasChanged(chunk)) repaint(chunk ?? this.#add(key, leftPx, topPx), painter);
      else if (chunk.staleAtMs <= nowMs) stale.push(chunk);
    }
    const deadlineMs = performance.now() + ANIMATION_BUDGET_MS;
    for (const chunk of stale.sort((a, b) => a.staleAtMs - b.staleAtMs)) {
      repaint(chunk, painter);
      if (performance.now() > deadlineMs) break;
    }
  }

  /** Each is painted again when it is next shown. */
  forget(): void {
    for (const [key, chunk] of this.#shown) this.#drop(key, chunk);
  }

  /** As `forget`, and also destroys their textures. */
  free(): void {
    this.forget();
    for (const { sprite } of this.#spare) sprite.destroy({ texture: true, textureSource: true });
    this.#spare = [];
  }

  #drop(key: string, { ctx, sprite }: Surface): void {
    sprite.visible = false;
    this.#shown.delete(key);
    this.#spare.push({ ctx, sprite });
  }

  #add(key: string, leftPx: number, topPx: number): Chunk & Surface {
    const surface = this.#spare.pop() ?? this.#newSurface();
    const density = this.#density;
    const [left, top, size] = [leftPx / density, topPx / density, SIZE_PX / density];
    const box = { left, top, right: left + size, bottom: top + size };
    const chunk = { ...surface, density, leftPx, topPx, box, staleAtMs: Infinity, doors: new Map() };
    surface.sprite.position.set(leftPx, topPx);
    surface.sprite.visible = true;
    this.#shown.set(key, chunk);
    return chunk;
  }

  #newSurface(): Surface {
    const ctx = createContext2D(SIZE_PX, SIZE_PX);
    const texture = new Texture({ source: new CanvasSource({ resource: ctx.canvas }) });
    return { ctx, sprite: this.view.addChild(new Sprite(texture)) };
  }
}

function repaint(chunk: Chunk & Surface, painter: ChunkPainter): void {
  const { ctx, density, leftPx, topPx } = chunk;
  chunk.staleAtMs = Infinity;
  chunk.doors.clear();
  ctx.reset();
  ctx.setTransform(density, 0, 0, density, -leftPx, -topPx);
  painter.paint(chunk);
  chunk.sprite.texture.source.update();
}

/** Where the chunks start that cover a stretch of pixels. */
function starts(fromPx: number, lengthPx: number): number[] {
  const first = Math.floor(fromPx / SIZE_PX);
  const count = Math.ceil((fromPx + lengthPx) / SIZE_PX) - first;
  return Array.from({ length: count }, (_, index) => (first + index) * SIZE_PX);
}
