import type { Colour, Ramp } from "../../palette.ts";
import { Picture } from "../../picture.ts";
import { tone } from "./colours.ts";
import { noise } from "./noise.ts";

/** Digits are steps of the ramp, and other characters are looked up in `more`. */
export function sketch(text: string, ramp: Ramp, more: Readonly<Record<string, Colour>> = {}): Picture {
  return Picture.fromText(text, { ...Object.fromEntries(ramp.entries()), ...more });
}

/** From the left half and the middle column. The right half is in shade. */
export function symmetric(text: string, ramp: Ramp, more: Readonly<Record<string, Colour>> = {}): Picture {
  const shade = (step: string): string => ("34".includes(step) ? `${Number(step) - 1}` : step);
  const rows = text.trim().split(/\s+/);
  return sketch(rows.map((row) => row + [...row].reverse().slice(1).map(shade).join("")).join(" "), ramp, more);
}

/** A box with its top and its front showing. */
export function block(width: number, depth: number, height: number, ramp: Ramp, level = 2): Picture {
  return new Picture(width, depth + height).paint((x, y) => {
    const side = x === 0 ? 0.5 : x === width - 1 ? -0.5 : 0;
    const grain = noise(x / 4, y / 2, width) > 0.7 ? -0.25 : 0;
    if (y < depth) return tone(ramp, level + (y === depth - 1 ? 1.5 : 1 + grain) + side / 2);
    return tone(ramp, level + side + grain - (y === depth + height - 1 ? 0.75 : 0));
  });
}

/** An upright cylinder. `relief` lightens or darkens its side, by how far round (-1 to 1) and down a pixel is. */
export function drum(
  radius: number,
  height: number,
  ramp: Ramp,
  relief: (round: number, down: number) => number = () => 0,
): Picture {
  const squashed = Math.round(radius * 0.6);
  return new Picture(2 * radius, 2 * squashed + height).paint((x, y) => {
    const across = (x + 0.5 - radius) / radius;
    const arc = squashed * Math.sqrt(1 - across ** 2);
    const down = y + 0.5 - squashed - arc;
    if (y + 0.5 < squashed - arc || down > height) return undefined;
    if (down < 0) return tone(ramp, down > -1.2 ? 3.75 - across / 2 : noise(x / 4, y / 2, radius) > 0.6 ? 2.75 : 3);
    const light = Math.round((2.6 - 1.5 * Math.abs(across + 0.4) ** 1.4) * 2) / 2;
    return tone(ramp, light + relief(Math.asin(across) / (Math.PI / 2), down));
  });
}

/** A rounded mass, such as a boulder, with a flat underside. */
export function lump(width: number, height: number, ramp: Ramp, seed: number, roughness = 0.35): Picture {
  return new Picture(width, height).paint((x, y) => {
    const [across, down] = [(2 * x + 1) / width - 1, (y + 0.5) / height / 0.65 - 1];
    const bump = (noise(x / 4, y / 3, seed) - 0.5) * roughness;
    if (Math.hypot(across, down > 0 ? down * 1.8 : down) > 1 - roughness / 4 + bump / 2) return undefined;
    return tone(ramp, Math.round((3.5 - 1.7 * Math.hypot(across + 0.35, down + 0.55) + bump * 3) * 1.5) / 1.5);
  });
}

/** A picture that just holds these parts, each by its middle's offset from the centre line and its height off the ground. */
export function stack(...parts: (readonly [part: Picture, across: number, up: number])[]): Picture {
  const half = Math.max(...parts.map(([{ width }, across]) => Math.abs(across) + Math.ceil(width / 2)));
  const height = Math.max(...parts.map(([part, , up]) => part.height + up));
  const whole = new Picture(2 * half, height);
  for (const [part, across, up] of parts)
    whole.put(part, half + across - Math.ceil(part.width / 2), height - up - part.height);
  return whole;
}

/** With an outline, and a pixel larger all round to hold it. */
export function inked(picture: Picture, colour?: Colour): Picture {
  return new Picture(picture.width + 2, picture.height + 2).put(picture, 1, 1).outlined(colour);
}
