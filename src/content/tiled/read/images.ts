import { type Image, readImage } from "../../assets/files.ts";
import type { PackFile } from "../../files/pack.ts";
import type { Where } from "../refuse.ts";
import { follow } from "./follow.ts";
import { oncePerMap, type Reading } from "./reading.ts";

/** An image that a file names. It is read only when it is needed. */
export interface ImageUse {
  where: Where;
  /** As `#rrggbb`. */
  transparent: string | undefined;
  /** The image, or why it cannot be drawn. */
  load(): Image | string;
}

interface Pictured {
  image?: string | undefined;
  transparentcolor?: string | undefined;
  where: Where;
}

const EMBEDDED = "Images inside a map or tileset are not supported. Save it as a file of its own.";

const readImageOnce = oncePerMap(readImage);

export function useImage(
  { image, transparentcolor, where }: Pictured,
  from: PackFile,
  reading: Reading,
): ImageUse | undefined {
  if (!image) return undefined;
  const found = image.startsWith("data:") ? EMBEDDED : follow(reading.pack, from, image, "image", where);
  const load = (): Image | string => (typeof found === "string" ? found : readImageOnce(found, reading));
  return { where, transparent: opaque(transparentcolor), load };
}

/** One of Tiled's colours, without its alpha. */
export function opaque(colour: string | undefined): string | undefined {
  return colour ? `#${colour.slice(-6).toLowerCase()}` : undefined;
}
