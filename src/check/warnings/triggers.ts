import { placeKey, placeOf } from "../../run/trace/text.ts";
import type { Trigger } from "../../sim/definitions/script.ts";
import type { EventName } from "../../sim/script/events.ts";
import type { BossResults, WarningDetail } from "./boss-results.ts";
import { isDefeat, phasesReached, targetOf } from "./phases.ts";
import { definitionsOf, effectsIn, triggersIn } from "./script-search.ts";

/** A party that dodges well never causes these. */
const DODGED: readonly EventName[] = ["hit", "dealt", "entered", "left"];
/** These may be what a party has to prevent, or what becomes of its ships. */
const MAYBE_PREVENTED: readonly EventName[] = ["after", "every", "becomes", "expired", "landed", "touched", "blocked"];
const OF_SHIPS_TOO: readonly EventName[] = ["damaged", "died", "revived", "despawned", "applied"];
const MAY_BE_MEANT = " That is fine if it is meant for a party that does worse than these bots.";
const MAX_REFUSALS = 3;

/** Of the triggers on the boss, on the phases that were reached, and on what it brought into a fight. */
export function findUnfiredTriggers(results: BossResults): WarningDetail[] {
  const { boss, content, fights, isComplete } = results;
  if (!isComplete || content.triggers.length === 0) return [];
  const reached = phasesReached(results);
  const used = new Set(fights.flatMap(({ coverage }) => [...coverage.used]));
  const fired = new Set(fights.flatMap(({ coverage }) => [...coverage.fired]));
  const unfiredIn = (root: object): Trigger[] => {
    const unfired = triggersIn(root, content).filter(({ origin }) => !fired.has(placeKey(origin)));
    return [...new Map(unfired.map((trigger) => [placeKey(trigger.origin), trigger])).values()];
  };
  const definitions = definitionsOf(content, boss);
  const phases = boss.phases.filter(({ id }) => reached.has(id));
  const unfired = unfiredIn([{ ...boss, phases }, definitions.filter(({ name }) => used.has(name))]);
  if (unfired.length > 0 || phases.length < boss.phases.length)
    return unfired.flatMap((trigger) => warnAbout(trigger, explain(results, trigger)));
  // Only now, or whatever else was not reached is the likely reason. A status mostly comes with a hit, which was dodged.
  return definitions
    .filter(({ name, isOwn }) => isOwn && !name.startsWith("status"))
    .flatMap(({ name, value }) =>
      unfiredIn(value)
        .slice(0, 1)
        .flatMap((trigger) => warnAbout(trigger, `No fight had the ${name}, which carries it.${MAY_BE_MEANT}`)),
    );
}

function warnAbout({ origin }: Trigger, reason: string | undefined): WarningDetail[] {
  return reason ? [{ ...origin, message: `The trigger at ${placeOf(origin)} never fired. ${reason}` }] : [];
}

/** Nothing for one that only a losing or clumsy party would set off. */
function explain({ boss, content, fights }: BossResults, trigger: Trigger): string | undefined {
  const { event, id, origin, becomes, of, by } = trigger;
  const isLosing = effectsIn(trigger.do).some((effect) => {
    const phase = boss.phases.find(({ id }) => id === targetOf(effect));
    return effect.mechanic.id === "wipe" || (phase && isDefeat(content, boss, phase));
  });
  if (isLosing) return undefined;
  const refusals = new Set(fights.flatMap(({ coverage }) => [...(coverage.refusals.get(placeKey(origin)) ?? [])]));
  if (refusals.size > 0) {
    const reasons = [...refusals].slice(0, MAX_REFUSALS).join(", or ");
    return `Its event came, but it was refused each time, since ${reasons}.${MAY_BE_MEANT}`;
  }
  if (DODGED.includes(event)) return undefined;
  if (event === "won" && !fights.some(({ outcome }) => outcome === "victory")) return undefined;
  const note = MAYBE_PREVENTED.includes(event) || (of && OF_SHIPS_TOO.includes(event)) ? MAY_BE_MEANT : "";
  if (becomes) return `\`${becomes.text}\` never became true.${note}`;
  if (trigger.ticks !== undefined) return `What carries it never lasted that long.${note}`;
  const narrowed = of || by ? ` from the bodies that its \`${of ? "of" : "by"}\` names` : "";
  return `Its event, \`${id === undefined ? event : `${event}: ${id}`}\`, never came${narrowed}.${note}`;
}
