import { formatProblem } from "../../content/problem.ts";
import { counted, formatNumber } from "../../report/index.ts";
import type { ContentWarning } from "../../sim/definitions/content.ts";
import type { PartySummary } from "../report/summary.ts";
import { describeParty } from "../report/tables.ts";
import type { BossResults, WarningDetail } from "./boss-results.ts";
import { findUnreachedPhases, isEnrage } from "./phases.ts";
import { findUnfiredTriggers } from "./triggers.ts";

const INSTANT_SECONDS = 5;

const FINDERS = {
  instant: findInstantKill,
  harmless: findHarmlessness,
  unreached: findUnreachedPhases,
  unfired: findUnfiredTriggers,
  undeclared: findUndeclaredNeeds,
} satisfies Record<string, (results: BossResults) => WarningDetail[]>;

type BossWarningKind = keyof typeof FINDERS;

/** Probably a mistake, though it does not fail the check. */
export type Warning =
  ({ kind: "content" } & ContentWarning) | ({ kind: BossWarningKind; boss: string } & WarningDetail);

export function warningsAbout(results: BossResults): Warning[] {
  return (Object.keys(FINDERS) as BossWarningKind[]).flatMap((kind) =>
    FINDERS[kind](results).map((detail) => ({ kind, boss: results.boss.id, ...detail })),
  );
}

export function describeWarning(warning: Warning): string {
  return warning.kind === "content" ? formatProblem(warning) : `${warning.boss}, ${warning.kind}: ${warning.message}`;
}

function findInstantKill({ parties }: BossResults): WarningDetail[] {
  const secondsOf = ({ secondsToKill }: PartySummary): number => secondsToKill?.median ?? Number.POSITIVE_INFINITY;
  const quick = parties.filter((party) => secondsOf(party) < INSTANT_SECONDS);
  const [quickest] = quick.sort((a, b) => secondsOf(a) - secondsOf(b));
  if (!quickest) return [];
  const time = `It dies in ${formatNumber(secondsOf(quickest), "s")} against ${describeParty(quickest)}`;
  const others =
    quick.length > 1 ? `, and in under ${INSTANT_SECONDS} s against ${quick.length} of ${parties.length} parties` : "";
  return [{ message: `${time}${others}. Check its \`health\`, and how that grows with \`perPlayer\`.` }];
}

function findHarmlessness({ content, boss, fights, isComplete }: BossResults): WarningDetail[] {
  const vulnerable = fights.filter(({ setup }) => !setup.invulnerable);
  if (!isComplete || vulnerable.length === 0) return [];
  const hurting = vulnerable.flatMap(({ coverage }) => [...coverage.hurtingPhases]);
  if (!hurting.every((id) => boss.phases.some((phase) => phase.id === id && isEnrage(content, boss, phase)))) return [];

  const isLethal = hurting.length > 0 || vulnerable.some(({ outcome }) => outcome === "defeat");
  const what = `It never landed a hit in ${counted(vulnerable.length, "fight")}`;
  const advice = vulnerable.some(({ setup }) => setup.skill === "novice")
    ? "Check that its attacks are cast, reach the ships and do damage."
    : "These bots may have dodged everything: try --skills novice.";
  return [{ message: `${what}${isLethal ? ", apart from its enrage or wipe" : ""}. ${advice}` }];
}

function findUndeclaredNeeds({ fights }: BossResults): WarningDetail[] {
  const features = new Set(fights.flatMap(({ coverage }) => [...coverage.undeclared]));
  const advice = "Give the mechanic that makes it `needsProtocol2: true`.";
  return Array.from(features, (feature) => ({
    message: `A fight had ${feature}, which protocol 1 clients cannot show, and they would be let in. ${advice}`,
  }));
}
