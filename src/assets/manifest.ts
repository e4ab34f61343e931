// A file is given by its name as an asset: a hash of its bytes, with the extension of its type.

/** What every asset's name looks like. Check one that came from a replay before you fetch it. */
export const ASSET_NAME: RegExp = /^[\da-f]{16}\.[a-z\d]{3,4}$/;

/** Where a server has its assets, from its root. */
export const ASSET_PATH = "/assets/";

export const GAME_SOUNDS = [
  ...["hit", "kill", "hurt", "down", "revive", "heal", "dash", "shot", "warning", "blast", "door", "ping", "upgrade"],
  ...["level", "cleared", "victory", "defeat", "countdown", "click"],
] as const;
/** A sound of the game's own, which belongs to no definition. */
export type GameSound = (typeof GAME_SOUNDS)[number];

/** What a body plays of its own accord. */
export const BODY_ANIMATIONS = ["idle", "move", "cast", "hurt", "die"] as const;

export const TURNS = ["flip", "rotate", "none"] as const;
export const LAYERS = ["floor", "top"] as const;

/** One picture in an image. All is in pixels. */
export interface Frame {
  image: string;
  /** Where it is in the image, and its size when it is upright. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** It lies in the image a quarter turn clockwise. */
  rotated: boolean;
  /** Its size before it was trimmed, and where in that it belongs. */
  source: { x: number; y: number; width: number; height: number };
  /** As shares of the untrimmed size. */
  pivot?: { x: number; y: number } | undefined;
  durationMs?: number | undefined;
}

/** A sheet, or a part of one, and how to draw it. */
export interface Sprite {
  /** Index into the manifest's `sheets`. */
  sheet: number;
  /** Indexes into that sheet, by names in lower case. There is always an `idle`. */
  animations: Record<string, number[]>;
  /** Units to a pixel. Unset, it is as large as what it stands for. */
  scale?: number | undefined;
  anchor?: { x: number; y: number } | undefined;
  turn?: (typeof TURNS)[number] | undefined;
  /** Of a body: it lies under all others, or stands over them. Otherwise the one further south is in front. */
  layer?: (typeof LAYERS)[number] | undefined;
  fps?: number | undefined;
  glow?: string | undefined;
  repeat?: number | undefined;
}

/** An effect or a piece of music. One of its `files` is picked each time. */
export interface Sound {
  files: string[];
  volume: number;
  vary: number;
}

/** What one definition looks and sounds like. */
export interface Assets {
  sprite?: Sprite | undefined;
  impact?: Sprite | undefined;
  icon?: Sprite | undefined;
  /** One of its caster's or its bearer's. */
  animation?: string | undefined;
  backdrop?: Sprite | undefined;
  music?: Sound | undefined;
  sound?: Sound | undefined;
  impactSound?: Sound | undefined;
  hurtSound?: Sound | undefined;
  dieSound?: Sound | undefined;
  /** Of the body that the sprite's `scale` is for. A larger one is drawn larger. */
  radius?: number | undefined;
}

/** The assets of a pack's `game` section. */
export interface GameAssets {
  logo?: Sprite | undefined;
  dashIcon?: Sprite | undefined;
  backdrop?: Sprite | undefined;
  music?: Sound | undefined;
  sounds?: Partial<Record<GameSound, Sound>> | undefined;
}

/** A content's art and sound. It is an asset itself, and the catalogue has its name. */
export interface Manifest {
  game: GameAssets;
  /**
   * By kind and id, as in `ship:knight`, `ability:warden.fan` or `phase:warden.last_stand`. A level is
   * `level:RUN.NUMBER`, and a bullet has its index in the catalogue for an id.
   */
  definitions: Record<string, Assets>;
  sheets: Frame[][];
  /** The size in bytes of each file that it names, and of the maps' art. */
  files: Record<string, number>;
  /** Those of the `files` that are images. */
  images: string[];
}
