import { formatProblem } from "../../content/problem.ts";
import { formatNumber } from "../../report/index.ts";
import type { ContentWarning } from "../../sim/definitions/content.ts";
import type { PartySummary } from "../report/summary.ts";
import { counted, describeParty } from "../report/tables.ts";
import type { Evidence, Remark } from "./boss-results.ts";
import { findUnreachedPhases, isEnrage } from "./phases.ts";
import { findUnfiredTriggers } from "./triggers.ts";

const INSTANT_SECONDS = 5;

const FINDERS = {
  instant: findInstantKill,
  harmless: findHarmlessness,
  unreached: findUnreachedPhases,
  unfired: findUnfiredTriggers,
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

function findHarmlessness({ content, boss, fights, isComplete }: Evidence): Remark[] {
  const vulnerable = fights.filter(({ trial }) => !trial.invulnerable);
  if (!isComplete || vulnerable.length === 0) return [];
  const hurting = vulnerable.flatMap(({ coverage }) => [...coverage.hurtingPhases]);
  if (!hurting.every((id) => boss.phases.some((phase) => phase.id === id && isEnrage(content, boss, phase)))) return [];

  const isLethal = hurting.length > 0 || vulnerable.some(({ outcome }) => outcome === "defeat");
  const what = `It never landed a hit in ${counted(vulnerable.length, "fight")}`;
  const advice = vulnerable.some(({ trial }) => trial.skill === "novice")
    ? "Check that its attacks are cast, reach the ships and do damage."
    : "These bots may have dodged everything: try --skills novice.";
  return [{ message: `${what}${isLethal ? ", apart from its enrage or wipe" : ""}. ${advice}` }];
}

function findUndeclaredNeeds({ fights }: Evidence): Remark[] {
  const signs = new Set(fights.flatMap(({ coverage }) => [...coverage.undeclared]));
  const advice = "Give the mechanic that makes it `needsProtocol2: true`.";
  return Array.from(signs, (sign) => ({
    message: `A fight had ${sign}, which protocol 1 clients cannot show, and they would be let in. ${advice}`,
  }));
}
