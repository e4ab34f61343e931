import { readFile, stat } from "node:fs/promises";
import { SCHEMA_TITLE, toJsonSchema } from "./format/json-schema.ts";
import { type MechanicSource, registerMechanics } from "./mechanics.ts";

/** A pack's reader skips every `*.schema.json`, so this can lie among the content. */
export const SCHEMA_FILE_NAME = "bossroom.schema.json";

/** The schema as it is saved, for the built-in mechanics and those of `sources` that are not faulty. */
export function schemaText(sources: readonly MechanicSource[] = []): string {
  return `${JSON.stringify(toJsonSchema(registerMechanics(sources, [])))}\n`;
}

/** Whether `file` is one that `schemaText` gave, and so can be replaced without losing anyone's work. */
export async function isContentSchema(file: string): Promise<boolean> {
  const stats = await stat(file).catch(() => undefined);
  return stats?.isFile() === true && (await readFile(file, "utf8")).includes(`"${SCHEMA_TITLE}"`);
}
