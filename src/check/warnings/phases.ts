import { toTicks } from "../../motion/index.ts";
import { placeOf } from "../../run/trace/text.ts";
import type { Content } from "../../sim/definitions/content.ts";
import { type Boss, type Phase, type PhaseExit, PREVIOUS_PHASE } from "../../sim/definitions/encounter.ts";
import type { Effect, Trigger } from "../../sim/definitions/script.ts";
import type { BossResults, WarningDetail } from "./boss-results.ts";
import { definitionsOf, effectsIn } from "./script-search.ts";

/** A phase's shorter timer is more likely the end of an introduction. */
const MIN_ENRAGE_TICKS = toTicks(60);

export function findUnreachedPhases(results: BossResults): WarningDetail[] {
  const { boss, content, isComplete } = results;
  if (!isComplete) return [];
  const reached = phasesReached(results);
  return boss.phases
    .filter((phase) => !reached.has(phase.id) && !isDefeat(content, boss, phase))
    .map((phase) => ({
      subject: phase.id,
      message: `No fight reached the phase "${phase.id}", so it was not checked. ${explain(results, phase, reached)}`,
    }));
}

export function phasesReached({ boss, fights }: BossResults): Set<string | undefined> {
  // The opening phase may be over within its first tick.
  return new Set([boss.phases[0]?.id, ...fights.flatMap(({ coverage }) => [...coverage.phases])]);
}

/** A last phase that only running out of time leads to. */
export function isEnrage(content: Content, boss: Boss, phase: Phase): boolean {
  const isLong = (ticks: number, isFromStart: boolean): boolean =>
    wipes(phase) || isFromStart || ticks >= MIN_ENRAGE_TICKS;
  const isTimer = (trigger: Trigger): boolean =>
    trigger.event === "after" && isLong(Number(trigger.ticks), boss.triggers.includes(trigger));
  const timed = effectsIn([...boss.triggers, ...boss.phases.flatMap(({ triggers }) => triggers)].filter(isTimer));
  const ways = [
    ...exitsTo(boss, phase).map(
      (exit) => exit.when.kind === "after" && isLong(Number(exit.when.ticks), boss.interrupts.includes(exit)),
    ),
    ...jumpsTo(content, boss, phase).map((jump) => timed.includes(jump)),
  ];
  return phase !== boss.phases[0] && isLast(phase) && ways.length > 0 && ways.every(Boolean);
}

/** Staying out of it is the point: an enrage that wipes, or a wipe that a script sends a failing party to. */
export function isDefeat(content: Content, boss: Boss, phase: Phase): boolean {
  return wipes(phase) && (isEnrage(content, boss, phase) || (isLast(phase) && exitsTo(boss, phase).length === 0));
}

export function targetOf({ mechanic, params }: Effect): string | undefined {
  return mechanic.id === "goto" ? Object(params).goto : undefined;
}

function explain({ content, boss }: BossResults, phase: Phase, reached: ReadonlySet<string | undefined>): string {
  const exits = exitsTo(boss, phase);
  const jumps = jumpsTo(content, boss, phase);
  const final = boss.phases.find(({ id, final }) => final && reached.has(id));
  const isCutOff = final && (jumps.length > 0 || exits.some((exit) => boss.interrupts.includes(exit)));
  const note = isCutOff ? ` Nothing leads out of the final phase "${final.id}".` : "";
  if (isEnrage(content, boss, phase))
    return `It is an enrage, and every fight was over${final ? ` or in the final phase "${final.id}"` : ""} sooner.`;
  const isDrawn = exits.some(({ next }) => next.some((id) => id === PREVIOUS_PHASE || reached.has(id)));
  if (isDrawn) return "It is picked at random: try more --seeds.";
  const places = [...new Set(jumps.map(({ origin }) => placeOf(origin)))].join(", ");
  const ways = [
    ...(exits.length > 0 || !places ? ["the exits that lead to it"] : []),
    ...(places ? [`the \`goto\` at ${places}`] : []),
  ];
  return `Check ${ways.join(", and ")}.${note}`;
}

function isLast(phase: Phase): boolean {
  return phase.final || (phase.until.length === 0 && !effectsIn(phase).some(targetOf));
}

function wipes({ timeline }: Phase): boolean {
  return timeline.list.some(({ mechanic }) => mechanic.id === "wipe");
}

function exitsTo({ phases, interrupts }: Boss, { id }: Phase): PhaseExit[] {
  const exits = [...interrupts, ...phases.flatMap(({ until, final }) => (final ? [] : until))];
  return exits.filter(({ next }) => next.includes(id));
}

/** Only a boss's own definitions can name its phases. */
function jumpsTo(content: Content, boss: Boss, { id }: Phase): Effect[] {
  const own = definitionsOf(content, boss).filter(({ isOwn }) => isOwn);
  return effectsIn([boss, own]).filter((effect) => targetOf(effect) === id);
}
