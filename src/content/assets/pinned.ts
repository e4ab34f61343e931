import { isDeepStrictEqual } from "node:util";
import type { Manifest, Sound, Sprite } from "../../assets/index.ts";
import type { MapArt } from "../../map/art.ts";
import type { GameMap } from "../../map/index.ts";
import type { Content } from "../../sim/definitions/content.ts";
import { IMAGE_FILE } from "../files/file-names.ts";
import { isFields } from "../format/fields.ts";
import { withManifest } from "./manifest.ts";

/** The assets that are data, and say which images and sounds go where. */
export interface PinnedAssets {
  manifest?: Manifest | undefined;
  /** The JSON of each map's art, by its name as an asset. */
  mapArt: Record<string, string>;
}

export function pinAssets(content: Content): PinnedAssets {
  const names = [...content.maps.values()].flatMap(({ art }) => art ?? []);
  const texts = names.map((name) => [name, textOf(content, name)]);
  return { manifest: manifestOf(content), mapArt: Object.fromEntries(texts) };
}

/**
 * Gives `content`, which was just compiled with no assets, those of its own that `current` has. For one that it lacks,
 * what `current` has in the same place stands in. With none, the name stays, since the run's players have loaded it.
 */
export function unpinAssets(content: Content, { manifest: pinned, mapArt }: PinnedAssets, current: Content): Content {
  if (!pinned) return content;
  const now = manifestOf(current);
  const has = (name: string): boolean => current.assets.has(name);
  const manifest = structuredClone(pinned);
  const standIns = now ? replaceMissing(manifest, now, has) : [];

  // A replay must have the maps as the hash has them.
  const { maps } = content.source;
  const source = { ...content.source, ...(maps && { maps: maps.map((map) => ({ ...map })) }) };
  for (const map of content.maps.values()) {
    const twin = current.maps.get(map.id);
    if (imagesOf(mapArt[map.art ?? ""]).every(has) || !twin?.art || !hasSameWalls(map, twin)) continue;
    map.art = twin.art;
    standIns.push(twin.art, ...imagesOf(textOf(current, twin.art)));
  }

  for (const name of standIns) manifest.files[name] = now?.files[name] ?? 0;
  manifest.images = Object.keys(manifest.files).filter((name) => IMAGE_FILE.test(name));
  const assets = new Map<string, Uint8Array>();
  for (const name of Object.keys(manifest.files)) {
    const art = mapArt[name];
    const bytes = current.assets.get(name) ?? (art && Buffer.from(art));
    if (bytes) assets.set(name, bytes);
  }
  return { ...content, source, ...withManifest(assets, manifest) };
}

/** Changes `manifest`, and returns the files that it has gained. */
function replaceMissing(manifest: Manifest, now: Manifest, has: (name: string) => boolean): string[] {
  const gained: string[] = [];
  const sheetIndexes = new Map<number, number>();
  const adopt = (sprite: Sprite): Sprite => {
    const sheet = sheetIndexes.get(sprite.sheet) ?? manifest.sheets.push(now.sheets[sprite.sheet] ?? []) - 1;
    sheetIndexes.set(sprite.sheet, sheet);
    return { ...sprite, sheet };
  };
  const visit = (own: unknown, other: unknown): void => {
    if (!isFields(own) || !isFields(other)) return;
    for (const [key, value] of Object.entries(own)) {
      const standIn = other[key];
      // A bullet is known only by its place in a list, which differs between contents.
      if (key.startsWith("bullet:")) continue;
      if (!isAsset(value) || !isAsset(standIn)) visit(value, standIn);
      else if (!filesOf(value, manifest).every(has)) {
        own[key] = "sheet" in standIn ? adopt(standIn) : standIn;
        gained.push(...new Set(filesOf(standIn, now)));
      }
    }
  };
  visit(manifest.game, now.game);
  visit(manifest.definitions, now.definitions);
  return gained;
}

function isAsset(value: unknown): value is Sprite | Sound {
  return isFields(value) && ("sheet" in value || "files" in value);
}

function filesOf(asset: Sprite | Sound, { sheets }: Manifest): string[] {
  return "sheet" in asset ? (sheets[asset.sheet] ?? []).map(({ image }) => image) : asset.files;
}

function imagesOf(art: string | undefined): string[] {
  return art ? Object.values((JSON.parse(art) as MapArt).tiles).map(({ image }) => image) : [];
}

/** Other art would show walls and doors where there are none. */
function hasSameWalls(...maps: [GameMap, GameMap]): boolean {
  const [one, other] = maps.map(({ art: _art, places: _places, ...walls }) => JSON.parse(JSON.stringify(walls)));
  return isDeepStrictEqual(one, other);
}

function manifestOf(content: Content): Manifest | undefined {
  return content.manifest === undefined ? undefined : JSON.parse(textOf(content, content.manifest));
}

function textOf({ assets }: Content, name: string): string {
  return new TextDecoder().decode(assets.get(name));
}
