import { compileContent } from "../../src/content/compile.ts";
import { parseDocument } from "../../src/content/files/documents/parse-document.ts";
import { type Content, ContentError, type Problem } from "../../src/content/index.ts";
import type { GameMap } from "../../src/map/index.ts";
import type { Mechanic } from "../../src/sim/index.ts";

/** The least that is a game, with the ids that the example pack and the starter take from the built-in one. */
export const BASE = `
ships:
  lancer: { weapon: rifle }
  mender: { weapon: rifle, role: healer }
weapons:
  rifle: { cooldown: 0.5, bullet: { speed: 900, damage: 10 } }
enemies:
  orb: { health: 30 }
affixes:
  summoner: { minion: orb }
boss:
  id: first
  bodies: { core: { health: 100 } }
`;

/** Compiles YAML files, named 1.yaml and so on, as one pack on top of `BASE`. */
export function compileYaml(texts: string | string[], mechanics: Mechanic[] = [], maps: GameMap[] = []): Content {
  const parse = (file: string, text: string) => parseDocument(file, Buffer.from(text));
  const layers = [[parse("base.yaml", BASE)], [texts].flat().map((text, index) => parse(`${index + 1}.yaml`, text))];
  return compileContent({
    packs: layers.map((files) => files.flatMap(({ document }) => document ?? [])),
    problems: layers.flat().flatMap(({ problems }) => problems),
    mechanics: mechanics.map((mechanic) => ({ file: "mechanics.ts", mechanic })),
    maps: maps.map((map) => ({ file: map.id, map })),
  });
}

export function problemsIn(texts: string | string[], mechanics: Mechanic[] = []): readonly Problem[] {
  try {
    compileYaml(texts, mechanics);
    return [];
  } catch (error) {
    return problemsOf(error);
  }
}

export function problemsOf(error: unknown): readonly Problem[] {
  if (error instanceof ContentError) return error.problems;
  throw error;
}
