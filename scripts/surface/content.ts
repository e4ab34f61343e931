import { schemaText } from "../../src/content/schema-file.ts";
import type { Content } from "../../src/sim/index.ts";
import { type JsonSchema, keysOf } from "./json-schema.ts";

/** Every key and every fixed word that a content file may hold, by its path. */
export function readContentKeys(): string[] {
  const file = JSON.parse(schemaText()) as JsonSchema;
  const shared = Object.entries(file.definitions ?? {}).flatMap(([name, schema]) => keysOf(schema, `<${name}>`));
  // Release 1 knew effects only as the actions of a timeline, and its lines have that path.
  const timeline = keysOf(file.definitions?.effect ?? {}, "<file>.boss.phases.*.timeline");
  return [...keysOf(file, "<file>"), ...shared.filter((line) => !line.startsWith("<effect>")), ...timeline];
}

/** What a pack on top of the built-in one can name. A boss's own parts are not for others to use. */
export function readBuiltInIds({
  runs,
  bosses,
  enemies,
  ships,
  weapons,
  abilities,
  affixes,
  statuses,
}: Content): string[] {
  return Object.entries({ runs, bosses, enemies, ships, weapons, abilities, affixes, statuses }).flatMap(
    ([section, definitions]) =>
      [...definitions.keys()].filter((id) => !id.includes(".")).map((id) => `${section} ${id}`),
  );
}
