import type { Bounds, ClosingBounds, Obstacle, Terrain } from "../motion/index.ts";
import type { BossArena, Footprint } from "./arena/boss-arena.ts";
import type { Wall } from "./arena/sealed-walls.ts";
import type { Beam } from "./attacks/beams.ts";
import type { Cue } from "./attacks/cues.ts";
import type { Volley } from "./attacks/volleys.ts";
import type { Zone } from "./attacks/zones.ts";
import type { Actor, Cast, Enemy, PlayerRecord, Ship, Source } from "./bodies.ts";
import type { Content, Level, Run } from "./definitions/content.ts";
import type { Origin } from "./definitions/script.ts";
import type { Encounter } from "./encounter/encounter.ts";
import type { LevelStart } from "./level-start.ts";
import type { ActiveMap } from "./maps/active-map.ts";
import type { Fight, Side } from "./mechanics/fight.ts";
import type { Ping } from "./messages.ts";
import type { Drag } from "./moving/push.ts";
import type { Physics } from "./physics.ts";
import type { RandomStreams } from "./random.ts";
import type { Advice } from "./script/advice.ts";
import type { Meter } from "./script/meters.ts";
import type { Scope } from "./script/scope.ts";
import type { ScriptState } from "./script/state.ts";
import type { UpgradeOffers } from "./ships/upgrades.ts";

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
  /** With 1, a boss that needs protocol 2 is drawn only for a level that has no other. */
  protocol?: number | undefined;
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
  /** Set on a pillar that is the footprint of a solid body. */
  readonly body?: Enemy;
}

export interface LevelProgress {
  readonly level: Level;
  /** Counts from 1. */
  readonly number: number;
  readonly startTick: number;
  /** Set once the level is won: the tick at which the next one starts. */
  nextLevelTick: number | undefined;
  /** Set by the `win` effect. */
  isConceded: boolean;
  offers?: UpgradeOffers;
}

/** How a run ended. It is `abandoned` when no ship is left in it. */
export type Outcome = "victory" | "defeat" | "abandoned";

/** One boss that a run has met. */
export interface BossRecord {
  readonly boss: string;
  readonly startTick: number;
  end?: { tick: number; outcome: Outcome };
}

/**
 * All the state of one run, which the simulation's functions read and change in place. It is a graph of live objects and
 * cannot be serialised or cloned: bodies point at each other, and it holds Rapier's world, the content's compiled
 * functions and whatever hooks keep. To save a run, keep its `LevelStart` and its commands. @opaque
 */
export interface World {
  readonly options: SimulationOptions;
  readonly content: Content;
  readonly run: Run;
  random: RandomStreams;
  physics: Physics;
  /** Gives a mechanic its context. It lives here because contexts spawn enemies and enemies need contexts. */
  fightFor(source: Source, scope?: Scope, origin?: Origin): Fight;
  readonly script: ScriptState;

  tick: number;
  nextId: number;
  outcome: Outcome | undefined;
  /** When the outcome was decided. */
  endTick: number | undefined;
  progress: LevelProgress | undefined;
  encounter: Encounter | undefined;
  /** What the level that is in play started from. The first has nothing. */
  levelStart: LevelStart | undefined;
  /** What health is scaled for: the most ships that have been present at once in this level, mere visitors apart. */
  partySize: number;
  /** The part of it that no leaving can take back. */
  settledSize: number;
  bosses: BossRecord[];
  awards: Map<string, number>;
  players: Map<string, PlayerRecord>;

  arena: Arena | undefined;
  /** It stays through the pause after its level, and for the next if that has the same. */
  map: ActiveMap | undefined;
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
  advice: Advice[];
  pings: Ping[];
  /** Those that are shown. */
  meters: Meter[];
  liveBullets: number;
  /** Those from a point, which belong to no body. */
  casts: readonly Cast[];
  attached: Actor[];
  drags: Drag[];
  /** Unset while every ship is the party's and all else is hostile. Otherwise each side's opponents, once asked for. */
  mixedSides: Partial<Record<Side, readonly Actor[]>> | undefined;
  /** What the limits turned away. */
  readonly skipped: { enemies: number; bullets: number; markings: number };
}

export function levelInPlay({ progress, outcome }: World): LevelProgress | undefined {
  return outcome || progress?.nextLevelTick !== undefined ? undefined : progress;
}

export function bossesKilled({ bosses }: World): string[] {
  return bosses.filter(({ end }) => end?.outcome === "victory").map(({ boss }) => boss);
}
