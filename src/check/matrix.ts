import type { BotSkill } from "../schema/index.ts";
import type { Boss } from "../sim/definitions/encounter.ts";
import { distinctParties, type FightSetup, type Party } from "./fight.ts";

export const DEFAULT_MATRIX = {
  seeds: 3,
  players: [1, 4],
  skills: ["novice", "competent"],
  latencies: [0, 150],
} as const;

/** Which fights to play. A list that is left out is the default one. */
export interface Matrix {
  /** A count, or one seed by name. A named seed is a single case: no budgets, and no invulnerable fight beside it. */
  seeds: number | string;
  players?: readonly number[] | undefined;
  skills?: readonly BotSkill[] | undefined;
  latencies?: readonly number[] | undefined;
  invulnerable?: boolean | undefined;
}

/** One boss's fights. Those that show whether it can end at all come first. */
export function fightsFor(boss: Boss, matrix: Matrix): FightSetup[] {
  const { seeds: wanted, invulnerable = false } = matrix;
  const seeds = typeof wanted === "string" ? [wanted] : Array.from({ length: wanted }, (_, at) => `seed-${at + 1}`);
  const parties = partiesFor(boss, matrix);
  const fights = parties.flatMap((party) => seeds.map((seed) => ({ boss: boss.id, ...party, seed, invulnerable })));
  if (!judgesBudgets(matrix)) return fights;
  const sizes = [...new Set(parties.map(({ players }) => players))];
  const invulnerableExperts = {
    boss: boss.id,
    skill: "expert",
    latencyMs: 0,
    seed: "seed-1",
    invulnerable: true,
  } as const;
  return [...sizes.map((players) => ({ ...invulnerableExperts, players })), ...fights];
}

export function judgesBudgets({ seeds, invulnerable }: Matrix): boolean {
  return typeof seeds === "number" && !invulnerable;
}

/** Every combination, and the parties that the budgets name, unless a list that was given rules them out. */
function partiesFor({ minPlayers, budgets = [] }: Boss, matrix: Matrix): Party[] {
  const sizes = (matrix.players ?? DEFAULT_MATRIX.players).map((players) => Math.max(players, minPlayers));
  const { skills = DEFAULT_MATRIX.skills, latencies = DEFAULT_MATRIX.latencies } = matrix;
  const combined = sizes.flatMap((players) =>
    skills.flatMap((skill) => latencies.map((latencyMs): Party => ({ players, skill, latencyMs }))),
  );
  const budgeted = (judgesBudgets(matrix) ? budgets : [])
    .filter(({ players }) => !matrix.players || sizes.includes(players))
    .filter(
      ({ skill, latencyMs }) =>
        matrix.skills?.includes(skill) !== false && matrix.latencies?.includes(latencyMs) !== false,
    );
  return distinctParties([...combined, ...budgeted]);
}
