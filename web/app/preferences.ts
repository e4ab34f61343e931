type Preference = "name" | "ship" | "mode" | "boss" | "controlsSeen" | "hasBegun" | "volume" | "muted";

/** A browser may refuse storage altogether. The game then just forgets. */
export function storageIfAllowed(name: "localStorage" | "sessionStorage"): Storage | undefined {
  try {
    return window[name];
  } catch {
    return undefined;
  }
}

export function loadPreference(preference: Preference): string {
  return storageIfAllowed("localStorage")?.getItem(`bossroom.${preference}`) ?? "";
}

export function savePreference(preference: Preference, value: string): void {
  try {
    storageIfAllowed("localStorage")?.setItem(`bossroom.${preference}`, value);
  } catch {
    // It is full, which must not stop anyone from playing.
  }
}
