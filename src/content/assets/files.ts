import { createHash } from "node:crypto";
import path from "node:path";
import { IMAGE_FILE, SOUND_FILE } from "../files/file-names.ts";
import { type PackFile, readBytes } from "../files/pack.ts";
import { quote } from "../suggest.ts";
import { imageSize, type Size } from "./image-size.ts";
import { MAX_ASSET_BYTES } from "./limits.ts";

/** A file that clients may fetch. */
export interface AssetFile {
  name: string;
  bytes: Uint8Array;
}

export interface Image extends AssetFile, Size {}

const IMAGE_FORMATS = "Save it as PNG, JPEG, GIF, WebP or BMP.";
const SOUND_FORMATS = "Save it as Ogg, MP3, WAV, FLAC, M4A or WebM.";
const CUT_SHORT = "is damaged: it stops short of its end. Save it again.";
/** An MP3 starts with a tag, or with a frame's eleven set bits. */
const SOUND_HEADER = /^(?:OggS|ID3|\xff[\xe0-\xff]|RIFF.{4}WAVE|fLaC|.{4}ftyp|.E\xdf\xa3)/s;

export function assetName(bytes: Uint8Array, extension: string): string {
  return `${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}${extension}`;
}

/** The image, or why it cannot be drawn. Its bytes are checked, so that nothing else is ever served as one. */
export function readImage(file: PackFile): Image | string {
  const subject = `The image ${quote(file.id)}`;
  if (!IMAGE_FILE.test(file.id)) return `${subject} is of a type that is not supported. ${IMAGE_FORMATS}`;
  const asset = readAsset(file, subject);
  if (typeof asset === "string") return asset;
  if (isCutShort(asset.bytes)) return `${subject} ${CUT_SHORT}`;
  const size = imageSize(asset.bytes);
  return size ? { ...asset, ...size } : `${subject} is damaged, or is only a Git LFS pointer. ${IMAGE_FORMATS}`;
}

/** The sound, or why it cannot be played. */
export function readSound(file: PackFile): AssetFile | string {
  const subject = `The sound ${quote(file.id)}`;
  if (!SOUND_FILE.test(file.id)) return `${subject} is of a type that is not supported. ${SOUND_FORMATS}`;
  const asset = readAsset(file, subject);
  if (typeof asset === "string") return asset;
  if (isCutShort(asset.bytes)) return `${subject} ${CUT_SHORT}`;
  if (SOUND_HEADER.test(asset.bytes.toString("latin1", 0, 12))) return asset;
  return `${subject} is damaged, or is only a Git LFS pointer. ${SOUND_FORMATS}`;
}

export function readAsset({ id, file }: PackFile, subject: string): { name: string; bytes: Buffer } | string {
  const tooLarge = `It is larger than the limit of ${MAX_ASSET_BYTES / 1024 / 1024} MB a file. Compress it, or split it.`;
  const bytes = readBytes(file, MAX_ASSET_BYTES, tooLarge);
  if (typeof bytes === "string") return `${subject} was not read. ${bytes}`;
  return { name: assetName(bytes, path.extname(id).toLowerCase()), bytes };
}

/** Of the types that say where they end. An editor may be half-way through writing one. */
function isCutShort(bytes: Buffer): boolean {
  const start = bytes.toString("latin1", 0, 8);
  if (start.startsWith("\x89PNG")) return !bytes.includes("IEND");
  if (start.startsWith("\xff\xd8")) return bytes.lastIndexOf("ffd9", -1, "hex") < bytes.lastIndexOf("ffda", -1, "hex");
  // A WAV that was written to a pipe claims gigabytes.
  const claimed = start.length === 8 && start.startsWith("RIFF") ? bytes.readUInt32LE(4) : 0;
  return claimed > bytes.length && claimed <= MAX_ASSET_BYTES;
}
