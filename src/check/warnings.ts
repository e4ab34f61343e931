import { formatProblem } from "../content/problem.ts";
import { toTicks } from "../motion/index.ts";
import { formatNumber } from "../report/index.ts";
import type { ContentWarning } from "../sim/definitions/content.ts";
import type { Boss, Phase, PhaseExit } from "../sim/definitions/encounter.ts";
import type { Fought, PartySummary } from "./summary.ts";
import { counted, describeParty } from "./tables.ts";

const INSTANT_SECONDS = 5;
/** A phase's shorter timer is more likely the end of an introduction. */
const MIN_ENRAGE_TICKS = toTicks(60);

/** What a check has seen of one boss. */
export interface Evidence {
  boss: Boss;
  parties: readonly PartySummary[];
  /** With the invulnerable ones. */
  fights: readonly Fought[];
  /** False for one named seed, or when a failure cut the fights short: what did not happen then says nothing. */
  isComplete: boolean;
}

interface Remark {
  /** The id of the part of the boss that it is about. */
  subject?: string;
  message: string;
}

const FINDERS = {
  instant: findInstantKill,
  harmless: findHarmlessness,
  unreached: findUnreachedPhases,
  undeclared: findUndeclaredNeeds,
} satisfies Record<string, (evidence: Evidence) => Remark[]>;

type BossWarningKind = keyof typeof FINDERS;

/** Probably a mistake, though it does not fail the check. */
export type Warning = ({ kind: "content" } & ContentWarning) | ({ kind: BossWarningKind; boss: string } & Remark);

export function warningsAbout(evidence: Evidence): Warning[] {
  return (Object.keys(FINDERS) as BossWarningKind[]).flatMap((kind) =>
    FINDERS[kind](evidence).map((remark) => ({ kind, boss: evidence.boss.id, ...remark })),
  );
}

export function describeWarning(warning: Warning): string {
  return warning.kind === "content" ? formatProblem(warning) : `${warning.boss}, ${warning.kind}: ${warning.message}`;
}

function findInstantKill({ parties }: Evidence): Remark[] {
  const secondsOf = ({ secondsToKill }: PartySummary): number => secondsToKill?.median ?? Number.POSITIVE_INFINITY;
  const quick = parties.filter((party) => secondsOf(party) < INSTANT_SECONDS);
  const [quickest] = quick.sort((a, b) => secondsOf(a) - secondsOf(b));
  if (!quickest) return [];
  const time = `It dies in ${formatNumber(secondsOf(quickest), "s")} against ${describeParty(quickest)}`;
  const others =
    quick.length > 1 ? `, and in under ${INSTANT_SECONDS} s against ${quick.length} of ${parties.length} parties` : "";
  return [{ message: `${time}${others}. Check its \`health\`, and how that grows with \`perPlayer\`.` }];
}

function findHarmlessness({ boss, fights, isComplete }: Evidence): Remark[] {
  const vulnerable = fights.filter(({ trial }) => !trial.invulnerable);
  if (!isComplete || vulnerable.length === 0) return [];
  const hurting = vulnerable.flatMap(({ coverage }) => [...coverage.hurtingPhases]);
  if (!hurting.every((id) => boss.phases.some((phase) => phase.id === id && isEnrage(boss, phase)))) return [];

  const isLethal = hurting.length > 0 || vulnerable.some(({ outcome }) => outcome === "defeat");
  const what = `It never landed a hit in ${counted(vulnerable.length, "fight")}`;
  const advice = vulnerable.some(({ trial }) => trial.skill === "novice")
    ? "Check that its attacks are cast, reach the ships and do damage."
    : "These bots may have dodged everything: try --skills novice.";
  return [{ message: `${what}${isLethal ? ", apart from its enrage or wipe" : ""}. ${advice}` }];
}

function findUnreachedPhases({ boss, fights, isComplete }: Evidence): Remark[] {
  if (!isComplete) return [];
  // The opening phase may be over within its first tick.
  const reached = new Set([boss.phases[0]?.id, ...fights.flatMap(({ coverage }) => [...coverage.phases])]);
  const explain = (phase: Phase): string => {
    if (isEnrage(boss, phase)) return "It is an enrage, and every fight was over sooner.";
    const isDrawn = exitsTo(boss, phase).some(({ next }) => next.some((id) => reached.has(id)));
    return isDrawn ? "It is picked at random: try more --seeds." : "Check the exits that lead to it.";
  };
  return boss.phases
    .filter((phase) => !reached.has(phase.id) && !(isEnrage(boss, phase) && wipes(phase)))
    .map((phase) => ({
      subject: phase.id,
      message: `No fight reached the phase "${phase.id}", so it was not checked. ${explain(phase)}`,
    }));
}

function findUndeclaredNeeds({ fights }: Evidence): Remark[] {
  const signs = new Set(fights.flatMap(({ coverage }) => [...coverage.undeclared]));
  const advice = "Give the mechanic that makes it `needsProtocol2: true`.";
  return Array.from(signs, (sign) => ({
    message: `A fight had ${sign}, which protocol 1 clients cannot show, and they would be let in. ${advice}`,
  }));
}

/** A last phase that only running out of time leads to. */
function isEnrage(boss: Boss, phase: Phase): boolean {
  const isTimeUp = (exit: PhaseExit): boolean =>
    exit.when.kind === "after" &&
    (wipes(phase) || boss.interrupts.includes(exit) || Number(exit.when.ticks) >= MIN_ENRAGE_TICKS);
  const exits = exitsTo(boss, phase);
  return phase !== boss.phases[0] && phase.until.length === 0 && exits.length > 0 && exits.every(isTimeUp);
}

function wipes({ timeline }: Phase): boolean {
  return timeline.list.some(({ mechanic }) => mechanic.id === "wipe");
}

function exitsTo({ phases, interrupts }: Boss, { id }: Phase): PhaseExit[] {
  return [...interrupts, ...phases.flatMap(({ until }) => until)].filter(({ next }) => next.includes(id));
}
