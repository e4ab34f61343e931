import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { encode } from "fast-png";
import { type Colour, OUTLINE } from "./palette.ts";

export const DUNGEON: string = fileURLToPath(new URL("../../templates/dungeon", import.meta.url));

/** Pixels to draw on. What falls outside them is dropped. */
export class Picture {
  readonly width: number;
  readonly height: number;
  readonly #rgba: Uint8ClampedArray;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.#rgba = new Uint8ClampedArray(width * height * 4);
  }

  /** One character for each pixel. A character that `legend` lacks is clear, and the rows' indentation is dropped. */
  static fromText(text: string, legend: Readonly<Record<string, Colour>>): Picture {
    const rows = text.trim().split(/\s+/);
    const picture = new Picture(Math.max(...rows.map(({ length }) => length)), rows.length);
    return picture.paint((x, y) => legend[rows[y]?.[x] ?? ""]);
  }

  colourAt(x: number, y: number): Colour {
    const [red = 0, green = 0, blue = 0] = this.#pixel(x, y);
    return (red << 16) | (green << 8) | blue;
  }

  /** From 0 to 1. */
  alphaAt(x: number, y: number): number {
    return (this.#pixel(x, y)[3] ?? 0) / 255;
  }

  dot(x: number, y: number, colour: Colour, alpha = 1): this {
    if (alpha <= 0) return this;
    const pixel = this.#pixel(Math.round(x), Math.round(y));
    const under = ((pixel[3] ?? 0) / 255) * (1 - alpha);
    for (const [channel, shift] of [16, 8, 0].entries())
      pixel[channel] = (((colour >> shift) & 0xff) * alpha + (pixel[channel] ?? 0) * under) / (alpha + under);
    pixel[3] = (alpha + under) * 255;
    return this;
  }

  /** Asks for every pixel's colour, and leaves those that get none. */
  paint(colourAt: (x: number, y: number) => Colour | undefined | false, alpha = 1): this {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        const colour = colourAt(x, y);
        if (typeof colour === "number") this.dot(x, y, colour, alpha);
      }
    }
    return this;
  }

  box(left: number, top: number, width: number, height: number, colour: Colour, alpha = 1): this {
    for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) this.dot(x, y, colour, alpha);
    return this;
  }

  oval(centreX: number, centreY: number, radiusX: number, radiusY: number, colour: Colour, alpha = 1): this {
    return this.paint((x, y) => Math.hypot((x - centreX) / radiusX, (y - centreY) / radiusY) <= 1 && colour, alpha);
  }

  line(fromX: number, fromY: number, toX: number, toY: number, colour: Colour): this {
    const steps = Math.max(1, Math.ceil(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY))));
    for (let step = 0; step <= steps; step++)
      this.dot(fromX + ((toX - fromX) * step) / steps, fromY + ((toY - fromY) * step) / steps, colour);
    return this;
  }

  /** Puts another picture over this one. */
  put(other: Picture, left = 0, top = 0, alpha = 1): this {
    for (let y = 0; y < other.height; y++)
      for (let x = 0; x < other.width; x++)
        this.dot(left + x, top + y, other.colourAt(x, y), other.alphaAt(x, y) * alpha);
    return this;
  }

  /** A new picture, each pixel of which is the one here that `source` names: a mirror, a turn, a crop or a zoom. */
  remap(width: number, height: number, source: (x: number, y: number) => readonly [number, number]): Picture {
    const copy = new Picture(width, height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const [fromX = 0, fromY = 0] = source(x, y).map(Math.floor);
        copy.dot(x, y, this.colourAt(fromX, fromY), this.alphaAt(fromX, fromY));
      }
    }
    return copy;
  }

  mirrored(): Picture {
    return this.remap(this.width, this.height, (x, y) => [this.width - 1 - x, y]);
  }

  outlined(colour: Colour = OUTLINE): Picture {
    const isSolid = (x: number, y: number): boolean => this.alphaAt(x, y) === 1;
    return new Picture(this.width, this.height)
      .paint((x, y) => (isSolid(x - 1, y) || isSolid(x + 1, y) || isSolid(x, y - 1) || isSolid(x, y + 1)) && colour)
      .put(this);
  }

  /** `file` is absolute, or in the dungeon's folder. */
  save(file: string): void {
    writeInDungeon(file, encode({ width: this.width, height: this.height, data: this.#rgba }, { zlib: { level: 9 } }));
  }

  #pixel(x: number, y: number): Uint8ClampedArray {
    const isInside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    const start = (y * this.width + x) * 4;
    return isInside ? this.#rgba.subarray(start, start + 4) : new Uint8ClampedArray(4);
  }
}

export function writeInDungeon(file: string, data: Uint8Array | string): void {
  const target = path.resolve(DUNGEON, file);
  mkdirSync(path.dirname(target), { recursive: true });
  writeFileSync(target, data);
}
