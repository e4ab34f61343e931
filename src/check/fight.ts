import type { ContentOptions } from "../content/load.ts";
import type { Bounds, Point } from "../motion/index.ts";
import type { BotSeat } from "../run/bot-run.ts";
import type { Trace } from "../run/trace/whole-trace.ts";
import type { BotSkill } from "../schema/index.ts";
import type { Origin } from "../sim/definitions/script.ts";

// What passes between a check and its workers. All of it is plain data.

/** What every fight of a check has in common. */
export interface CheckSettings {
  packs: Pick<ContentOptions, "folders" | "builtIn">;
  /** Seats take these in turn. */
  loadouts: readonly Omit<BotSeat, "skill">[];
  /** The round trip at which telegraphs are judged. */
  pingMs: number;
  /** Of game time. */
  limitSeconds: number;
  /** Of real time, for one batch of ticks. */
  hangSeconds: number;
}

export interface Party {
  players: number;
  skill: BotSkill;
  latencyMs: number;
}

/** What a trace shows: what scripts did, or every event too. */
export type TraceDetail = "scripts" | "events";

/** What decides how one fight goes. The JSON report calls it a `trial`. */
export interface FightSetup extends Party {
  boss: string;
  seed: string;
  invulnerable: boolean;
}

export interface FightJob {
  setup: FightSetup;
  /** Where to record it. */
  replayFile?: string | undefined;
  traced?: TraceDetail | undefined;
  /** In place of `hangSeconds`, on a machine that is too busy for that. */
  timeoutSeconds?: number | undefined;
}

/** Plays one fight at a time, in this process or in another. */
export interface FightRunner {
  play(job: FightJob): Promise<FightResult>;
}

export type FailureKind =
  "endless" | "invariant" | "leftover" | "throws" | "hangs" | "nondeterministic" | "telegraph" | "budget" | "cut";

/** Something that was wrong in one fight. */
export interface Finding {
  kind: FailureKind;
  message: string;
  tick?: number;
  /** Of a cut. */
  origin?: Origin;
  /** Findings of one boss, kind and subject are one failure, and the most severe stands for them all. */
  subject?: string;
  severity?: number;
}

export interface Death extends Point {
  cause: string;
}

/** The parts of its boss that a fight got to. */
export interface Coverage {
  phases: Set<string>;
  /** Those in which a ship took damage. A boss without phases has `undefined`. */
  hurtingPhases: Set<string | undefined>;
  /** What it showed that needs protocol 2, though its content says that nothing does. */
  undeclared: Set<string>;
  /** The enemies, abilities and statuses that appeared, as `enemy golem.fist`. */
  used: Set<string>;
  /** Triggers, by `placeKey`: those that fired, and why each was refused until it did. */
  fired: Set<string>;
  refusals: Map<string, Set<string>>;
}

export interface FightStats {
  outcome: "victory" | "defeat" | "undecided";
  /** From the arena going up. */
  seconds: number;
  damageByCause: Map<string, number>;
  /** From the arena's centre. */
  deaths: Death[];
  /** In a map, the box round the boss's room, with its `walls` as x1, y1, x2, y2 from its centre. */
  arena: (Pick<Bounds, "shape" | "halfWidth" | "halfHeight"> & { walls?: number[][] }) | undefined;
  /** The share of its health that the boss has, second by second. */
  bossHealth: number[];
  peak: { enemies: number; bullets: number; markings: number };
  tickMicroseconds: { median: number; p99: number };
  bytesPerSecond: number;
  coverage: Coverage;
}

/** What tells a fight that hung from one that was starved of CPU. */
export interface Timeout {
  /** What the batch of ticks had used when it was broken off. */
  cpuSeconds: number;
  /** How much of a core its process could get just after. */
  cpuShare: number;
}

export interface FightResult {
  setup: FightSetup;
  findings: Finding[];
  /** Left out when a fault cut the fight short. */
  stats?: FightStats | undefined;
  trace?: Trace | undefined;
  /** If it was broken off for taking too long. */
  timeout?: Timeout | undefined;
  playedSeconds: number;
  cpuSeconds: number;
}

/** For a fight that took its process down with it. */
export function crashedResult(setup: FightSetup, message: string): FightResult {
  return { setup, findings: [{ kind: "throws", message }], playedSeconds: 0, cpuSeconds: 0 };
}

export function isSameParty(a: Party, b: Party): boolean {
  return a.players === b.players && a.skill === b.skill && a.latencyMs === b.latencyMs;
}

/** The party alone, out of a setup or a budget. */
export function partyOf({ players, skill, latencyMs }: Party): Party {
  return { players, skill, latencyMs };
}

/** Each party once, in the order in which they first come. */
export function distinctParties(all: readonly Party[]): Party[] {
  return all.filter((party, index) => all.findIndex((other) => isSameParty(party, other)) === index).map(partyOf);
}
