import type { Colour, Ramp } from "../../palette.ts";

/** What surrounds the rooms, and what shadows are made of. */
export const VOID: Colour = 0x0b0812;

export const SLATE: Ramp = [0x141626, 0x222840, 0x333d57, 0x4c5a75, 0x7787a0];
export const BRICK: Ramp = [0x1a1119, 0x321e23, 0x52322c, 0x784a36, 0xa3714c];
export const COBBLE: Ramp = [0x16111a, 0x281f26, 0x3d3032, 0x584640, 0x806a58];
export const MARBLE: Ramp = [0x141020, 0x231d36, 0x383050, 0x595074, 0x8f86a8];
export const ROCK: Ramp = [0x0d121f, 0x162333, 0x233749, 0x385364, 0x5e8189];
export const BASALT: Ramp = [0x100c16, 0x1e1823, 0x302733, 0x4a3c46, 0x735f62];
export const IRON: Ramp = [0x12101d, 0x252536, 0x3e4155, 0x646b82, 0x9aa3b5];
export const BRONZE: Ramp = [0x21151a, 0x3d281f, 0x614025, 0x8c6230, 0xbf9146];
export const LICHEN: Ramp = [0x14212a, 0x1d3533, 0x2a4c3a, 0x416843, 0x6b8f52];
export const STRAW: Ramp = [0x2a1d1e, 0x4a3524, 0x6e522b, 0x967638, 0xc0a055];
/** Darker than a telegraph's red, which has to show on it. */
export const WINE: Ramp = [0x1e0d1f, 0x361227, 0x521a2f, 0x762437, 0xa33a42];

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
