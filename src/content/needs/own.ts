import type { Effect, Origin } from "../../sim/definitions/script.ts";
import { attach } from "../../sim/effects/attach.ts";
import { status } from "../../sim/effects/status.ts";
import type { Mechanic } from "../../sim/mechanics/define.ts";
import { Live } from "../../sim/script/live.ts";
import type { FieldPath } from "../document.ts";
import { type Entry, problemAt, type Section } from "../entries.ts";
import { isFields } from "../format/fields.ts";
import type { Linker, NotedNeed } from "../format/linker.ts";
import { quote } from "../suggest.ts";

// What one definition needs protocol 2 for, apart from what it refers to.

type Fields = Record<string, unknown>;

const NO_SHIP_POOLS = ["boss", "adds", "enemies"];
const NO_SHIP_SECTIONS: readonly Section[] = ["boss", "bodies", "enemies"];

/** What a mechanic declares for these parameters. */
export function declaredNeed(mechanic: Mechanic, params: unknown): string | undefined {
  const { needsProtocol2: declared, kind, id } = mechanic;
  const named = `the ${kind} ${quote(id)}`;
  try {
    const answer = typeof declared === "function" ? declared(params as never) : declared;
    return answer === true ? named : answer || undefined;
  } catch {
    // It has computed with an expression, which may come out either way.
    return named;
  }
}

export function originIn(entry: Entry, within: FieldPath = []): Origin {
  const { file, line, field } = problemAt(entry, within, "");
  return { file, line, field };
}

/** Those that are plain keys. The entry must be valid. */
export function needsOfKeys(entry: Entry): NotedNeed[] {
  const data = isFields(entry.data) ? entry.data : {};
  const needs: NotedNeed[] = [];
  const note = (holds: unknown, path: FieldPath, reason: string, only?: NotedNeed["only"]): void => {
    if (holds) needs.push({ reason, origin: originIn(entry, path), only });
  };
  const noteMeters = ({ meters = {} }: Fields, path: FieldPath): void => {
    for (const [id, { shown }] of Object.entries(meters as Record<string, Fields>))
      note(shown, [...path, "meters", id, "shown"], "a meter that is shown");
  };
  // An ability's keys are its pattern's, and may mean anything.
  if (entry.section === "abilities") return needs;
  note(data.side === "party", ["side"], "an ally");
  note(data.side === "neutral", ["side"], "a neutral body");
  note(data.untargetable, ["untargetable"], "an untargetable body");
  note(data.solid, ["solid"], "a solid body");
  note(data.usable, ["usable"], "a body that can be used");
  if (entry.section === "statuses") {
    note((data.disables as unknown[] | undefined)?.length, ["disables"], "a status that disables a ship", "onShip");
    note(data.behaviour, ["behaviour"], "a status that steers a ship", "onShip");
  }
  noteMeters(data, []);
  for (const [index, level] of ((data.levels ?? []) as Fields[]).entries()) noteMeters(level, ["levels", index]);
  return needs;
}

/** Any client can draw an enemy that follows another, from its course alone. */
export function needsOfEffects(linker: Linker, entry: Entry | undefined, effects: readonly Effect[]): NotedNeed[] {
  return effects.flatMap(({ mechanic, params, origin }) => {
    if (mechanic === attach && takesNoShip(linker, entry, (params as Fields).attach)) return [];
    const reason = declaredNeed(mechanic, params);
    return reason ? { reason, origin } : [];
  });
}

/** The status of each effect that plainly gives one to no ship. */
export function statusesForNoShip(linker: Linker, entry: Entry | undefined, effects: readonly Effect[]): string[] {
  return effects.flatMap(({ mechanic, params }) => {
    const { status: id, to, body } = params as Fields;
    const isForNoShip = mechanic === status && (to || !body ? takesNoShip(linker, entry, to) : true);
    return isForNoShip ? String(id) : [];
  });
}

/** Whether a selector, by default `self`, is one of the few that can be seen to hold no ship. */
function takesNoShip(linker: Linker, entry: Entry | undefined, selector: unknown): boolean {
  const formula = selector instanceof Live ? selector.formula : undefined;
  if (!formula || formula.text === "self") return entry !== undefined && NO_SHIP_SECTIONS.includes(entry.section);
  const { text, uses } = formula;
  return (NO_SHIP_POOLS.includes(text) && uses.has(text)) || linker.isBossBody(entry?.scope, text);
}
