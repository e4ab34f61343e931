import {
  ARCANE,
  BLOOD,
  BONE,
  type Colour,
  FIRE,
  GOLD,
  MOSS,
  OUTLINE,
  type Ramp,
  SKIN,
  SOUL,
  STEEL,
  WOOD,
} from "../palette.ts";

export type Legend = Readonly<Record<string, Colour>>;

export const AZURE: Ramp = [0x161c4a, 0x21398f, 0x2c62d0, 0x4a9af5, 0xa4e4ff];
export const LEAF: Ramp = [0x143033, 0x1d5c3c, 0x2f9442, 0x62c44a, 0xbfee6e];
export const LINEN: Ramp = [0x4c4468, 0x8a80a6, 0xc5bdd2, 0xefe9e6, 0xffffff];
export const UMBER: Ramp = [0x3d1f2c, 0x6e3a30, 0x9c5a3a, 0xc47f50, 0xe0a36e];
export const IRON: Ramp = [0x1b1829, 0x33324a, 0x52546f, 0x7d83a0, 0xb4bcd0];
export const RUST: Ramp = [0x331a22, 0x5e2c26, 0x94492c, 0xc4733a, 0xe8a860];
export const DUSK: Ramp = [0x1d1433, 0x33245a, 0x4f3a82, 0x735aa8, 0xa48ed0];
export const MIST: Ramp = [0x18243c, 0x2a4560, 0x44728a, 0x74a9b4, 0xbfe6e0];
export const OGRE: Ramp = [0x2f2c3a, 0x4d5548, 0x778458, 0xa3ae6e, 0xd0d69a];
export const SCALE: Ramp = [0x3a0f2a, 0x73162f, 0xb02530, 0xe04a32, 0xff8a4c];
export const WING: Ramp = [0x43142c, 0x7c2230, 0xb8402c, 0xe2702f, 0xf9a844];

const RAMPS: readonly Ramp[] = [
  ARCANE,
  AZURE,
  BLOOD,
  BONE,
  DUSK,
  GOLD,
  IRON,
  LEAF,
  LINEN,
  MIST,
  MOSS,
  OGRE,
  RUST,
  SCALE,
  SKIN,
  STEEL,
  UMBER,
  WING,
  WOOD,
];

/** One tone down its ramp. What gives light, as fire does, is in no shadow. */
export function darker(colour: Colour): Colour {
  const ramp = RAMPS.find((tones) => tones.includes(colour));
  return ramp?.[ramp.indexOf(colour) - 1] ?? colour;
}

/** The characters of a figure's grids. Each run of five goes from dark to light. */
export function inks(main: Ramp, second: Ramp, more: Readonly<Record<string, Ramp>> = {}): Legend {
  const runs = {
    "12345": STEEL,
    abcde: main,
    fghij: GOLD,
    klmno: SKIN,
    pqrst: WOOD,
    uvwxy: second,
    ABCDE: FIRE,
    FGHIJ: SOUL,
    KLMNO: BONE,
    ...more,
  };
  const tones = Object.entries(runs).flatMap(([keys, ramp]) =>
    ramp.map((tone, index) => [keys.charAt(index), tone] as const),
  );
  return { ...Object.fromEntries(tones), "#": OUTLINE, "*": 0xffffff };
}
