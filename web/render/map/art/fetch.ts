import type { MapArt } from "../../../../src/client/index.ts";
import { loadImage } from "../../../assets/images.ts";
import { fetchAsset } from "../../../assets/url.ts";
import { parseArt } from "./parse.ts";

export interface FetchedArt {
  art: MapArt;
  images: Map<string, CanvasImageSource>;
}

/** Rejects if any part is missing, since a tile that is not drawn may be a wall. */
export async function fetchArt(name: string, signal: AbortSignal): Promise<FetchedArt> {
  const art = parseArt(await (await fetchAsset(name, signal)).json());
  const names = new Set(Object.values(art.tiles).map(({ image }) => image));
  const images = await Promise.all(
    Array.from(names, async (image) => [image, (await loadImage(image)).source.resource] as const),
  );
  signal.throwIfAborted();
  return { art, images: new Map(images) };
}
