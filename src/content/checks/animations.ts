import type { Described } from "../../sim/definitions/combat.ts";
import type { EntryParser, Parsed } from "../parser.ts";
import { quote, suggest } from "../suggest.ts";

type Owner = Parsed<Pick<Described, "id" | "assets">>;

/**
 * An `animation` must be in the sheet of some body that may play it: one that names the ability or weapon, or is of
 * the same boss. A status can be on anyone, and so can an ability that only scripts cast.
 */
export function checkAnimations(parser: EntryParser, owners: readonly Owner[], bodies: readonly Owner[]): void {
  const drawn = bodies.filter(({ value }) => value.assets?.sprite);
  // A body that was refused may have had it, and so may a file that was not read.
  if (!parser.vocabulary.linker.assets || bodies.length < parser.entriesOf("ships", "enemies", "bodies").length) return;
  for (const { entry, value } of owners) {
    const name = value.assets?.animation;
    if (name === undefined) continue;
    const users = drawn.filter(
      (body) =>
        entry.section !== "statuses" &&
        ((entry.scope && body.entry.scope === entry.scope) ||
          parser.referencesOf(body.entry).some(({ kind, id }) => id === entry.id && /ability|weapon/.test(kind))),
    );
    const players = users.length > 0 ? users : drawn;
    const known = new Set(players.flatMap(({ value }) => Object.keys(value.assets?.sprite?.animations ?? {})));
    if (known.has(name)) continue;
    const [only, other] = players;
    const subject = only && !other ? `The sprite of ${quote(only.value.id)} has no` : "No body's sprite has the";
    const advice = only ? suggest(name, known) : "Give the body a `sprite`.";
    parser.complain(entry, ["assets", "animation"], `${subject} animation ${quote(name)}. ${advice}`);
  }
}
