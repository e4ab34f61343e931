import type { Boss } from "../../sim/definitions/encounter.ts";
import { quantile, type Rate, type Spread, spreadOf, sumOf, wilson } from "../../statistics.ts";
import {
  type Death,
  distinctParties,
  type FightResult,
  type FightSetup,
  type FightStats,
  isSameParty,
  type Party,
} from "../fight.ts";

/** A fight that was played to its end. */
export type FinishedFight = FightStats & { setup: FightSetup };

export interface PartySummary extends Party {
  fights: number;
  wins: number;
  winRate: Rate;
  /** Of the wins. */
  secondsToKill: Spread | undefined;
  deathsPerFight: number;
  peak: FightStats["peak"];
  /** The median over the fights, of each fight's own figure. */
  tickMicroseconds: FightStats["tickMicroseconds"];
  /** To one client, on average over the fight that sent most. */
  bytesPerSecond: number;
}

export interface BossSummary {
  id: string;
  name: string;
  parties: PartySummary[];
  /** The most damaging first. */
  mechanics: { cause: string; damagePerFight: number; damageShare: number; deaths: number }[];
  arena: FightStats["arena"];
  deaths: Death[];
  /** For each party's fight of median length, the boss's health in percent, second by second. */
  health: (Party & { percent: number[] })[];
}

export function finishedFights(results: readonly FightResult[]): FinishedFight[] {
  return results.flatMap(({ setup, stats }) => (stats ? { ...stats, setup } : []));
}

export function summariseBoss({ id, name }: Boss, fights: readonly FinishedFight[]): BossSummary {
  const groups = distinctParties(fights.map(({ setup }) => setup)).map((party) => ({
    party,
    own: fights.filter(({ setup }) => isSameParty(setup, party)),
  }));
  return {
    id,
    name,
    parties: groups.map(({ party, own }) => summariseParty(party, own)),
    mechanics: summariseMechanics(fights),
    arena: fights[0]?.arena,
    deaths: fights.flatMap(({ deaths }) => deaths),
    health: groups.map(({ party, own }) => {
      const typical = own.toSorted((a, b) => a.seconds - b.seconds)[own.length >> 1];
      return { ...party, percent: typical?.bossHealth.map((share) => Math.round(1000 * share) / 10) ?? [] };
    }),
  };
}

export function summariseParty(party: Party, fights: readonly FinishedFight[]): PartySummary {
  const times = fights.filter(({ outcome }) => outcome === "victory").map(({ seconds }) => seconds);
  const most = (figure: (fight: FinishedFight) => number): number => Math.max(...fights.map(figure));
  const typical = (figure: (fight: FinishedFight) => number): number => quantile(fights.map(figure), 0.5);
  return {
    ...party,
    fights: fights.length,
    wins: times.length,
    winRate: wilson(times.length, fights.length),
    secondsToKill: times.length > 0 ? spreadOf(times) : undefined,
    deathsPerFight: sumOf(fights, ({ deaths }) => deaths.length) / fights.length,
    peak: {
      enemies: most(({ peak }) => peak.enemies),
      bullets: most(({ peak }) => peak.bullets),
      markings: most(({ peak }) => peak.markings),
    },
    tickMicroseconds: {
      median: typical(({ tickMicroseconds }) => tickMicroseconds.median),
      p99: typical(({ tickMicroseconds }) => tickMicroseconds.p99),
    },
    bytesPerSecond: most(({ bytesPerSecond }) => bytesPerSecond),
  };
}

function summariseMechanics(fights: readonly FinishedFight[]): BossSummary["mechanics"] {
  const deaths = fights.flatMap((fight) => fight.deaths.map(({ cause }) => cause));
  const causes = new Set([...fights.flatMap(({ damageByCause }) => [...damageByCause.keys()]), ...deaths]);
  const damageOf = (cause: string): number => sumOf(fights, ({ damageByCause }) => damageByCause.get(cause) ?? 0);
  const allDamage = sumOf(causes, damageOf) || 1;
  return Array.from(causes, (cause) => ({
    cause,
    damagePerFight: damageOf(cause) / fights.length,
    damageShare: damageOf(cause) / allDamage,
    deaths: deaths.filter((other) => other === cause).length,
  })).sort((a, b) => b.damageShare - a.damageShare);
}
