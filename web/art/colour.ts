/** Colours are 0xRRGGBB, as PixiJS takes them. */
export const WHITE = 0xffffff;
export const SPACE = 0x070a16;
export const DANGER = 0xff4a4a;
export const SAFE = 0x5cf2d6;
export const SHIELD = 0x9fdcff;
export const WARNING = 0xffd25e;
export const ALLY = 0x7dea9a;
export const NEUTRAL = 0xc9cfdf;
export const DOOR = 0xe0ad52;

/** Interpolates in 20 steps, because without WebGL PixiJS caches a copy of a texture for each tint. */
export function mix(from: number, to: number, share: number): number {
  const step = Math.round(share * 20) / 20;
  const channel = (shift: number): number => {
    const start = (from >> shift) & 0xff;
    return Math.round(start + (((to >> shift) & 0xff) - start) * step) << shift;
  };
  return channel(16) | channel(8) | channel(0);
}

export function toCss(colour: number, alpha = 1): string {
  return `rgb(${colour >> 16} ${(colour >> 8) & 0xff} ${colour & 0xff} / ${alpha})`;
}

/** Takes `#rgb` and `#rrggbb`. */
export function parseColour(value: unknown): number | undefined {
  if (typeof value !== "string" || !/^#([\da-f]{3}){1,2}$/i.test(value)) return undefined;
  const digits = value.slice(1);
  return Number.parseInt(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, 16);
}
