import { z } from "zod";
import { misspelt, quote, suggest } from "../suggest.ts";

/** Why a field fits none of the ways in which it can be written. */
export interface Misfit {
  misfit: string;
  path?: string[];
}

export function isFields(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Says which of its forms a field should have had, such as an action's or a placement's. */
export function describeForms(
  what: string,
  keys: readonly string[],
  words: readonly string[],
  written: unknown,
): Misfit {
  const forms = [...keys.map((key) => `{ ${key}: ... }`), ...words].join(", ");
  const meant = keys.some((key) => key === written) ? undefined : misspelt(written, words);
  if (meant !== undefined) return { misfit: `${quote(written)} is not ${what}. Did you mean "${meant}"?` };
  const word = isFields(written) ? words.find((candidate) => Object.hasOwn(written, candidate)) : undefined;
  if (word !== undefined) return { path: [word], misfit: `Write ${word} as a bare word, with no colon and no value.` };
  return { misfit: `${quote(written)} is not ${what}. Write one of: ${forms}.` };
}

/** The schema of the first of `byKey`'s keys that is written, unless a slip or a second one makes that doubtful. */
export function byLeadingKey<T>(
  what: string,
  byKey: Record<string, z.ZodType<T>>,
  written: Record<string, unknown>,
): z.ZodType<T> | Misfit | undefined {
  const keys = Object.keys(byKey);
  const lead = keys.find((key) => Object.hasOwn(written, key));
  const schema = lead === undefined ? undefined : byKey[lead];
  const strays = Object.keys(written).filter((key) => !schema || !keysOf(schema).includes(key));
  const outranking = lead === undefined ? keys : keys.slice(0, keys.indexOf(lead));
  for (const stray of strays) {
    if (keys.includes(stray)) {
      return { path: [stray], misfit: `This cannot stand beside \`${lead}\`: each of the two is ${what} of its own.` };
    }
    if (misspelt(stray, outranking) !== undefined) {
      return { path: [stray], misfit: `Unknown key ${quote(stray)}. ${suggest(stray, outranking)}` };
    }
  }
  return schema;
}

/** The keys of an object schema, whether or not it is transformed afterwards. */
export function keysOf(schema: z.core.$ZodType): string[] {
  if (schema instanceof z.ZodPipe) return keysOf(schema.in);
  return schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
}
