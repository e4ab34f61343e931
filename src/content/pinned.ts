import type { Content } from "../sim/definitions/content.ts";
import { type PinnedAssets, pinAssets, unpinAssets } from "./assets/pinned.ts";
import { mechanicsOf } from "./compile.ts";
import { type ContentData, compileData, findMechanics } from "./from-data.ts";

interface Pinned {
  hash: string;
  source: ContentData;
  assets: PinnedAssets;
}

/** What another process needs to go on with a run of this content, as JSON. It holds no code, image or sound. */
export function pinContent(content: Content): string {
  return JSON.stringify({ hash: content.hash, source: content.source, assets: pinAssets(content) } satisfies Pinned);
}

/**
 * The pinned content again, with the mechanics, images and sounds of `current`. Undefined if a mechanic is missing or has
 * other code, or if the data does not compile to the same hash here. It compiles, so keep the answer for other runs.
 */
export function unpinContent(json: string, current: Content): Content | undefined {
  try {
    const { hash, source, assets }: Pinned = JSON.parse(json);
    if (hash === current.hash) return current;
    const mechanics = findMechanics(source, mechanicsOf(current));
    if (!mechanics.every(({ hasSameCode }) => hasSameCode)) return undefined;
    const content = compileData(source, mechanics, "(stored content)");
    return content.hash === hash ? unpinAssets(content, assets, current) : undefined;
  } catch {
    return undefined;
  }
}
