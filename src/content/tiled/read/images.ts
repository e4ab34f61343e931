import { createHash } from "node:crypto";
import path from "node:path";
import { IMAGE_FILE } from "../../files/file-names.ts";
import { quote } from "../../suggest.ts";
import { MAX_IMAGE_BYTES, theSizeLimit } from "../limits.ts";
import type { Where } from "../refuse.ts";
import { imageSize, type Size } from "./image-size.ts";
import { type PackFile, readBytes } from "./pack.ts";
import { oncePerMap, type Reading } from "./reading.ts";

export interface Image extends Size {
  /** As an asset. */
  name: string;
  bytes: Uint8Array;
}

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

const FORMATS = "Save it as PNG, JPEG, GIF, WebP or BMP.";
const EMBEDDED = "Images inside a map or tileset are not supported. Save it as a file of its own.";

const readImageOnce = oncePerMap(readImage);

export function useImage(
  { image, transparentcolor, where }: Pictured,
  from: PackFile,
  reading: Reading,
): ImageUse | undefined {
  if (!image) return undefined;
  const found = image.startsWith("data:") ? EMBEDDED : reading.pack.follow(from, image, "image", where);
  const load = (): Image | string => (typeof found === "string" ? found : readImageOnce(found, reading));
  return { where, transparent: opaque(transparentcolor), load };
}

/** One of Tiled's colours, without its alpha. */
export function opaque(colour: string | undefined): string | undefined {
  return colour ? `#${colour.slice(-6).toLowerCase()}` : undefined;
}

export function assetName(bytes: Uint8Array, extension: string): string {
  return `${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}${extension}`;
}

function readImage({ id, file }: PackFile): Image | string {
  if (!IMAGE_FILE.test(id)) return `The image ${quote(id)} is of a type that is not supported. ${FORMATS}`;
  const tooLarge = `It is larger than ${theSizeLimit(MAX_IMAGE_BYTES, "an image")}. Compress it, or split it.`;
  const bytes = readBytes(file, MAX_IMAGE_BYTES, tooLarge);
  if (typeof bytes === "string") return `The image ${quote(id)} was not read. ${bytes}`;
  const size = imageSize(bytes);
  if (!size) return `The image ${quote(id)} is damaged, or is only a Git LFS pointer. ${FORMATS}`;
  return { ...size, name: assetName(bytes, path.extname(id).toLowerCase()), bytes };
}
