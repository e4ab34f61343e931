import { ASSET_NAME } from "../../src/client/index.ts";

let base: string | undefined;

/** Only the server says where assets are. A replay gives names alone, so it cannot send the page anywhere. */
export function fetchAssetsFrom(url: string | undefined): void {
  base = url ?? base;
}

export function addressOf(name: string): string {
  if (base === undefined) throw new Error("The server has not said where its assets are.");
  if (!ASSET_NAME.test(name)) throw new Error(`${name} is not the name of an asset.`);
  return base + name;
}

export async function fetchAsset(name: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(addressOf(name), { signal });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response;
}
