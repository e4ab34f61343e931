import type { MapArt } from "../../../src/client/index.ts";
import { parseArt } from "./parse-art.ts";

export interface FetchedArt {
  art: MapArt;
  images: Map<string, HTMLImageElement>;
}

/** Rejects if any part is missing, since a tile that is not drawn may be a wall. */
export async function fetchArt(path: string, signal: AbortSignal): Promise<FetchedArt> {
  const response = await fetch(assetUrl(path, location.href), { signal });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const art = parseArt(await response.json());
  const images = new Map(Object.values(art.tiles).map(({ image }) => [image, new Image()]));
  await Promise.all(
    Array.from(images, ([name, image]) => {
      image.src = assetUrl(`/maps/${name}`, location.href);
      return image.decode();
    }),
  );
  signal.throwIfAborted();
  return { art, images };
}

/** The server's root is the page's folder, also behind a proxy. A replay could name any path, hence the check. */
export function assetUrl(path: string, pageUrl: string): string {
  const { href } = new URL(`.${path}`, pageUrl);
  if (!href.startsWith(new URL("maps/", pageUrl).href)) throw new Error(`${path} is not among the server's maps.`);
  return href;
}
