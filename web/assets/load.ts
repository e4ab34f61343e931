import type { Kinds, Manifest, Sound } from "../../src/client/index.ts";
import { loadSound } from "../audio/mixer.ts";
import { NO_ASSETS, type PackAssets, packAssets, showAssets } from "./current.ts";
import { loadImage, smoothByTheme } from "./images.ts";
import { Progress } from "./loading-bar.ts";
import { setTheme, showTheme } from "./theme.ts";
import { fetchAsset, fetchAssetsFrom } from "./url.ts";

const packs = new Map<string, Promise<PackAssets | undefined>>();
/** The catalogue that the server gave, and not that of a room or a replay. */
let served: Kinds | undefined;
let shown: { kinds: Kinds; loaded: Promise<void> } | undefined;

/**
 * Gives the page a catalogue's theme at once, and its art and sound when they have come. Whatever fails to load is left
 * out, so it never rejects. With the same catalogue again it does nothing.
 */
export function usePack(kinds: Kinds): Promise<void> {
  if (kinds !== shown?.kinds) shown = { kinds, loaded: switchTo(kinds, shown?.kinds) };
  return shown.loaded;
}

async function switchTo(kinds: Kinds, before: Kinds | undefined): Promise<void> {
  if (kinds.assetUrl) served = kinds;
  fetchAssetsFrom(kinds.assetUrl);
  setTheme(kinds.theme);
  showTheme();
  if (kinds.hash !== before?.hash) showAssets(withoutBullets(packAssets()));
  const assets = (await assetsIn(kinds)) ?? (await nearestTo(kinds));
  if (shown?.kinds !== kinds) return;
  for (const image of assets.images.values()) smoothByTheme(image);
  showAssets(assets);
}

/** A replay outlives its manifest. What the server has now will do. */
async function nearestTo({ hash }: Kinds): Promise<PackAssets> {
  const assets = (served && (await assetsIn(served))) ?? NO_ASSETS;
  return hash === served?.hash ? assets : withoutBullets(assets);
}

/** What still holds for other content: a bullet has no id, and is known by its place in a list. */
function withoutBullets({ manifest, images }: PackAssets): PackAssets {
  const kept = Object.entries(manifest.definitions).filter(([key]) => !key.startsWith("bullet:"));
  return { manifest: { ...manifest, definitions: Object.fromEntries(kept) }, images };
}

function assetsIn({ manifest: name }: Kinds): Promise<PackAssets | undefined> {
  if (name === undefined) return Promise.resolve(NO_ASSETS);
  const loading = packs.get(name) ?? load(name).catch((error) => leaveOut(name, name, error));
  packs.set(name, loading);
  return loading;
}

/** It is asked for again with the next catalogue, as on joining a room. */
function leaveOut(file: string, manifest: string, error: unknown): undefined {
  console.warn(`The asset ${file} is left out.`, error);
  packs.delete(manifest);
}

/** Resolves when all has come or the player will not wait, after which the rest goes on coming. */
async function load(name: string): Promise<PackAssets> {
  const progress = new Progress();
  try {
    const manifest = (await (await fetchAsset(name, AbortSignal.timeout(10_000))).json()) as Manifest;
    const images: PackAssets["images"] = new Map();
    const loads = [
      ...manifest.images.map((file) => ({ file, done: loadImage(file).then((image) => void images.set(file, image)) })),
      ...effectsIn(manifest).map((file) => ({ file, done: loadSound(file) })),
    ];
    await progress.follow(
      loads.map(({ file, done }) => ({
        bytes: manifest.files[file] ?? 0,
        done: done.catch((error) => leaveOut(file, name, error)),
      })),
    );
    return { manifest, images };
  } finally {
    progress.close();
  }
}

/** Music is large once it is decoded, and is fetched only as it is played. */
function effectsIn({ game, definitions }: Manifest): string[] {
  const sounds: (Sound | undefined)[] = [
    ...Object.values(game.sounds ?? {}),
    ...Object.values(definitions).flatMap((own) => [own.sound, own.impactSound, own.hurtSound, own.dieSound]),
  ];
  return [...new Set(sounds.flatMap((sound) => sound?.files ?? []))];
}
