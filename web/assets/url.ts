import { ASSET_NAME } from "../../src/client/index.ts";

let base: string | undefined;

/**
 * Only the server sets this. A replay holds asset names and no URLs, so it cannot make the page fetch from elsewhere.
 */
export function setAssetBaseUrl(url: string | undefined): void {
  base = url ?? base;
}

export function assetUrl(name: string): string {
  if (base === undefined) throw new Error("The server has not said where its assets are.");
  if (!ASSET_NAME.test(name)) throw new Error(`${name} is not the name of an asset.`);
  return base + name;
}

export async function fetchAsset(name: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(assetUrl(name), { signal });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response;
}
