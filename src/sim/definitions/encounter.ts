import type { BoundsShape, Point } from "../../motion/index.ts";
import type { AffixUse, Described, Hit, Scaled } from "./combat.ts";

/** Where in an arena things go. Fractions are of the arena's radius; offsets are units from its centre. */
export type Placement =
  | { kind: "random" }
  | { kind: "edge" }
  | { kind: "ring" | "cardinal" | "opposite"; fraction: number }
  | { kind: "offset"; offset: Point }
  | { kind: "axis"; angle: number; from: Point };

export interface Spawn {
  /** Each enemy is drawn from these type ids. */
  enemy: readonly string[];
  count: Scaled;
  at: Placement;
  /** Whether each one rolls elite affixes by its rarity. Its followers never do. */
  elite: boolean;
  affixes: readonly AffixUse[];
  followers?: { enemy: string; count: Scaled } | undefined;
}

export type WaveTrigger =
  | { kind: "time"; fromTick: number; everyTicks: number | undefined; untilTick: number }
  | { kind: "phase"; phase: string };

export interface Wave {
  trigger: WaveTrigger;
  spawn: Spawn;
}

/** A `body` that is left out means the first living one. */
export type Action =
  | { kind: "cast"; ability: string; body: string | undefined; wait: boolean }
  | { kind: "wait"; ticks: number }
  | { kind: "move"; to: Placement; ticks: number; body: string | undefined }
  | { kind: "spawn"; spawn: Spawn }
  | { kind: "addAffix"; affix: AffixUse; body: string | undefined }
  | { kind: "dropAffix"; affix: string; body: string | undefined }
  | { kind: "status"; status: string; stacks: number; body: string | undefined }
  | { kind: "revive"; body: string; health: number }
  | { kind: "announce"; text: string }
  | { kind: "win" }
  | { kind: "wipe" };

export type Condition =
  | { kind: "health"; fraction: number; body: string | undefined }
  | { kind: "after"; ticks: number }
  | { kind: "death"; body: string }
  | { kind: "addsCleared" }
  | { kind: "timelineDone" };

export interface PhaseExit {
  when: Condition;
  /** One of these, at random. */
  next: readonly string[];
}

export interface Phase {
  id: string;
  name: string;
  timeline: readonly Action[];
  loop: boolean;
  abilities: readonly { ability: string; body: string | undefined }[];
  until: readonly PhaseExit[];
}

export interface BossBodyPlan {
  id: string;
  /** The id of the enemy kind that holds this body's stats. */
  enemy: string;
  at: Placement;
  /** Bodies that name the same bar share it. */
  bar: string;
}

export type ArenaPlan =
  | { kind: "sealed" }
  | {
      kind: "shrinking";
      shape: BoundsShape;
      halfWidth: number;
      halfHeight: number;
      startScale: number;
      closingTicks: number;
    };

export type Fixture = { count: number; at: Placement; radius: number } & (
  | { kind: "pillar"; health: number | undefined }
  | { kind: "pad"; hit: Hit; pulseTicks: number }
);

export interface Range {
  min?: number | undefined;
  max?: number | undefined;
}

/** What `bossroom check` holds a boss to, with one party of bots. The simulation never reads it. */
export interface Budget {
  players: number;
  skill: "novice" | "competent" | "expert";
  latencyMs: number;
  winRate?: Range | undefined;
  durationSeconds?: Range | undefined;
  bytesPerSecond?: number | undefined;
}

export interface Boss extends Described {
  minPlayers: number;
  arena: ArenaPlan;
  fixtures: readonly Fixture[];
  bodies: readonly BossBodyPlan[];
  /** The fight opens with the first. */
  phases: readonly Phase[];
  /** Exits that apply in every phase, once each. Their time counts from the start of the fight. */
  interrupts: readonly PhaseExit[];
  waves: readonly Wave[];
  budgets?: readonly Budget[];
}
