import { z } from "zod";
import type { Entry } from "./entries.ts";
import { siteOf } from "./expressions/site.ts";
import { parseField } from "./format/complaints.ts";
import { isFields } from "./format/fields.ts";
import { routineSchema, signalSchema, variableSchema } from "./format/routines.ts";
import { nameSchema } from "./format/script-params.ts";
import type { EntryParser } from "./parser.ts";

/** Makes variables' and arguments' types known. Must come before any expression is parsed. */
export function parseDeclarations(parser: EntryParser): void {
  const v = parser.vocabulary;
  const { linker } = v;
  for (const entry of parser.entriesOf("variables")) {
    const name = String(entry.path.at(-1));
    const type = parser.parse(entry, nameSchema, name) && parser.parse(entry, variableSchema)?.value;
    if (type) linker.variables.set(entry.id, type);
    else linker.lostNames.add(name);
  }
  const declare = (kind: "signal" | "routine", entry: Entry, schema: typeof signalSchema): void => {
    const takes = parser.parse(entry, schema)?.value.takes;
    linker.arguments.set(`${kind} ${entry.id}`, new Map(Object.entries(takes ?? {})));
    const written = takes === undefined && isFields(entry.data) ? entry.data.takes : undefined;
    for (const name of isFields(written) ? Object.keys(written) : []) linker.lostNames.add(name);
  };
  for (const entry of parser.entriesOf("signals")) declare("signal", entry, signalSchema);
  for (const entry of parser.entriesOf("routines")) declare("routine", entry, routineSchema(v));
}

/** A routine knows `self`, `owner` and its arguments, whatever runs it. */
export function parseRoutines(parser: EntryParser): void {
  const { linker, effectParser } = parser.vocabulary;
  for (const entry of parser.entriesOf("routines")) {
    const site = {
      ...siteOf("body"),
      description: "a routine",
      locals: new Map(linker.arguments.get(`routine ${entry.id}`)),
    };
    const effects = linker.custom(z.unknown, (written) => effectParser.parse(written, site, linker.routine(entry.id)));
    // Its other keys, and data that is no set of fields, have been judged.
    if ("value" in parseField(z.looseObject({}), entry.data)) parser.parse(entry, z.looseObject({ do: effects }));
    if (linker.routine(entry.id).bringsAdds) linker.summoners.add(`routine ${entry.id}`);
  }
}
