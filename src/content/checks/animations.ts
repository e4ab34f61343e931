import type { Described } from "../../sim/definitions/combat.ts";
import type { EntryParser, Parsed } from "../parser.ts";
import { quote, suggest } from "../suggest.ts";

type Owner = Parsed<Pick<Described, "id" | "assets">>;

/**
 * An `animation` must be in the sheet of some body that may play it: one that names the ability or weapon, or is its
 * boss's own. A status can be on anyone, and so can an ability that only scripts cast.
 */
export function checkAnimations(parser: EntryParser, owners: readonly Owner[], bodies: readonly Owner[]): void {
  // A body that was refused may have had it, and so may a file that was not read.
  if (!parser.vocabulary.linker.assets || bodies.length < parser.entriesOf("ships", "enemies", "bodies").length) return;
  for (const { entry, value } of owners) {
    const name = value.assets?.animation;
    if (name === undefined) continue;
    const users = bodies.filter(
      (body) =>
        entry.section !== "statuses" &&
        ((entry.scope && body.entry.scope === entry.scope && body.entry.section === "bodies") ||
          parser.referencesOf(body.entry).some(({ kind, id }) => id === entry.id && /ability|weapon/.test(kind))),
    );
    const players = (users.length > 0 ? users : bodies).filter(({ value }) => value.assets?.sprite);
    const known = new Set(players.flatMap(({ value }) => Object.keys(value.assets?.sprite?.animations ?? {})));
    if (known.has(name)) continue;
    const [only, other] = players;
    const subject = only && !other ? `The sprite of ${quote(only.value.id)} has no` : "No body's sprite has the";
    const [path, unknown] = [["assets", "animation"], `${subject} animation ${quote(name)}`];
    // A still picture, or none, often stands in while the art is made.
    if (known.size <= 1) parser.warn(entry, path, `${unknown}, so none is played.`);
    else parser.complain(entry, path, `${unknown}. ${suggest(name, known)}`);
  }
}
