import type { Sound as Clip, IMediaInstance, SoundLibrary } from "@pixi/sound";
import type { Sound } from "../../src/client/index.ts";
import { fetchAsset } from "../assets/url.ts";
import { onVolumeChange, volume } from "./volume.ts";

/** A sound is not repeated within this time, or thirty hits in one frame would be thirty times as loud. */
const MIN_GAP_MS = 60;
const MAX_VOICES_A_CLIP = 4;
const FADE_MS = 900;
const FADE_STEP_MS = 50;

let opening: Promise<typeof import("@pixi/sound")> | undefined;
let library: SoundLibrary | undefined;
const clips = new Map<string, Clip>();
const lastPlayedMs = new Map<string, number>();
let music: { key: string; stop: AbortController } | undefined;

export async function loadSound(name: string): Promise<void> {
  if (!clips.has(name)) clips.set(name, await decode(name));
}

/** `loudness` runs from 0 to 1. */
export function playSound(sound: Sound | undefined, loudness = 1): void {
  // Browsers suspend audio until the first gesture, and would then play all that was queued at once.
  if (!sound || loudness <= 0 || library?.context.audioContext.state !== "running") return;
  const [key, nowMs] = [sound.files.join(), performance.now()];
  const clip = clips.get(pick(sound.files));
  if (!clip || clip.instances.length >= MAX_VOICES_A_CLIP || nowMs - (lastPlayedMs.get(key) ?? 0) < MIN_GAP_MS) return;
  lastPlayedMs.set(key, nowMs);
  void clip.play({ volume: sound.volume * loudness, speed: 1 + sound.vary * (2 * Math.random() - 1) });
}

/** Cross-fades to it, unless it is playing already. */
export function playMusic(sound: Sound | undefined): void {
  const key = sound ? `${sound.files} ${sound.volume}` : "";
  if (key === music?.key) return;
  music?.stop.abort();
  music = { key, stop: new AbortController() };
  if (sound) loop(sound, music.stop.signal).catch((error) => console.warn("The music is left out.", error));
}

async function loop({ files, volume: full }: Sound, stop: AbortSignal): Promise<void> {
  const clip = await decode(pick(files));
  const voice = clip.play({ loop: true, volume: 0 }) as IMediaInstance;
  let share = 0;
  const fading = setInterval(() => {
    share = Math.min(1, share + ((stop.aborted ? -1 : 1) * FADE_STEP_MS) / FADE_MS);
    if (share > 0) voice.volume = full * share;
    else {
      clearInterval(fading);
      clip.destroy();
    }
  }, FADE_STEP_MS);
}

/** It is fetched here, since the library never reports a request that fails. */
async function decode(name: string): Promise<Clip> {
  opening ??= open();
  const [{ Sound: Clips }, response] = await Promise.all([opening, fetchAsset(name)]);
  const source = await response.arrayBuffer();
  return new Promise((resolve, reject) => {
    Clips.from({ source, preload: true, loaded: (error, clip) => (clip ? resolve(clip) : reject(error)) });
  });
}

/** Imported on first use, so that a game with no sound never downloads the library. */
async function open(): Promise<typeof import("@pixi/sound")> {
  const module = await import("@pixi/sound");
  const { sound } = module;
  library = sound;
  const setVolume = (): void => {
    const { level, isMuted } = volume();
    // Loudness is heard as about the square root of the gain.
    sound.volumeAll = isMuted ? 0 : level ** 2;
  };
  setVolume();
  onVolumeChange(setVolume);
  // The library waits for a click or a touch, and some players only ever press keys.
  addEventListener("keydown", () => void sound.context.audioContext.resume(), { once: true });
  return module;
}

function pick(files: readonly string[]): string {
  return files[Math.floor(Math.random() * files.length)] as string;
}
