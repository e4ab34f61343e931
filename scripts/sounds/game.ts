import type { Role } from "./synth/loudness.ts";
import type { Song } from "./synth/song.ts";
import type { Sound } from "./synth/sound.ts";

export interface Effect {
  role: Role;
  /** Heard together. */
  layers: () => readonly Sound[];
}

export type Effects = Readonly<Record<string, Effect>>;

/** All that one game has to be heard. */
export interface Game {
  /** From the root of the repository. */
  folder: string;
  /** Vorbis's, from -1 to 10. */
  quality: number;
  effects: Effects;
  music: Readonly<Record<string, Song>>;
}
