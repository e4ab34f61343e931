import type { Kind } from "../../src/client/index.ts";
import { parseColour } from "./colour.ts";

const FALLBACK_COLOURS = [0xff6b6b, 0xff9f43, 0xffd95a, 0xb4e85a, 0x4fe0c0, 0x62b6ff, 0xa98bff, 0xff7ad9];

/** A pack's `meta` is not validated, so every read of it goes through here. */
export function metaField({ meta }: Pick<Kind, "meta">, name: string): unknown {
  return typeof meta === "object" && meta !== null ? meta[name] : undefined;
}

export function metaColour(kind: Pick<Kind, "meta">): number | undefined {
  return parseColour(metaField(kind, "color"));
}

export function colourOf(kind: Kind): number {
  return metaColour(kind) ?? (FALLBACK_COLOURS[seedOf(kind.id) % FALLBACK_COLOURS.length] as number);
}

export function descriptionOf(kind: Kind): string {
  const blurb = kind.description || metaField(kind, "blurb");
  return typeof blurb === "string" ? blurb : "";
}

export function isBuff(status: Kind): boolean {
  return metaField(status, "good") === true;
}

/** FNV-1a. */
export function seedOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}
