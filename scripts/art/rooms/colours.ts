import type { Colour } from "../palette.ts";

/** What surrounds the rooms, and what shadows are made of. */
export const VOID: Colour = 0x0b0812;

export function mix(from: Colour, to: Colour, share: number): Colour {
  const part = Math.min(1, Math.max(0, share));
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 0xff) * (1 - part) + ((to >> shift) & 0xff) * part) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** A colour along a ramp. It moves in quarter steps, which keeps pictures crisp and their files small. */
export function tone(ramp: readonly Colour[], level: number): Colour {
  const at = Math.min(ramp.length - 1, Math.round(level * 4) / 4);
  const below = Math.floor(at);
  return mix(ramp[below] ?? VOID, ramp[below + 1] ?? VOID, at - below);
}
