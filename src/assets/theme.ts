/** What a pack can rename for players. Each is its own default. */
export const WORDS = [
  "ship",
  "hull",
  "shield",
  "pilot",
  "level",
  "levels",
  "boss",
  "dash",
  "fire",
  "upgrade",
  "party",
] as const;
/** The name of one of a theme's `words`. */
export type Word = (typeof WORDS)[number];

export const COLOR_NAMES = ["background", "panel", "line", "text", "dim", "accent", "hull", "shield"] as const;
/** The name of one of a theme's `colors`. */
export type ColorName = (typeof COLOR_NAMES)[number];

export const FONTS = ["sans", "serif", "mono"] as const;

/** All of a pack's `game` section that needs no file. What is unset is left to the client. */
export interface Theme {
  title?: string | undefined;
  tagline?: string | undefined;
  /** The ids of the run and the ship that a menu offers first. */
  mode?: string | undefined;
  ship?: string | undefined;
  font?: (typeof FONTS)[number] | undefined;
  /** Each as `#rrggbb`. */
  colors?: Partial<Record<ColorName, string>> | undefined;
  words?: Partial<Record<Word, string>> | undefined;
  pixelArt?: boolean | undefined;
  zoom?: number | undefined;
}
