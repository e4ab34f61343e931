import type { Bounds, ClosingBounds, Obstacle, Terrain } from "../motion/index.ts";
import type { BossArena, Footprint } from "./arena/boss-arena.ts";
import type { Wall } from "./arena/sealed-walls.ts";
import type { Beam } from "./attacks/beams.ts";
import type { Cue } from "./attacks/cues.ts";
import type { Volley } from "./attacks/volleys.ts";
import type { Zone } from "./attacks/zones.ts";
import type { Enemy, PlayerRecord, Ship, Source } from "./bodies.ts";
import type { Content, Level, Run } from "./definitions/content.ts";
import type { Encounter } from "./encounter/encounter.ts";
import type { Fight } from "./mechanics/fight.ts";
import type { Physics } from "./physics.ts";
import type { RandomStreams } from "./random.ts";

/** With the commands, these decide everything that happens in a run. */
export interface SimulationOptions {
  content: Content;
  seed: string;
  /** The id of a run in the content. */
  mode: string;
  /** Fought at the last boss level, in place of a random one. */
  boss?: string | undefined;
  /** A factor on every enemy's health and damage. */
  difficulty?: number | undefined;
  /** For tuning: a boss that has this phase opens with it. */
  startPhase?: string | undefined;
  /** For tuning: ships take no damage. */
  invulnerable?: boolean | undefined;
}

export interface Arena extends ClosingBounds {
  state: "closing" | "locked";
  readonly walls: readonly Wall[];
  readonly footprint: Footprint;
  readonly positions: BossArena;
}

export interface TerrainPiece extends Obstacle {
  readonly id: number;
  readonly kind: "rock" | "floater" | "pillar";
  /** `Infinity` for what cannot be shot down. */
  hp: number;
  readonly maxHp: number;
}

export interface LevelProgress {
  readonly level: Level;
  /** Counts from 1. */
  readonly number: number;
  readonly startTick: number;
  /** Set once the level is won: the tick at which the next one starts. */
  nextLevelTick: number | undefined;
}

/** How a run ended. It is `abandoned` when no ship is left in it. */
export type Outcome = "victory" | "defeat" | "abandoned";

/** All the state of one run. Plain data, apart from the physics. */
export interface World {
  readonly options: SimulationOptions;
  readonly content: Content;
  readonly run: Run;
  readonly random: RandomStreams;
  readonly physics: Physics;
  /** Gives a mechanic its context. It lives here because contexts spawn enemies and enemies need contexts. */
  fightFor(source: Source): Fight;

  tick: number;
  nextId: number;
  outcome: Outcome | undefined;
  /** When the outcome was decided. */
  endTick: number | undefined;
  progress: LevelProgress | undefined;
  encounter: Encounter | undefined;
  /** The most ships that have been present at once in this level, so that leaving never weakens anything. */
  partySize: number;
  readonly bossesKilled: string[];
  readonly players: Map<string, PlayerRecord>;

  arena: Arena | undefined;
  /** The arena's current footprint, or the edge of the world. */
  bounds: Bounds;
  terrain: Terrain<TerrainPiece>;

  /** In seat order, absent ones too. */
  readonly ships: Ship[];
  /** This and the lists below are in order of id. The dead stay in here until the end of the tick. */
  enemies: Enemy[];
  volleys: Volley[];
  beams: Beam[];
  zones: Zone[];
  cues: Cue[];
  liveBullets: number;
  /** What the limits turned away. */
  readonly skipped: { enemies: number; bullets: number; markings: number };
}
