import type { Assets } from "../../assets/index.ts";
import type { GameMap } from "../../map/index.ts";
import type { BoundsShape, Point } from "../../motion/index.ts";
import type { AffixUse, Described, Hit, Scaled } from "./combat.ts";
import type { Condition, Effects, Figure, Origin, Scripted, Trigger } from "./script.ts";

/** Where in an arena things go. Fractions are of the arena's radius; offsets are units from its centre. */
export type Placement =
  | { kind: "random" }
  | { kind: "edge"; isDefault?: boolean }
  | { kind: "ring" | "cardinal" | "opposite"; fraction: number }
  /** The default one of a boss's body gives way to a map's point `boss`. */
  | { kind: "offset"; offset: Point; isDefault?: boolean }
  /** Points, a path or a region of the map. */
  | { kind: "place"; name: string }
  | { kind: "axis"; angle: number; from: Point }
  /** What an expression gave. Each of them gets the whole count. */
  | { kind: "points"; points: readonly Point[] };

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

export type ExitCause =
  /** With `hold`, damage stops at the share until the exit is taken. */
  | { kind: "health"; fraction: number; body: string | undefined; hold: boolean }
  | { kind: "after"; ticks: Figure }
  | { kind: "death"; body: string }
  | { kind: "addsCleared" }
  | { kind: "timelineDone" }
  | { kind: "signal"; signal: string }
  | { kind: "always" };

/** In place of a phase's id, unless the boss has a phase by this name. */
export const PREVIOUS_PHASE = "previous";

export interface PhaseExit {
  when: ExitCause;
  if: Condition | undefined;
  /** One of these, at random. */
  next: readonly string[];
  origin: Origin;
}

export interface Phase {
  id: string;
  name: string;
  timeline: Effects;
  loop: boolean;
  abilities: readonly { ability: string; body: string | undefined }[];
  until: readonly PhaseExit[];
  /** Nothing leads out of it: no interrupt, and no `goto`. */
  final: boolean;
  assets?: Assets | undefined;
  triggers: readonly Trigger[];
}

export interface BossBodyPlan {
  id: string;
  /** The id of the enemy kind that holds this body's stats. */
  enemy: string;
  at: Placement;
  /** Bodies that name the same bar share it. */
  bar: string;
}

export interface MapPlan {
  map: GameMap;
  /** The place where the party starts. Without one it stays where it is or, if it is new to the map, starts at `start`. */
  start?: string | undefined;
  /** Those that seal for a boss. By default, those round its room. */
  doors?: readonly string[] | undefined;
}

export type ArenaPlan =
  | { kind: "sealed" }
  | ({ kind: "map" } & MapPlan)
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

export interface Boss extends Described, Scripted {
  minPlayers: number;
  arena: ArenaPlan;
  fixtures: readonly Fixture[];
  bodies: readonly BossBodyPlan[];
  /** The fight opens with the first. */
  phases: readonly Phase[];
  /** Exits that apply in every phase, once each. Their time counts from the start of the fight. */
  interrupts: readonly PhaseExit[];
  waves: readonly Wave[];
  /** In place of "all of its bodies are dead". */
  win?: Condition | undefined;
  lose?: Condition | undefined;
  budgets?: readonly Budget[];
}
