import { chance, noise, progress } from "../effects/maths.ts";
import type { Colour } from "../palette.ts";
import { GLYPHS } from "../props/runes.ts";
import { shadeDragon } from "./dragon.ts";
import { glow, lit, smoke, warm } from "./light.ts";

// Each layer gives its colour at a point measured from the middle of the gate's sill, or nothing.

/** How far outside the gate's opening a point is. */
function pastOpening(x: number, y: number): number {
  const side = Math.abs(x);
  return Math.max(side - 84, (side - y - 190) * Math.SQRT1_2, -y - 146);
}

function furnace(x: number, y: number): Colour | undefined {
  if (y > 0 || pastOpening(x, y) >= 0) return undefined;
  const haze = smoke(x, y);
  return warm(shadeDragon(12.7 - Math.hypot(x * 0.62, y) * 0.056 + haze * 2.2, haze, x, y), x, y);
}

function frame(x: number, y: number): Colour | undefined {
  const depth = pastOpening(x, y);
  if (y > 0 || depth >= 24) return undefined;
  const light = glow(x, y) * 5;
  const along =
    Math.abs(x) - 84 === depth ? -y : -y - 146 === depth ? Math.abs(x) + 8 : (Math.abs(x) + y + 300) * Math.SQRT1_2;
  const [stone, within] = [Math.floor(along / 16), along % 16];
  if (depth < 1) return warm(light + 6, x, y);
  if (depth < 6) return warm(light + (within < 1 ? 2.4 : 4), x, y);
  if (depth < 7 || depth >= 22 || within < 1) return warm(0.6, x, y);
  const glyph = Math.abs(x) - 84 === depth ? GLYPHS[(stone + (x < 0 ? 0 : 3)) % GLYPHS.length] : undefined;
  if (glyph?.alphaAt(Math.floor((depth - 11) / 2), 4 - Math.floor((within - 4) / 2)))
    return warm(5.2 + light * 1.3, x, y);
  return warm(1.4 + light * 0.8 + Number(depth < 8 || within < 2) + chance(stone) * 0.5, x, y);
}

function wall(x: number, y: number): Colour | undefined {
  if (y > 0) return undefined;
  const row = Math.floor(y / 11);
  const along = x + 500 + (row & 1) * 12;
  const isJoint = y - row * 11 === 0 || along % 24 === 0;
  const level = 1.2 + glow(x, y) * 5 + progress(y, -190, 0) * 0.8 + smoke(x, y) * 1.3;
  return lit(level + (isJoint ? -0.9 : chance(Math.floor(along / 24), row) * 0.5), x, y);
}

/** Where each pillar stands, and half its width. The wider are nearer. */
const PILLARS = [
  [-134, 13],
  [134, 13],
  [214, 17],
  [318, 24],
] as const;

function pillars(x: number, y: number): Colour | undefined {
  for (const [middle, half] of PILLARS) {
    const foot = half * 2.4 - 18;
    const isBand = (foot - y) % (half * 6) < half * 0.55;
    const across = (Math.sign(middle) * (middle - x)) / (half + (y > foot - half * 1.3 ? 5 : isBand ? 2 : 0));
    if (Math.abs(across) > 1 || y > foot) continue;
    const light = glow(x * 0.7, y) * 6;
    if (across > 0.88) return warm(2 + light * 1.5, x, y);
    return across > 0.45 ? lit(1.9 + light * 0.7, x, y) : lit(0.7 + Number(isBand) + Number(across > -0.4) * 0.7, x, y);
  }
  return undefined;
}

function bridge(x: number, y: number): Colour | undefined {
  const half = 44 + y * 1.25;
  if (y <= 0 || Math.abs(x) > half + 5 + y * 0.12) return undefined;
  if (Math.abs(x) > half) return warm(Math.abs(x) < half + 1.5 ? 8 - y * 0.07 : 1.5, x, y);
  const course = (row: number): number => Math.floor(Math.sqrt(row) * 1.5);
  const slab = (column: number): number => Math.floor((column / half) * 3.5 + course(y) * 0.5);
  const isJoint = course(y) !== course(y + 1) || slab(x) !== slab(x + 1);
  return warm(11.3 - y * 0.125 - (x / half) ** 2 * 2.6 + (isJoint ? -1.3 : chance(slab(x), course(y)) * 0.7), x, y);
}

function lava(x: number, y: number): Colour {
  if (y < 12) return lit(y < 2 ? 2 + glow(x, y) * 6 : 0.8 + y * 0.14 + chance(x >> 2) * 0.8, x, y);
  const flow = noise(x / (12 + y * 0.3) + 50, Math.sqrt(y) * 2.2);
  const vein = 1 - progress(Math.abs(flow - 0.5), 0, 0.11);
  return warm((2.2 + vein * 5 + Number(y < 14) * 3) * (0.55 + glow(x * 0.7, y) * 0.75), x, y);
}

export function hall(x: number, y: number): Colour {
  return bridge(x, y) ?? pillars(x, y) ?? furnace(x, y) ?? frame(x, y) ?? wall(x, y) ?? lava(x, y);
}
