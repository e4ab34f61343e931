import type { Texture } from "pixi.js";
import type { Assets, BulletKind, GameAssets, Kind, Kinds, Manifest, Scene } from "../../src/client/index.ts";

/** A manifest, and those of its images that have loaded. */
export interface PackAssets {
  manifest: Manifest;
  images: Map<string, Texture>;
}

export const NO_ASSETS: PackAssets = {
  manifest: { game: {}, definitions: {}, sheets: [], files: {}, images: [] },
  images: new Map(),
};
const NONE: Assets = {};

let current = NO_ASSETS;
let switches = 0;

/** The art and sound that the page is showing. */
export function packAssets(): PackAssets {
  return current;
}

export function setPackAssets(assets: PackAssets): void {
  if (assets !== current) switches++;
  current = assets;
}

/**
 * A cache key for whatever is built from these kinds. It changes with the content, the pack and each image that loads.
 */
export function assetsKey({ hash }: Pick<Kinds, "hash">): string {
  return `${hash} ${switches} ${current.images.size}`;
}

export function gameAssets(): GameAssets {
  return current.manifest.game;
}

/** `key` is one of the manifest's, such as `cue:announce`. */
export function assetsAt(key: string): Assets {
  return current.manifest.definitions[key] ?? NONE;
}

/** Tells the kinds apart by their fields. A cue's has the same as an enemy's, so use `assetsAt` for that. */
export function assetsOf(kind: Kind): Assets {
  if ("cause" in kind) return assetsAt(String(kind.cause));
  if ("hull" in kind) return assetsAt(`ship:${kind.id}`);
  if ("thresholds" in kind) return assetsAt(`boss:${kind.id}`);
  if ("levels" in kind) return assetsAt(`run:${kind.id}`);
  if ("bullet" in kind) return current.manifest.definitions[`weapon:${kind.id}`] ?? assetsAt(`ability:${kind.id}`);
  return assetsAt(`${"speed" in kind ? "status" : "enemy"}:${kind.id}`);
}

const bulletKeys = new WeakMap<BulletKind, string>();

export function assetsOfBullet(kind: BulletKind, { bullets }: Kinds): Assets {
  if (!bulletKeys.has(kind)) bulletKeys.set(kind, `bullet:${bullets.indexOf(kind)}`);
  return assetsAt(bulletKeys.get(kind) as string);
}

/** The assets of the current phase, boss, level and run, the most specific first. */
export function sceneAssets({ boss, level }: Scene): Record<"phase" | "boss" | "level" | "run", Assets> {
  return {
    phase: boss ? assetsAt(`phase:${boss.kind.id}.${boss.phase}`) : NONE,
    boss: boss ? assetsOf(boss.kind) : NONE,
    level: assetsAt(`level:${level.mode?.id}.${level.number}`),
    run: level.mode ? assetsOf(level.mode) : NONE,
  };
}

/** The most specific of `sceneAssets` that has one decides. */
export function sceneAsset<Key extends "music" | "backdrop">(scene: Scene, key: Key): Assets[Key] {
  return Object.values(sceneAssets(scene)).find((assets) => assets[key])?.[key];
}
