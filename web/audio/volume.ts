import { loadPreference, savePreference } from "../app/preferences.ts";
import { clamp } from "../geometry.ts";

export interface Volume {
  /** From 0 to 1. */
  level: number;
  isMuted: boolean;
}

const USUAL_LEVEL = 0.7;

const listeners = new Set<() => void>();
let current: Volume | undefined;

export function volume(): Volume {
  const stored = (): number => Number.parseFloat(loadPreference("volume"));
  current ??= {
    level: Number.isNaN(stored()) ? USUAL_LEVEL : clamp(stored(), 0, 1),
    isMuted: loadPreference("muted") !== "",
  };
  return current;
}

export function setVolume(change: Partial<Volume>): void {
  current = { ...volume(), ...change };
  savePreference("volume", String(current.level));
  savePreference("muted", current.isMuted ? "yes" : "");
  for (const listener of listeners) listener();
}

export function toggleMute(): void {
  setVolume({ isMuted: !volume().isMuted });
}

export function onVolumeChange(listener: () => void): void {
  listeners.add(listener);
}
