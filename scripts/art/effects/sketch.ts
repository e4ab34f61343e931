import { type Colour, OUTLINE, type Ramp } from "../palette.ts";
import { Picture } from "../picture.ts";
import type { Animation } from "../sheet.ts";
import { times } from "./maths.ts";
import type { Shape } from "./shapes.ts";

export const WHITE: Colour = 0xffffff;
export const ICE: Ramp = [0x1f3f7a, 0x3577c4, 0x5fb6ee, 0xa8e8ff, 0xe8fdff];
export const HEX: Ramp = [0x3d1247, 0x84208c, 0xd13bb8, 0xff7fdc, 0xffd9f5];
export const VENOM: Ramp = [0x1d3b2a, 0x3a7a2e, 0x74bd32, 0xbdec4a, 0xf2ffb0];
export const IRON: Ramp = [0x1f1c30, 0x393a55, 0x5a6080, 0x8a93b0, 0xc2cce0];
export const SMOKE: Ramp = [0x1d1526, 0x3a2a3e, 0x584254, 0x7d636d, 0xab9391];

/** The ramp's colour for a level from 0 to 4. */
export function tone(ramp: readonly Colour[], level: number): Colour {
  return ramp[Math.max(0, Math.min(ramp.length - 1, Math.floor(level)))] ?? OUTLINE;
}

/** As `tone`, but clear at 0 and below, and white from 5. */
export function heat(ramp: Ramp, level: number): Colour | undefined {
  return level > 0 ? tone([...ramp, WHITE], level) : undefined;
}

/** Pixels from text. Up to four ramps are 0 to 4, a to e, A to E and 5 to 9; `#` is the outline and `*` is white. */
export function pixels(text: string, ...ramps: readonly Ramp[]): Picture {
  const keys = "01234abcdeABCDE56789";
  const legend = Object.fromEntries(ramps.flat().map((colour, index) => [keys[index], colour]));
  return Picture.fromText(text, { ...legend, "#": OUTLINE, "*": WHITE });
}

/** `time` goes from 0 to just short of 1, so that a loop closes. */
export function animate(count: number, durationMs: number, draw: (time: number, index: number) => Picture): Animation {
  return { frames: times(count, (index) => draw(index / count, index)), durationMs };
}

/** A picture whose shapes are placed from its middle, which is where the game puts it. */
export class Sketch extends Picture {
  readonly #middleX: number = (this.width - 1) / 2;
  readonly #middleY: number = (this.height - 1) / 2;

  field(colourAt: (x: number, y: number) => Colour | undefined | false, alpha = 1): this {
    return this.paint((x, y) => colourAt(x - this.#middleX, y - this.#middleY), alpha);
  }

  fill(shape: Shape, colour: Colour, alpha = 1): this {
    return this.field((x, y) => shape(x, y) && colour, alpha);
  }

  /** Filled with one level of a ramp, with its edges lit from the top left. */
  solid(shape: Shape, ramp: Ramp, level = 2): this {
    return this.field((x, y) => {
      if (!shape(x, y)) return undefined;
      const light = Number(!shape(x, y - 1)) * 1.2 + Number(!shape(x - 1, y));
      const shade = Number(!shape(x, y + 1)) + Number(!shape(x + 1, y));
      return tone(ramp, level + (light > 2 && !shade ? 2 : Math.sign(light - shade)));
    });
  }

  /** A one-pixel border outside a shape. */
  edge(shape: Shape, colour: Colour = OUTLINE): this {
    const isBeside: Shape = (x, y) => shape(x - 1, y) || shape(x + 1, y) || shape(x, y - 1) || shape(x, y + 1);
    return this.fill((x, y) => !shape(x, y) && isBeside(x, y), colour);
  }

  speck(x: number, y: number, colour: Colour, alpha = 1): this {
    return this.dot(x + this.#middleX, y + this.#middleY, colour, alpha);
  }

  streak(fromX: number, fromY: number, toX: number, toY: number, colour: Colour): this {
    return this.line(fromX + this.#middleX, fromY + this.#middleY, toX + this.#middleX, toY + this.#middleY, colour);
  }

  /** A four-pointed glint: a dot at size 0, and nothing below that. */
  twinkle(x: number, y: number, size: number, ramp: Ramp): this {
    const reach = Math.round(size);
    for (let step = reach; step > 0; step--) {
      const colour = tone(ramp, step === reach ? 3 : 4);
      for (const offset of [-step, step]) this.speck(x + offset, y, colour).speck(x, y + offset, colour);
    }
    if (reach > 2) for (const side of [-1, 1]) this.speck(x + side, y - 1, ramp[3]).speck(x + side, y + 1, ramp[3]);
    return reach < 0 ? this : this.speck(x, y, reach > 0 ? WHITE : ramp[3]);
  }

  /** Puts another picture's middle here. */
  stamp(other: Picture, x = 0, y = 0, alpha = 1): this {
    const [left, top] = [x + (this.width - other.width) / 2, y + (this.height - other.height) / 2];
    return this.put(other, Math.round(left), Math.round(top), alpha);
  }

  override outlined(colour?: Colour): Sketch {
    return new Sketch(this.width, this.height).put(super.outlined(colour));
  }
}
