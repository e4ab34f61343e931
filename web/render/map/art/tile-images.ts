import type { ArtTile } from "../../../../src/client/index.ts";
import { type Context2D, createContext2D } from "../../../art/canvas.ts";
import { parseColour, WHITE } from "../../../art/colour.ts";

/** A tile that shows larger than this is scaled as it is drawn. */
const MAX_FITTED_PX = 512;
const MAX_FITTED_TILES = 4000;

/** Each tile on a canvas of its own, so that its neighbours in the tileset cannot bleed into it. */
export class TileImages {
  readonly #images: ReadonlyMap<string, CanvasImageSource>;
  readonly #cutOut = new Map<string, HTMLCanvasElement>();
  readonly #fitted = new Map<string, HTMLCanvasElement>();

  constructor(images: ReadonlyMap<string, CanvasImageSource>) {
    this.#images = images;
  }

  /** The best picture of a tile to draw at this size. */
  at(id: number, tile: ArtTile, tint: string | undefined, widthPx: number, heightPx: number): HTMLCanvasElement {
    const key = `${id} ${tint}`;
    const whole = this.#cutOut.get(key) ?? cutOut(this.#images.get(tile.image) as CanvasImageSource, tile, tint);
    this.#cutOut.set(key, whole);
    if (Math.max(widthPx, heightPx) > MAX_FITTED_PX) return whole;
    if (this.#fitted.size > MAX_FITTED_TILES) this.#fitted.clear();
    const sizeKey = `${key} ${widthPx} ${heightPx}`;
    const fitted = this.#fitted.get(sizeKey) ?? scaled(whole, widthPx, heightPx);
    this.#fitted.set(sizeKey, fitted);
    return fitted;
  }
}

function cutOut(image: CanvasImageSource, tile: ArtTile, tint: string | undefined): HTMLCanvasElement {
  const ctx = createContext2D(tile.width, tile.height);
  ctx.drawImage(image, -tile.x, -tile.y);
  if (tint || tile.transparent) recolour(ctx, parseColour(tile.transparent), parseColour(tint) ?? WHITE);
  return ctx.canvas;
}

function recolour(ctx: Context2D, transparent: number | undefined, tint: number): void {
  const pixels = ctx.getImageData(0, 0, ctx.canvas.width, ctx.canvas.height);
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = [data[at] as number, data[at + 1] as number, data[at + 2] as number];
    if (((red << 16) | (green << 8) | blue) === transparent) data[at + 3] = 0;
    data[at] = (red * (tint >> 16)) / 255;
    data[at + 1] = (green * ((tint >> 8) & 0xff)) / 255;
    data[at + 2] = (blue * (tint & 0xff)) / 255;
  }
  ctx.putImageData(pixels, 0, 0);
}

/** Up by a whole number and then smoothly down, which keeps pixel art sharp and its pixels all of one size. */
function scaled(whole: HTMLCanvasElement, widthPx: number, heightPx: number): HTMLCanvasElement {
  const up = (from: number, to: number): number => from * Math.ceil(to / from);
  return resized(resized(whole, up(whole.width, widthPx), up(whole.height, heightPx), false), widthPx, heightPx, true);
}

function resized(from: HTMLCanvasElement, widthPx: number, heightPx: number, isSmooth: boolean): HTMLCanvasElement {
  if (from.width === widthPx && from.height === heightPx) return from;
  const ctx = createContext2D(widthPx, heightPx);
  ctx.imageSmoothingEnabled = isSmooth;
  ctx.imageSmoothingQuality = from.width > 2 * widthPx ? "high" : "low";
  ctx.drawImage(from, 0, 0, widthPx, heightPx);
  return ctx.canvas;
}
