import { type Colour, OUTLINE } from "../palette.ts";
import { Picture } from "../picture.ts";
import { darker, type Legend } from "./inks.ts";
import { between, type Point, turn } from "./point.ts";

type Pixel = readonly [x: number, y: number, colour: Colour];
export type Paint = (x: number, y: number) => Colour | undefined | false;

const SIDES: readonly Point[] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const keyOf = (x: number, y: number): number => y * 1024 + x;

/** Loose pixels round a pivot: a part of a figure, or all of it. */
export class Cel {
  readonly #pixels = new Map<number, Pixel>();

  /** `pivot` is a column and a row of the text. */
  static fromText(legend: Legend, [pivotX, pivotY]: Point, text: string): Cel {
    const picture = Picture.fromText(text, legend);
    return Cel.painted(
      [
        [0, 0],
        [picture.width, picture.height],
      ],
      (x, y) => picture.alphaAt(x, y) > 0 && picture.colourAt(x, y),
    ).at([-pivotX, -pivotY]);
  }

  /** Asks for the colour of every pixel in the box round some points. */
  static painted(points: readonly Point[], paint: Paint): Cel {
    const [cel, xs, ys] = [new Cel(), points.map(([x]) => x), points.map(([, y]) => y)];
    const [left, right, bottom] = [Math.floor(Math.min(...xs)), Math.max(...xs) + 1, Math.max(...ys) + 1];
    for (let y = Math.floor(Math.min(...ys)); y <= bottom; y++)
      for (let x = left; x <= right; x++) cel.dot([x, y], paint(x, y));
    return cel;
  }

  get pixels(): Pixel[] {
    return [...this.#pixels.values()];
  }

  colourAt(x: number, y: number): Colour | undefined {
    return this.#pixels.get(keyOf(x, y))?.[2];
  }

  dot(point: Point, colour: ReturnType<Paint>): this {
    const [x, y] = [Math.round(point[0]), Math.round(point[1])];
    if (typeof colour === "number") this.#pixels.set(keyOf(x, y), [x, y, colour]);
    return this;
  }

  line(from: Point, to: Point, colour: Colour): this {
    const steps = Math.max(1, Math.round(Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]))));
    for (let step = 0; step <= steps; step++) this.dot(between(from, to, step / steps), colour);
    return this;
  }

  /** Puts parts over this one as they are. */
  add(...parts: readonly (Cel | undefined | false)[]): this {
    for (const part of parts) for (const [x, y, colour] of part ? part.pixels : []) this.dot([x, y], colour);
    return this;
  }

  /** Puts parts over this one, each with an outline. */
  stack(...parts: readonly (Cel | undefined | false)[]): this {
    return this.add(...parts.map((part) => (part ? part.outlined() : undefined)));
  }

  /** Puts parts over this one, each with a soft edge and a shadow on what is beneath it. */
  drape(...parts: readonly (Cel | undefined | false)[]): this {
    for (const part of parts) {
      if (!part) continue;
      const edged = part.outlined();
      this.add(this.within(edged.at([1, 1])).tinted(darker));
      this.add(
        this.within(edged).tinted((colour) => darker(darker(colour))),
        part,
      );
    }
    return this;
  }

  /** Drapes a limb, with no edge near the joint from which it grows. */
  graft(limb: Cel, [jointX, jointY]: Point, radius: number): this {
    const joint = this.tinted((colour, x, y) => Math.hypot(x - jointX, y - jointY) < radius && colour);
    return this.drape(limb).add(joint, limb);
  }

  /** Paints on this one, and not past its edge. */
  mark(...parts: readonly Cel[]): this {
    return this.add(...parts.map((part) => part.within(this)));
  }

  within(mask: Cel): Cel {
    return this.tinted((colour, x, y) => mask.colourAt(x, y) !== undefined && colour);
  }

  tinted(tint: (colour: Colour, x: number, y: number) => ReturnType<Paint>): Cel {
    const copy = new Cel();
    for (const [x, y, colour] of this.pixels) copy.dot([x, y], tint(colour, x, y));
    return copy;
  }

  warped(move: (x: number, y: number) => Point): Cel {
    const copy = new Cel();
    for (const [x, y, colour] of this.pixels) copy.dot(move(x, y), colour);
    return copy;
  }

  at([byX, byY]: Point): Cel {
    return this.warped((x, y) => [x + byX, y + byY]);
  }

  /** Clockwise round the pivot. It samples a smoothed enlargement, so that thin lines stay whole. */
  turned(degrees: number): Cel {
    if (degrees % 90 === 0) return this.warped((x, y) => turn([x, y], degrees));
    const large = this.#doubled().#doubled();
    const reach = this.outlined().pixels.map(([x, y]) => turn([x, y], degrees));
    return Cel.painted(reach, (x, y) => {
      const [fromX, fromY] = turn([x, y], -degrees);
      return large.colourAt(Math.floor(fromX * 4 + 2), Math.floor(fromY * 4 + 2));
    });
  }

  outlined(colour: Colour = OUTLINE): Cel {
    const edge = new Cel();
    for (const [x, y] of this.pixels) for (const [byX, byY] of SIDES) edge.dot([x + byX, y + byY], colour);
    return edge.add(this);
  }

  #doubled(): Cel {
    const large = new Cel();
    for (const [x, y] of this.outlined().pixels) {
      for (const [byX, byY] of [
        [-1, -1],
        [1, -1],
        [-1, 1],
        [1, 1],
      ] as const) {
        const beside = this.colourAt(x + byX, y);
        const isCorner =
          beside === this.colourAt(x, y + byY) &&
          beside !== this.colourAt(x - byX, y) &&
          beside !== this.colourAt(x, y - byY);
        large.dot([x * 2 + (byX + 1) / 2, y * 2 + (byY + 1) / 2], isCorner ? beside : this.colourAt(x, y));
      }
    }
    return large;
  }
}
