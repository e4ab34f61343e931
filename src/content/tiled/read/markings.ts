import { quote } from "../../suggest.ts";
import { refuse, type Warn, type Where } from "../refuse.ts";
import { toNumber } from "./format.ts";

/** What an object, tile or layer says of itself. It has no key for what it leaves to those round it. */
export interface Markings {
  /** Doors and low walls are walls too. */
  wall?: boolean;
  low?: boolean;
  door?: boolean;
  open?: boolean;
  hollow?: boolean;
  /** It is a place, whatever its shape. */
  point?: boolean;
  /** In pixels. */
  thickness?: number;
}

interface Marked {
  class?: string | undefined;
  properties: ReadonlyMap<string, unknown>;
  where: Where;
}

const WALL: Markings = { wall: true, low: false, door: false, point: false };
const DOOR: Markings = { ...WALL, door: true };
const CLASSES: ReadonlyMap<string, Markings> = new Map([
  ["wall", WALL],
  ["low", { ...WALL, low: true }],
  ["door", DOOR],
  ["point", { wall: false, point: true }],
]);

export function readMarkings(part: Marked, warn: Warn): Markings {
  const name = (part.class ?? "").trim().toLowerCase();
  const meant = nearMiss(name);
  if (meant) warn(part.where, `The class ${quote(part.class)} means nothing here. Did you mean "${meant}"?`);
  for (const key of part.properties.keys()) {
    const meant = toFlag(part.properties.get(key)) ? nearMiss(key) : undefined;
    if (meant) warn(part.where, `The property ${quote(key)} means nothing here. Did you mean "${meant}"?`);
  }

  const markings: Markings = { ...CLASSES.get(name) };
  const [wall, door, low, open, hollow] = ["wall", "door", "low", "open", "hollow"].map((key) => flag(part, key, warn));
  if (wall !== undefined) Object.assign(markings, wall && !markings.wall ? WALL : { wall });
  if (door !== undefined) Object.assign(markings, door ? { ...DOOR, low: name === "low" } : { door });
  // This leaves `door` alone, so that one door on a layer of doors can be low.
  if (low !== undefined) Object.assign(markings, low ? { wall: true, low, point: false } : { low });
  if (open !== undefined) markings.open = open;
  if (hollow !== undefined) markings.hollow = hollow;
  const thickness = toNumber(part.properties.get("thickness"));
  if (typeof thickness === "number" && thickness >= 0) markings.thickness = thickness;
  else if (thickness !== undefined && markings.wall) {
    refuse(part.where, `The \`thickness\` is ${quote(thickness)}. Make it a number of pixels, 0 or more.`);
  } else if (thickness !== undefined)
    warn(part.where, `The \`thickness\` ${quote(thickness)} is ignored. Make it a number of pixels, 0 or more.`);
  return markings;
}

/** A new property in Tiled is a string unless its type is changed, so "true" counts too. */
function toFlag(value: unknown): boolean | undefined {
  const text = typeof value === "object" ? "" : String(value).trim().toLowerCase();
  return text === "true" || text === "false" ? text === "true" : undefined;
}

function flag({ properties, where }: Marked, key: string, warn: Warn): boolean | undefined {
  const value = toFlag(properties.get(key));
  // A studio's lever may well have a `door` that names one.
  if (value === undefined && properties.has(key) && (key !== "door" || properties.get(key) === "")) {
    warn(where, `The property \`${key}\` is ignored, since it is neither true nor false. Make it a bool.`);
  }
  return value;
}

/** A plural, or letters doubled, swapped or missed. Edit distance would take `hall`, `slow` and `doom` as well. */
function nearMiss(name: string): string | undefined {
  if (name === "" || CLASSES.has(name)) return undefined;
  if (/^low[-_ ]?walls?$/.test(name)) return "low";
  const stem = name.replace(/s$/, "");
  const letters = (word: string): string => [...new Set(word)].sort().join("");
  return ["wall", "low", "door"].find(
    (ours) => stem === ours.slice(0, 3) || (stem[0] === ours[0] && letters(stem) === letters(ours)),
  );
}
