import type { ContentDocument, FieldPath, MapSource } from "../document.ts";
import { fieldName } from "../excerpt.ts";
import { decode } from "../files/decode-text.ts";
import { type FileKind, type FoundFile, findFile, type PackChain } from "../files/find-file.ts";
import { readBytes } from "../files/pack.ts";
import { isTiledJson } from "../files/tiled-json.ts";
import { ContentError, type Problem } from "../problem.ts";
import { MAX_MAP_FILE_BYTES } from "./limits.ts";

export interface NamedMaps {
  /** Those of a later pack come later. */
  maps: MapSource[];
  problems: Problem[];
  /** The `.json` files that are named as maps. They are no content, whatever they hold. */
  jsonFiles: Set<string>;
}

type Fields = Record<string, unknown>;

const MAP: FileKind = { noun: "map", folder: "maps", includes: isMap };

/** Reads each map that content names, once, and puts its id in the data in place of what was written. */
export async function readNamedMaps(
  layers: readonly { packs: PackChain; documents: readonly ContentDocument[] }[],
): Promise<NamedMaps> {
  const problems: Problem[] = [];
  const named = new Map<string, FoundFile>();
  for (const { packs, documents } of layers) {
    for (const { file, data, locate } of documents) {
      for (const { holder, path } of mapFields(data)) {
        const found = findFile(MAP, holder.map as string, file, packs);
        if (typeof found === "string") {
          problems.push({ file, ...locate?.(path), field: fieldName(path), message: found });
          continue;
        }
        holder.map = found.id;
        named.set(found.file, found);
      }
    }
  }

  const packs = layers.map(({ packs: [own] }) => own);
  const maps: MapSource[] = [];
  for (const found of [...named.values()].sort((a, b) => packs.indexOf(a.pack) - packs.indexOf(b.pack))) {
    // Packs without maps do not wait for the XML parser.
    const { readMap } = await import("./read-map.ts");
    try {
      maps.push(readMap(found.pack, found));
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      problems.push(...error.problems);
    }
  }
  return { maps, problems, jsonFiles: new Set([...named.keys()].filter((file) => /\.json$/i.test(file))) };
}

function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

/** Where a file has text for a `map`. Anything else there is left to the schema. */
function mapFields(data: unknown): { holder: Fields; path: FieldPath }[] {
  const { boss, runs } = fieldsOf(data);
  const inLevels = Object.entries(fieldsOf(runs)).flatMap(([id, run]) => {
    const { levels } = fieldsOf(run);
    if (!Array.isArray(levels)) return [];
    return levels.map((level, index) => ({ holder: fieldsOf(level), path: ["runs", id, "levels", index, "map"] }));
  });
  const inArena = { holder: fieldsOf(fieldsOf(boss).arena), path: ["boss", "arena", "map"] };
  return [inArena, ...inLevels].filter(({ holder }) => typeof holder.map === "string");
}

function isMap(file: string): boolean {
  if (!/\.(?:json|xml)$/i.test(file)) return /\.tm[xj]$/i.test(file);
  const bytes = readBytes(file, MAX_MAP_FILE_BYTES, "");
  const text = typeof bytes === "string" ? "" : decode(bytes, { fatal: false });
  return text.includes("<map ") || (text.includes('"layers"') && isTiledJson(file, text));
}
