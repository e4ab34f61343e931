import { z } from "zod";
import { abilitySchema } from "./abilities.ts";
import { described } from "./basic-params.ts";
import { enemySchema } from "./bodies.ts";
import { bossSchema } from "./boss.ts";
import { cueSchema } from "./cues.ts";
import { gameSchema } from "./game.ts";
import { Linker, type Mechanics } from "./linker.ts";
import { paramsOf } from "./mechanic-use.ts";
import { messageSchema } from "./player-messages.ts";
import { routineSchema, signalSchema, variableSchema } from "./routines.ts";
import { rulesSchema, runSchema } from "./run.ts";
import { shipSchema, weaponSchema } from "./ships.ts";
import { statusSchema } from "./statuses.ts";
import { createVocabulary } from "./vocabulary.ts";

export const SCHEMA_TITLE = "Bossroom content file";

/** The JSON Schema of a content file, for editor completion. It knows the mechanics, but cannot check ids. */
export function toJsonSchema(mechanics: Mechanics): object {
  const v = createVocabulary(new Linker(mechanics, "describe"));
  const section = (schema: z.ZodType): z.ZodType => z.record(z.string(), schema);
  const affixes = [...mechanics.affixes].map(([id, affix]) => [
    id,
    z.strictObject({ ...paramsOf(v, affix), ...described }).partial(),
  ]);
  const file = z.strictObject({
    boss: bossSchema(v),
    enemies: section(enemySchema(v)),
    abilities: section(abilitySchema(v)),
    ships: section(shipSchema(v)),
    weapons: section(weaponSchema(v)),
    statuses: section(statusSchema(v)),
    routines: section(routineSchema(v)),
    signals: section(signalSchema),
    messages: section(messageSchema(v.linker)),
    variables: section(variableSchema),
    runs: section(runSchema(v)),
    cues: section(cueSchema(v.linker)),
    affixes: z.strictObject(Object.fromEntries(affixes)).partial(),
    game: gameSchema(v.linker),
    rules: rulesSchema(v),
    $schema: z.string(),
  });
  const json = z.toJSONSchema(file.partial(), {
    io: "input",
    target: "draft-7",
    unrepresentable: "any",
  });
  // Patterns with \p{L} need a flag that editors do not set, and would mark every id as wrong.
  const portable = JSON.parse(
    JSON.stringify(json, (key, value) => (key === "pattern" && typeof value === "string" ? undefined : value)),
  );
  return { title: SCHEMA_TITLE, ...portable, patternProperties: { "^x-": {} } };
}
