import { createRequire } from "node:module";
import path from "node:path";
import type { Content } from "../sim/definitions/content.ts";
import type { Mechanic } from "../sim/mechanics/define.ts";
import { compileContent, type PackSources } from "./compile.ts";
import type { ContentDocument } from "./document.ts";
import { loadModules } from "./files/load-modules.ts";
import { readPackFolder } from "./files/read-folder.ts";
import { isMechanic, type MechanicSource } from "./mechanics.ts";
import type { Problem } from "./problem.ts";
import { readNamedMaps } from "./tiled/index.ts";

export const PACKAGE_FOLDER: string = path.dirname(createRequire(import.meta.url).resolve("bossroom/package.json"));
export const BUILT_IN_PACK: string = path.join(PACKAGE_FOLDER, "content");

/** Which packs and mechanics make up the content. */
export interface ContentOptions {
  /** Pack folders, each on top of those before it. The code in a pack's `mechanics/` folder is run. */
  folders?: readonly string[] | undefined;
  /** Whether the built-in pack goes underneath. By default it does. */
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
  const packs: { folder: string; documents: ContentDocument[] }[] = [];
  const problems: Problem[][] = [];
  const mechanics: MechanicSource[] = given.map((mechanic) => ({ file: "(mechanics option)", mechanic }));
  for (const folder of builtIn ? [BUILT_IN_PACK, ...folders] : folders) {
    const pack = await readPackFolder(folder);
    const code = await loadModules(pack.modules);
    packs.push({ folder, documents: pack.documents });
    problems.push(pack.problems, code.problems);
    for (const { file, value } of code.exports) if (isMechanic(value)) mechanics.push({ file, mechanic: value });
  }
  const named = readNamedMaps(packs);
  const isContent = ({ file }: { file: string }): boolean => !named.jsonFiles.has(file);
  return {
    packs: packs.map(({ documents }) => documents.filter(isContent)),
    mechanics,
    maps: named.maps,
    problems: [...problems.flat().filter(isContent), ...named.problems],
  };
}
