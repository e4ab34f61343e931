import { MAX_FILE_BYTES } from "./limits.ts";

export type TiledKind = "map" | "tileset" | "template" | "world";

const KINDS: readonly TiledKind[] = ["map", "tileset", "template", "world"];
const TYPES_FILE = /(?:property|object)types\.json$/i;
const TILED_KEY = /"(?:tiledversion|tilewidth|nextobjectid|compressionlevel)"\s*:/;
/** Content may have any key in its `meta`, but starts with none of these. */
const FIRST_KEY =
  /^\s*\{\s*"(?:backgroundcolor|class|columns|compressionlevel|editorsettings|height|layers|object|orientation|tile\w+|type|version|width)"/;

/** Which of Tiled's files some data is. Early versions wrote no `type`. */
export function tiledKindOf(data: unknown): TiledKind | undefined {
  if (typeof data !== "object" || data === null) return undefined;
  if ("type" in data) return KINDS.find((kind) => kind === data.type);
  if ("tilewidth" in data) return "layers" in data ? "map" : "tileset";
  return "maps" in data && Array.isArray(data.maps) && data.maps.some((map) => map?.fileName) ? "world" : undefined;
}

/** Whether Tiled wrote a `.json` file, which is then no content, even if it has been damaged since. */
export function isTiledJson(file: string, text: string): boolean {
  // It is too large to be content, so there is no need to be sure.
  if (Buffer.byteLength(text) > MAX_FILE_BYTES && looksTiled(text)) return true;
  try {
    const data: unknown = JSON.parse(text);
    if (!Array.isArray(data)) return tiledKindOf(data) !== undefined;
    return TYPES_FILE.test(file) || (data.length > 0 && data.every(isCustomType));
  } catch {
    return looksTiled(text);
  }
}

function looksTiled(text: string): boolean {
  return FIRST_KEY.test(text) && TILED_KEY.test(text);
}

function isCustomType(
  type: { members?: unknown; storageType?: unknown; color?: unknown; properties?: unknown } | null,
): boolean {
  return Boolean(type?.members ?? type?.storageType ?? (type?.color && type.properties));
}
