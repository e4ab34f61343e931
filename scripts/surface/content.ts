import { schemaText } from "../../src/content/schema-file.ts";
import type { Content } from "../../src/sim/index.ts";

interface JsonSchema {
  properties?: Record<string, JsonSchema>;
  definitions?: Record<string, JsonSchema>;
  additionalProperties?: JsonSchema | boolean;
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  allOf?: JsonSchema[];
  enum?: unknown[];
  const?: unknown;
}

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

function keysOf(schema: JsonSchema, path: string): string[] {
  const { properties = {}, additionalProperties: entries, items, anyOf = [], oneOf = [], allOf = [] } = schema;
  // The choices of a mechanic differ by one constant, its id, and each has keys of its own.
  const [tag, { const: id } = {}] =
    Object.entries(properties).find(([, value]) => typeof value.const === "string") ?? [];
  const owner = tag ? `${path}(${id})` : path;
  return [
    ...Object.entries(properties).flatMap(([key, value]) => [`${owner}.${key}`, ...keysOf(value, `${owner}.${key}`)]),
    ...(schema.enum ?? []).map((word) => `${path} = ${word}`),
    ...(typeof entries === "object" ? keysOf(entries, `${path}.*`) : []),
    ...[items ?? [], anyOf, oneOf, allOf].flat().flatMap((part) => keysOf(part, path)),
  ];
}
