import type { Ability } from "../../sim/definitions/combat.ts";
import { ABILITY_AS_WEAPON, MORE_ABILITIES, type Need, PROTOCOL_1_ABILITIES } from "../../sim/definitions/content.ts";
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
export function needsOfKeys(linker: Linker, entry: Entry): NotedNeed[] {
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
  if (entry.section === "ships") {
    note(((data.abilities ?? []) as unknown[]).length > PROTOCOL_1_ABILITIES, ["abilities"], MORE_ABILITIES);
    note(!linker.has("weapon", String(data.weapon)), ["weapon"], ABILITY_AS_WEAPON);
    note(data.dash === "none", ["dash"], "no dash");
  }
  const levels = ((data.levels ?? []) as Fields[]).map((level, index) => [level, ["levels", index]] as const);
  for (const [stage, path] of [[data, []] as const, ...levels]) {
    noteMeters(stage, path);
    note(isFields(stage.upgrades), [...path, "upgrades"], "a choice of upgrades");
  }
  return needs;
}

/** What an ability needs on a ship's button, and not when an enemy or a script casts it. */
export function needsInKit(entry: Entry, ability: Ability): Need[] {
  const { aim, press, charges, costs, combo, preview } = ability;
  const reasons = {
    aim: aim !== "direction" && aim !== "self" && "an ability that is aimed at a point or an ally",
    press: press !== "tap" && "an ability that is held, charged or toggled",
    charges: charges !== 1 && "an ability with charges",
    cost: costs.length > 0 && "an ability with a cost",
    combo: combo && "a combo",
    while: ability.while && "a status for as long as a cast lasts",
    // A lunge is release 1's. Its client is corrected, as after a push.
    pattern: preview?.kind === "blink" && "a blink",
  };
  return Object.entries(reasons).flatMap(([key, reason]) => (reason ? { reason, ...originIn(entry, [key]) } : []));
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
  // On a ship, a `while` is a need of its own.
  const held = entry?.section === "abilities" ? (entry.data as Fields).while : undefined;
  const own = typeof held === "string" ? [held, `${entry?.scope}.${held}`] : [];
  const given = effects.flatMap(({ mechanic, params }) => {
    const { status: id, to, body } = params as Fields;
    const isForNoShip = mechanic === status && (to || !body ? takesNoShip(linker, entry, to) : true);
    return isForNoShip ? String(id) : [];
  });
  return [...own, ...given];
}

/** Whether a selector, by default `self`, is one of the few that can be seen to hold no ship. */
function takesNoShip(linker: Linker, entry: Entry | undefined, selector: unknown): boolean {
  const formula = selector instanceof Live ? selector.formula : undefined;
  if (!formula || formula.text === "self") return entry !== undefined && NO_SHIP_SECTIONS.includes(entry.section);
  const { text, uses } = formula;
  return (NO_SHIP_POOLS.includes(text) && uses.has(text)) || linker.isBossBody(entry?.scope, text);
}
