import type { Content } from "../sim/definitions/content.ts";
import { compileContent } from "./compile.ts";
import { underFingerprint } from "./fingerprint.ts";
import type { MechanicSource } from "./mechanics.ts";
import { gameMapSchema } from "./tiled/index.ts";

/** A content's `source`, after it has been stored: its packs and maps as data, and its mechanics by name. */
export interface ContentData extends Omit<Content["source"], "maps"> {
  maps?: unknown[] | undefined;
}

/** A mechanic that the data names, and the loaded one of that name, if there is one. */
export interface NamedMechanic {
  /** Such as `affix "leech"`. */
  name: string;
  source: MechanicSource | undefined;
  hasSameCode: boolean;
}

export function findMechanics(data: ContentData, loaded: readonly MechanicSource[]): NamedMechanic[] {
  return data.mechanics.map(({ kind, id, fingerprint }) => {
    const named = loaded.filter(({ mechanic }) => mechanic.kind === kind && mechanic.id === id);
    // A mechanic that two packs export is listed twice, each with the code of its pack.
    const [same] = named.flatMap((source) => underFingerprint(source, fingerprint) ?? []);
    return { name: `${kind} "${id}"`, source: same ?? named[0], hasSameCode: same !== undefined };
  });
}

/** Reads no file, so the content has no assets, and `file` stands for every file's name. Throws if the data is not valid. */
export function compileData(data: ContentData, mechanics: readonly NamedMechanic[], file: string): Content {
  return compileContent({
    packs: data.packs.map((files) => files.map((data) => ({ file, data }))),
    maps: data.maps?.map((map) => ({ file, map: gameMapSchema.parse(map) })) ?? [],
    mechanics: mechanics.flatMap(({ source }) => source ?? []),
  });
}
