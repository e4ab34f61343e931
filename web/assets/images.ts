import { Assets, type Texture } from "pixi.js";
import { theme } from "./theme.ts";
import { assetUrl } from "./url.ts";

let ready: Promise<void> | undefined;

/** PixiJS caches each image, so a second call fetches nothing. */
export async function loadImage(name: string): Promise<Texture> {
  // The manifest names each file in one format, so there is none to detect.
  ready ??= Assets.init({ skipDetections: true, preferences: { preferWorkers: false } });
  await ready;
  const data = { autoGenerateMipmaps: true };
  return applyThemeFilter(await Assets.load<Texture>({ src: assetUrl(name), parser: "texture", data }));
}

export function applyThemeFilter(image: Texture): Texture {
  const { style } = image.source;
  style.magFilter = theme().pixelArt ? "nearest" : "linear";
  style.update();
  return image;
}
