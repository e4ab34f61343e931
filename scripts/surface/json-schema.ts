export interface JsonSchema {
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

/** Every key and every fixed word of a schema, by its path. */
export function keysOf(schema: JsonSchema, path: string): string[] {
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
