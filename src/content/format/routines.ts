import { z } from "zod";
import type { Effects } from "../../sim/definitions/script.ts";
import type { Param } from "../../sim/mechanics/params.ts";
import type { ValueType } from "../../sim/script/values.ts";
import { basicParams as p } from "./basic-params.ts";
import { nameSchema } from "./script-params.ts";
import type { Vocabulary } from "./vocabulary.ts";

// What a pack declares for its scripts to use: variables, signals with arguments, and routines.

export const variableSchema: Param<ValueType> = p.choice([
  "number",
  "flag",
  "body",
  "point",
  "numbers",
  "bodies",
  "points",
]);

const takes = z.record(nameSchema, variableSchema).prefault({}).describe("Its arguments, each with its type.");

export const signalSchema: Param<{ takes: Record<string, ValueType> }> = z.strictObject({ takes });

/** Its effects are parsed later, once every routine's arguments are known. */
export function routineSchema(v: Vocabulary): Param<{ takes: Record<string, ValueType>; do: unknown }> {
  const effects: Param<Effects> | Param<unknown> = v.linker.isDescribing
    ? v.effectParser.list()
    : z.unknown().optional();
  return z.strictObject({ takes, do: effects as Param<unknown> });
}
