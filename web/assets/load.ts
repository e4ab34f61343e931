import type { Kinds, Manifest, Sound } from "../../src/client/index.ts";
import { loadSound } from "../audio/mixer.ts";
import { NO_ASSETS, type PackAssets, packAssets, setPackAssets } from "./current.ts";
import { applyThemeFilter, loadImage } from "./images.ts";
import { LoadingBar } from "./loading-bar.ts";
import { applyTheme, setTheme } from "./theme.ts";
import { fetchAsset, setAssetBaseUrl } from "./url.ts";

const packs = new Map<string, Promise<PackAssets | undefined>>();
/** The catalogue that the server gave, and not that of a room or a replay. */
let served: Kinds | undefined;
let shown: { kinds: Kinds; loaded: Promise<void> } | undefined;

/**
 * Gives the page a catalogue's theme at once, and its art and sound when they have loaded. Whatever fails to load is
 * left out, so it never rejects. With the same catalogue again it does nothing.
 */
export function usePack(kinds: Kinds): Promise<void> {
  if (kinds !== shown?.kinds) shown = { kinds, loaded: switchTo(kinds, shown?.kinds) };
  return shown.loaded;
}

async function switchTo(kinds: Kinds, before: Kinds | undefined): Promise<void> {
  if (kinds.assetUrl) served = kinds;
  setAssetBaseUrl(kinds.assetUrl);
  setTheme(kinds.theme);
  applyTheme();
  if (kinds.hash !== before?.hash) setPackAssets(withoutBullets(packAssets()));
  const assets = (await assetsIn(kinds)) ?? (await fallbackFor(kinds));
  if (shown?.kinds !== kinds) return;
  for (const image of assets.images.values()) applyThemeFilter(image);
  setPackAssets(assets);
}

/** An old replay's manifest may be gone from the server. The server's current one stands in for it. */
async function fallbackFor({ hash }: Kinds): Promise<PackAssets> {
  const assets = (served && (await assetsIn(served))) ?? NO_ASSETS;
  return hash === served?.hash ? assets : withoutBullets(assets);
}

/** The assets that are still right for other content. Bullets' are not, since they are keyed by index. */
function withoutBullets({ manifest, images }: PackAssets): PackAssets {
  const kept = Object.entries(manifest.definitions).filter(([key]) => !key.startsWith("bullet:"));
  return { manifest: { ...manifest, definitions: Object.fromEntries(kept) }, images };
}

function assetsIn({ manifest: name }: Kinds): Promise<PackAssets | undefined> {
  if (name === undefined) return Promise.resolve(NO_ASSETS);
  const loading = packs.get(name) ?? load(name).catch((error) => skipAsset(name, name, error));
  packs.set(name, loading);
  return loading;
}

/** Drops the pack from the cache, so that the file is tried again with the next catalogue, as on joining a room. */
function skipAsset(file: string, manifest: string, error: unknown): undefined {
  console.warn(`The asset ${file} is left out.`, error);
  packs.delete(manifest);
}

/** Resolves when everything has loaded or the player skips the wait. Loading then goes on in the background. */
async function load(name: string): Promise<PackAssets> {
  const loadingBar = new LoadingBar();
  try {
    const manifest = (await (await fetchAsset(name, AbortSignal.timeout(10_000))).json()) as Manifest;
    const images: PackAssets["images"] = new Map();
    const loads = [
      ...manifest.images.map((file) => ({ file, done: loadImage(file).then((image) => void images.set(file, image)) })),
      ...soundEffectsIn(manifest).map((file) => ({ file, done: loadSound(file) })),
    ];
    await loadingBar.follow(
      loads.map(({ file, done }) => ({
        bytes: manifest.files[file] ?? 0,
        done: done.catch((error) => skipAsset(file, name, error)),
      })),
    );
    return { manifest, images };
  } finally {
    loadingBar.close();
  }
}

/** Music is large once it is decoded, and is fetched only as it is played. */
function soundEffectsIn({ game, definitions }: Manifest): string[] {
  const sounds: (Sound | undefined)[] = [
    ...Object.values(game.sounds ?? {}),
    ...Object.values(definitions).flatMap((own) => [own.sound, own.impactSound, own.hurtSound, own.dieSound]),
  ];
  return [...new Set(sounds.flatMap((sound) => sound?.files ?? []))];
}
