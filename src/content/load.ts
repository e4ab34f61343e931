import path from "node:path";
import type { Content } from "../sim/definitions/content.ts";
import type { Mechanic } from "../sim/mechanics/define.ts";
import { compileContent, type PackSources } from "./compile.ts";
import type { ContentDocument } from "./document.ts";
import type { PackChain } from "./files/find-file.ts";
import { loadModules } from "./files/modules/load-modules.ts";
import { Pack } from "./files/pack.ts";
import { readPackFolder } from "./files/read-folder.ts";
import { isFields } from "./format/fields.ts";
import { isMechanic, type MechanicSource } from "./mechanics.ts";
import { PACKAGE_FOLDER } from "./package-folder.ts";
import type { Problem } from "./problem.ts";
import { readNamedMaps } from "./tiled/index.ts";

export const BUILT_IN_PACK: string = path.join(PACKAGE_FOLDER, "content");

/** Which packs and mechanics make up the content. */
export interface ContentOptions {
  /** Pack folders, each on top of those before it. The code in a pack's `mechanics/` folder is run. */
  folders?: readonly string[] | undefined;
  /** Whether the built-in pack goes underneath. By default it does, unless a pack is `standalone`. */
  builtIn?: boolean | undefined;
  /** Mechanics to use besides those that the folders hold. */
  mechanics?: readonly Mechanic[] | undefined;
}

/** Reads and validates content. Rejects with a `ContentError` that lists every problem. */
export async function loadContent(options: ContentOptions = {}): Promise<Content> {
  return compileContent(await readSources(options));
}

export async function readSources({
  folders = [],
  builtIn = true,
  mechanics: given = [],
}: ContentOptions): Promise<Required<PackSources>> {
  const own = await Promise.all(folders.map(readPackFolder));
  const isLayered = builtIn && !isStandalone(own.flatMap(({ documents }) => documents));
  const layers: { packs: PackChain; documents: ContentDocument[] }[] = [];
  const problems: Problem[][] = [];
  const mechanics: MechanicSource[] = given.map((mechanic) => ({ file: "(mechanics option)", mechanic }));
  for (const { folder, documents, ...pack } of isLayered ? [await readBuiltIn(own.length > 0), ...own] : own) {
    const code = await loadModules(pack.modules);
    layers.push({ packs: [new Pack(folder), ...(layers.at(-1)?.packs ?? [])], documents });
    problems.push(pack.problems, code.problems);
    for (const { value, ...source } of code.exports)
      if (isMechanic(value)) mechanics.push({ ...source, mechanic: value });
  }
  const named = await readNamedMaps(layers);
  const isContent = ({ file }: { file: string }): boolean => !named.jsonFiles.has(file);
  return {
    packs: layers.map(({ documents }) => documents.filter(isContent)),
    mechanics,
    maps: named.maps,
    folders: new Map(layers.flatMap(({ packs, documents }) => documents.map(({ file }) => [file, packs]))),
    problems: [...problems.flat().filter(isContent), ...named.problems],
  };
}

/** The built-in game's `rules` are its own. A pack on top is tuned for the defaults, or for the rules that it sets. */
async function readBuiltIn(isUnderAnother: boolean): ReturnType<typeof readPackFolder> {
  const pack = await readPackFolder(BUILT_IN_PACK);
  return isUnderAnother ? { ...pack, documents: pack.documents.flatMap(withoutRules) } : pack;
}

function withoutRules(document: ContentDocument): ContentDocument[] {
  if (!isFields(document.data)) return [document];
  const { rules: _rules, ...data } = document.data;
  return Object.keys(data).length > 0 ? [{ ...document, data }] : [];
}

/** The last pack to say so decides. */
function isStandalone(documents: readonly ContentDocument[]): boolean {
  const said = documents.map(({ data }) => (isFields(data) && isFields(data.game) ? data.game.standalone : undefined));
  return said.findLast((value) => value !== undefined) === true;
}
