import path from "node:path";
import type { Frame } from "../../assets/index.ts";
import { fieldName } from "../excerpt.ts";
import { decodeText } from "../files/decode-text.ts";
import { parseJson } from "../files/documents/json-text.ts";
import type { FoundFile } from "../files/find-file.ts";
import { describeOtherCase, describeOutside, type PackFile } from "../files/pack.ts";
import { parseField } from "../format/complaints.ts";
import { quote } from "../suggest.ts";
import { animationsIn } from "./animations.ts";
import { type Image, readAsset, readImage } from "./files.ts";
import { MAX_IMAGE_SIDE } from "./limits.ts";
import { type ExportedFrame, type ExportedSheet, exportedSheet } from "./sheet-format.ts";

/** A sheet as it is read. A plain image is one of a single frame. */
export interface Sheet {
  images: Image[];
  frames: Frame[];
  /** Indexes into `frames`, by names in lower case. */
  animations: ReadonlyMap<string, number[]>;
  /** The same for single frames. */
  frameNames: ReadonlyMap<string, number[]>;
}

const EXPORT_AGAIN = "Export it again from Aseprite or TexturePacker, as JSON.";
const PROJECT_FILE = /\.(?:ase|aseprite|tps)$/i;

/** The sheet, or why it cannot be drawn. */
export function readSheet(file: FoundFile): Sheet | string {
  if (PROJECT_FILE.test(file.id)) return `${quote(file.id)} is an editor's own file. Export a sheet with JSON from it.`;
  if (/\.json$/i.test(file.id)) return readExported(file);
  const image = readSpriteImage(file);
  if (typeof image === "string") return image;
  const whole = toFrame(
    { filename: "", frame: { x: 0, y: 0, w: image.width, h: image.height }, rotated: false },
    image,
  );
  return { images: [image], frames: [whole], animations: new Map(), frameNames: new Map() };
}

function readExported(file: FoundFile): Sheet | string {
  const subject = `The sheet ${quote(file.id)}`;
  const exported = parseSheet(file, subject);
  if (typeof exported === "string") return exported;
  const [images, frames]: [Image[], Frame[]] = [[], []];
  for (const texture of exported.textures) {
    const found = findImage(file, texture.image);
    const image = typeof found === "string" ? found : readSpriteImage(found);
    if (typeof image === "string") return `${subject} cannot be drawn. ${image}`;
    const stray = texture.frames.find((frame) => !liesIn(image, frame));
    if (stray) {
      const where = `outside its image of ${image.width} by ${image.height} pixels`;
      return `${subject} has the frame ${quote(stray.filename)} ${where}. Export the two together.`;
    }
    images.push(image);
    frames.push(...texture.frames.map((frame) => toFrame(frame, image)));
  }
  const named = animationsIn(exported);
  return typeof named === "string" ? `${subject} ${named}` : { images, frames, ...named };
}

function parseSheet(file: PackFile, subject: string): ExportedSheet | string {
  const asset = readAsset(file, subject);
  if (typeof asset === "string") return asset;
  const decoded = decodeText(asset.bytes);
  if ("problem" in decoded) return `${subject} was not read. ${decoded.problem.message}`;
  const json = parseJson(decoded.text);
  if ("reason" in json) return `${subject} is not valid JSON, at line ${json.line}: ${json.reason}. ${EXPORT_AGAIN}`;
  const parsed = parseField(exportedSheet, json.data);
  if ("value" in parsed) return parsed.value;
  const { path = [], message } = parsed.complaints[0] ?? {};
  return `${subject} is not one that can be read${path.length > 0 ? `, at ${fieldName(path)}` : ""}. ${message} ${EXPORT_AGAIN}`;
}

/** Aseprite may write a path of the artist's machine, or none at all. The image is then the one beside the sheet. */
function findImage({ id, pack }: FoundFile, written = `${path.posix.parse(id).name}.png`): PackFile | string {
  const beside = path.posix.dirname(id);
  const asWritten = pack.find(beside, written);
  const lookup = asWritten.kind === "found" ? asWritten : pack.find(beside, path.win32.basename(written));
  const subject = `Its image ${quote(written)}`;
  if (lookup.kind === "found") return lookup;
  if (lookup.kind === "other case") return `${subject} ${describeOtherCase(lookup.id)}`;
  const outside = [lookup, asWritten].find((each) => each.kind === "outside");
  return `${subject} ${outside ? describeOutside(outside.by) : "is missing"}. Put it beside the sheet.`;
}

function readSpriteImage(file: PackFile): Image | string {
  const image = readImage(file);
  if (typeof image === "string" || Math.max(image.width, image.height) <= MAX_IMAGE_SIDE) return image;
  const limit = `the limit of ${MAX_IMAGE_SIDE.toLocaleString("en-US")} pixels a side`;
  return `The image ${quote(file.id)} is larger than ${limit}. Shrink it, or pack its frames in rows.`;
}

function liesIn({ width, height }: Image, { frame: { x, y, w, h }, rotated }: ExportedFrame): boolean {
  return x + (rotated ? h : w) <= width && y + (rotated ? w : h) <= height;
}

function toFrame(exported: ExportedFrame, { name }: Image): Frame {
  const { frame, rotated, spriteSourceSize: trim = { x: 0, y: 0 }, sourceSize = frame, duration } = exported;
  return {
    ...{ image: name, x: frame.x, y: frame.y, width: frame.w, height: frame.h, rotated },
    source: { x: trim.x, y: trim.y, width: sourceSize.w, height: sourceSize.h },
    pivot: exported.pivot ?? exported.anchor,
    durationMs: duration,
  };
}
