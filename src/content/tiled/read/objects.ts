import type { Point } from "../../../motion/index.ts";
import type { PackFile } from "../../files/pack.ts";
import { refuse, type Where } from "../refuse.ts";
import { follow } from "./follow.ts";
import { type ObjectFields, objectFormat, parsePart, templateFormat } from "./format.ts";
import { type Markings, readMarkings } from "./markings.ts";
import { parseFile } from "./parse-file.ts";
import { oncePerMap, type Reading } from "./reading.ts";

type Form = "rectangle" | "ellipse" | "capsule" | "point" | "text" | "polygon" | "polyline";

/** An object on a layer or a tile's collision shape, with its template filled in. */
export interface TiledObject {
  where: Where;
  id: number;
  name: string;
  form: Form;
  x: number;
  y: number;
  width: number;
  height: number;
  /** Clockwise round (x, y), in degrees. */
  rotation: number;
  /** Of a polygon or polyline, from (x, y). */
  points: Point[];
  visible: boolean;
  opacity: number;
  markings: Markings;
  /** Of a tile object, or 0. */
  gid: number;
  /** The template that the gid is from, since that numbers its tiles in its own way. */
  gidFrom: Template | undefined;
}

export interface Template {
  file: PackFile;
  object: ObjectFields;
  tileset: unknown;
}

const FORMS = ["polygon", "polyline", "ellipse", "capsule", "point", "text"] as const;

const readTemplate = oncePerMap((file): Template => {
  const { object, tileset } = parsePart(templateFormat, parseFile(file.file, "template"), file.file, "");
  return { file, tileset, object: parsePart(objectFormat, object, file.file, "object") };
});

export function readObject(data: unknown, from: PackFile, reading: Reading): TiledObject {
  const own = parsePart(objectFormat, data, from.file, "object");
  const { where } = own;
  const found = own.template ? follow(reading.pack, from, own.template, "template", where) : undefined;
  if (typeof found === "string") refuse(where, found);
  const template = found && readTemplate(found, reading);
  const base: Partial<ObjectFields> = template?.object ?? {};

  const shaped = FORMS.some((form) => own[form]) ? own : base;
  const properties = new Map([...(base.properties ?? []), ...own.properties]);
  const marked = { class: own.class || own.type || base.class || base.type, properties, where };
  return {
    where,
    id: own.id ?? 0,
    name: cleanName(own.name || base.name || ""),
    form: FORMS.find((form) => shaped[form]) ?? "rectangle",
    x: own.x ?? 0,
    y: own.y ?? 0,
    width: own.width ?? base.width ?? 0,
    height: own.height ?? base.height ?? 0,
    rotation: own.rotation ?? base.rotation ?? 0,
    points: shaped.polygon ?? shaped.polyline ?? [],
    visible: own.visible ?? base.visible ?? true,
    opacity: own.opacity ?? base.opacity ?? 1,
    markings: readMarkings(marked, reading.warn),
    gid: own.gid || base.gid || 0,
    gidFrom: own.gid ? undefined : template,
  };
}

export function cleanName(name: string): string {
  // Normalising takes quadratic time on piled accents, and a name this long is refused wherever it is used.
  return name.trim().slice(0, 1000).normalize("NFC");
}
