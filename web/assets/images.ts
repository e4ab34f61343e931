import { Assets, type Texture } from "pixi.js";
import { theme } from "./theme.ts";
import { addressOf } from "./url.ts";

let ready: Promise<void> | undefined;

/** PixiJS keeps each, so a second call fetches nothing. */
export async function loadImage(name: string): Promise<Texture> {
  // The manifest names each file in one format, so there is none to detect.
  ready ??= Assets.init({ skipDetections: true, preferences: { preferWorkers: false } });
  await ready;
  const data = { autoGenerateMipmaps: true };
  return smoothByTheme(await Assets.load<Texture>({ src: addressOf(name), parser: "texture", data }));
}

export function smoothByTheme(image: Texture): Texture {
  const { style } = image.source;
  style.magFilter = theme().pixelArt ? "nearest" : "linear";
  style.update();
  return image;
}
