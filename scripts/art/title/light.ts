import { dither, noise } from "../effects/maths.ts";
import { tone } from "../effects/sketch.ts";
import type { Colour } from "../palette.ts";

/** The gate's middle, and the height of its sill. The scene is drawn from there, with y growing downwards. */
export const [GATE_X, SILL_Y] = [138, 214];

/** From black through the colours of hot iron. */
const WARM: readonly Colour[] = [
  0x0b0712, 0x150c1c, 0x221026, 0x35132b, 0x4e162c, 0x6f1a2a, 0x982326, 0xc43522, 0xe65820, 0xf88526, 0xffb638,
  0xffdc70, 0xfff3b8,
];
const COOL: readonly Colour[] = [0x0b0712, 0x110c1e, 0x18132b, 0x211b3a, 0x2c264c, 0x3b3560];

/** Flat bands with dithered seams, which are calmer than a dither all over. */
function banded(level: number, x: number, y: number): number {
  return level + (dither(x, y) - 0.5) * 0.6;
}

/** `level` is from 0 to 12. */
export function warm(level: number, x: number, y: number): Colour {
  return tone(WARM, banded(level, x, y));
}

/** Warm near the gate, and violet far from it. */
export function lit(level: number, x: number, y: number): Colour {
  const warmth = glow(x, y) + (dither(x + 1, y) - 0.5) * 0.08;
  return warmth > 0.2 ? warm(level, x, y) : tone(COOL, banded(level * 1.15, x, y));
}

/** How much of the gate's light reaches a point, from 0 to 1. */
export function glow(x: number, y: number): number {
  return Math.exp(-((Math.hypot(x * 0.85, y + 5) / 125) ** 1.5));
}

/** Billows, from about -0.5 to 0.5. */
export function smoke(x: number, y: number): number {
  const curl = noise(x / 30 + 40, y / 22 + 40) * 1.6;
  return noise(x / 38 + curl + 20, y / 13 + curl + 30) * 0.7 + noise(x / 12 + 70, y / 6 + curl + 60) * 0.3 - 0.5;
}
