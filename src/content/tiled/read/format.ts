import { z } from "zod";
import { fieldName } from "../../excerpt.ts";
import { quote } from "../../suggest.ts";
import { MAX_PIXELS, theLimit } from "../limits.ts";
import { refuse, type Where } from "../refuse.ts";

// The parts of Tiled's JSON format that are used. Each part is checked alone, so that a refusal can name it.

/** XML has only text. */
export function toNumber(value: unknown): unknown {
  return typeof value === "string" && /^\s*[-+]?[\d.]+(?:e[-+]?\d+)?\s*$/i.test(value) ? Number(value) : value;
}

const finite = z.number("is not a finite number");
const whole = finite.int("is not a whole number");
const tooFar = `is past ${theLimit(MAX_PIXELS, "pixels")}`;
const number = z.preprocess(toNumber, finite);
const pixels = z.preprocess(toNumber, finite.min(-MAX_PIXELS, tooFar).max(MAX_PIXELS, tooFar));
const integer = z.preprocess(toNumber, whole);
const count = z.preprocess(toNumber, whole.min(0, "is negative"));
const tileSize = z.preprocess(toNumber, whole.min(1, "is less than 1").max(MAX_PIXELS, tooFar));
const gid = z.preprocess(toNumber, whole.min(0, "is negative").max(0xffffffff, "is not a tile"));
const flag = z.literal([true, false, 0, 1, "0", "1", "true", "false"]).transform((is) => /1|true/.test(String(is)));
const text = z.string();
const parts = z.array(z.unknown()).default([]);
const points = z.array(z.object({ x: pixels, y: pixels })).optional();
const colour = text.regex(/^(?:#?(?:[\da-f]{2})?[\da-f]{6})?$/i, "is not a colour").optional();

/** Before Tiled 1.2, these were a dictionary. Names are kept in lower case. */
const properties = z
  .union([
    z.array(z.object({ name: text, value: z.unknown().optional() })),
    z.record(text, z.unknown()).transform((all) => Object.entries(all).map(([name, value]) => ({ name, value }))),
  ])
  .default([])
  .transform((list) => new Map(list.map(({ name, value }) => [name.trim().toLowerCase(), value])));

/** Tiled 1.9 alone writes an object's or a tile's class as `class`. The others write `type`. */
const classed = { class: text.optional(), type: text.optional(), properties };
const pictured = {
  image: text.optional(),
  imagewidth: pixels.optional(),
  imageheight: pixels.optional(),
  transparentcolor: colour,
};

export const mapFormat = z.object({
  orientation: text.default("orthogonal"),
  infinite: flag.default(false),
  width: count,
  height: count,
  tilewidth: tileSize,
  tileheight: tileSize,
  backgroundcolor: colour,
  properties,
  tilesets: parts,
  layers: parts,
});

export const layerFormat = z.object({
  ...classed,
  ...pictured,
  id: count.default(0),
  name: text.default(""),
  visible: flag.default(true),
  opacity: number.default(1),
  tintcolor: colour,
  offsetx: pixels.default(0),
  offsety: pixels.default(0),
  width: count.optional(),
  height: count.optional(),
  encoding: text.optional(),
  compression: text.optional(),
  data: z.unknown().optional(),
  chunks: z.array(z.object({ x: integer, y: integer, width: count, height: count, data: z.unknown() })).optional(),
  draworder: text.default("topdown"),
  objects: parts,
  layers: parts,
});

/** It has no defaults, since what an object leaves out may come from its template. */
export const objectFormat = z.object({
  ...classed,
  id: count.optional(),
  name: text.optional(),
  template: text.optional(),
  gid: gid.optional(),
  x: pixels.optional(),
  y: pixels.optional(),
  width: pixels.optional(),
  height: pixels.optional(),
  rotation: number.optional(),
  opacity: number.optional(),
  visible: flag.optional(),
  ellipse: flag.optional(),
  capsule: flag.optional(),
  point: flag.optional(),
  text: z.unknown().optional(),
  polygon: points,
  polyline: points,
});

export const templateFormat = z.object({ object: z.looseObject({}), tileset: z.unknown().optional() });

export const tilesetUseFormat = z.object({ firstgid: gid, source: text.optional() });

export const tilesetFormat = z.object({
  ...classed,
  ...pictured,
  tilewidth: count,
  tileheight: count,
  tilecount: count.optional(),
  columns: count.optional(),
  margin: pixels.default(0),
  spacing: pixels.default(0),
  tileoffset: z.object({ x: pixels.default(0), y: pixels.default(0) }).prefault({}),
  objectalignment: text.default("unspecified"),
  tilerendersize: text.default("tile"),
  fillmode: text.default("stretch"),
  // Before Tiled 1.2, tiles were in two dictionaries by id.
  tiles: z.union([z.array(z.unknown()), z.record(text, z.looseObject({}))]).default([]),
  tileproperties: z.record(text, z.unknown()).default({}),
});

export const tileFormat = z.object({
  ...classed,
  ...pictured,
  id: count,
  x: pixels.default(0),
  y: pixels.default(0),
  width: pixels.optional(),
  height: pixels.optional(),
  objectgroup: z.object({ objects: parts }).prefault({}),
  animation: z.array(z.object({ tileid: count, duration: count })).default([]),
});

export type MapFields = z.output<typeof mapFormat>;
export type LayerFields = z.output<typeof layerFormat>;
export type ObjectFields = z.output<typeof objectFormat>;
export type TilesetFields = z.output<typeof tilesetFormat>;
export type TileFields = z.output<typeof tileFormat>;

/** Checks one part of a file. `noun` is what a message calls it, such as `layer`. */
export function parsePart<T>(format: z.ZodType<T>, data: unknown, file: string, noun: string): T & { where: Where } {
  const { line, id, name } = (data ?? {}) as Record<string, unknown>;
  const showsId = typeof toNumber(id) === "number" && !(noun === "layer" && name);
  const field = [noun, showsId && String(id), name && quote(name)].filter(Boolean).join(" ");
  const where: Where = { file, ...(typeof line === "number" ? { line } : {}), ...(field ? { field } : {}) };
  const result = format.safeParse(data);
  if (result.success) return { ...result.data, where };

  const { path, message } = result.error.issues[0] as z.core.$ZodIssue;
  const value = path.reduce((part, key) => (part as Record<PropertyKey, unknown> | undefined)?.[key], data);
  const reason = message.startsWith("is ") ? message : "is not what Tiled writes there";
  const fault = value === undefined ? "is missing" : `is ${quote(value)}, which ${reason}`;
  const subject = path.length > 0 ? `Its \`${fieldName(path)}\`` : "It";
  return refuse(where, `${subject} ${fault}. Correct it, or save the file again in Tiled.`);
}
