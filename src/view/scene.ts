import type { Bounds, Circle, Mover, Point, ZoneArea } from "../motion/index.ts";
import type { ArenaPhase, OBSTACLE_KINDS, RARITY_NAMES, RoomPhase, ZONE_ADVICE } from "../schema/index.ts";
import type { BossKind, BulletKind, Kind, Kinds, MechanicKind, ShipKind, StatusKind, WeaponKind } from "./catalogue.ts";

/** What is where at one moment. Plain data, made afresh for each call. */
export interface Scene {
  /** May lie between two ticks. */
  tick: number;
  phase: RoomPhase;
  kinds: Kinds;
  level: LevelView;
  arena: ArenaPhase;
  /** The arena as it is now, or the edge of the world. */
  bounds: Bounds;
  /** What a closing arena will shrink to. Otherwise the same as `bounds`. */
  finalBounds: Bounds;
  boss: BossView | undefined;
  obstacles: ObstacleView[];
  ships: ShipView[];
  enemies: EnemyView[];
  bullets: BulletView[];
  beams: BeamView[];
  zones: ZoneView[];
  cues: CueView[];
}

/** Where the party is in its run. `number` counts from 1. */
export interface LevelView {
  number: number;
  kind: string;
  cleared: boolean;
  /** Of a timed level, or of the pause after a cleared one. */
  ticksLeft: number | undefined;
}

/** What a boss bar needs. Its bodies are among the enemies. */
export interface BossView {
  kind: BossKind;
  phase: string;
  phaseName: string;
  bars: { name: string; hp: number; maxHp: number }[];
}

/** A rock, a drifting floater or a pillar. */
export interface ObstacleView extends Circle {
  id: number;
  kind: (typeof OBSTACLE_KINDS)[number];
  /** From 0 to 1. */
  health: number;
}

/** A status that is in force on a body. */
export interface StatusView {
  kind: StatusKind;
  stacks: number;
  ticksLeft: number;
}

/** A player's or a bot's ship. */
export interface ShipView extends Circle, Mover {
  /** Its seat, as a number. */
  id: number;
  kind: ShipKind;
  weapon: WeaponKind;
  aim: number;
  /** Its top speed now, statuses included. */
  speed: number;
  hull: number;
  maxHull: number;
  shield: number;
  maxShield: number;
  downed: boolean;
  /** From 0 to 1. */
  reviveProgress: number;
  dashing: boolean;
  invulnerable: boolean;
  /** 0 when it is ready. */
  dashTicksLeft: number;
  abilities: { kind: MechanicKind; ticksLeft: number }[];
  statuses: StatusView[];
}

/** An add, an elite or one of a boss's bodies. */
export interface EnemyView extends Circle, Mover {
  id: number;
  kind: Kind;
  rarity: (typeof RARITY_NAMES)[number];
  isBoss: boolean;
  facing: number;
  hp: number;
  maxHp: number;
  immune: boolean;
  affixes: MechanicKind[];
  /** `progress` runs from 0 to 1 over the telegraph, and stays at 1 while the cast sustains. */
  cast: { kind: MechanicKind; progress: number } | undefined;
  statuses: StatusView[];
}

/** One bullet, in flight or about to be. */
export interface BulletView extends Circle, Mover {
  /** With `index`, the same for a bullet's whole flight. An own shot that the server has not confirmed has "". */
  volley: string;
  index: number;
  kind: BulletKind;
  /** The ship that fired it, or 0 for a hostile one. */
  seat: number;
  /** Above 0, it is waiting at its origin and cannot hit yet. */
  ticksToLaunch: number;
  /** From now, not from its launch. */
  ticksLeft: number;
}

/** The warning that every beam and zone gives. */
export interface Telegraph {
  mechanic: MechanicKind;
  /** The ship whose attack it is, or 0 for a hostile one. */
  seat: number;
  /** From 0 to 1. At 1 it is live. */
  progress: number;
  ticksToLand: number;
  ticksLeft: number;
}

/** A ray from (x, y), warning or burning. */
export interface BeamView extends Point, Telegraph {
  id: string;
  angle: number;
  /** Radians a second, once it is live. */
  turn: number;
  length: number;
  width: number;
}

/** An area that is about to land, or lingers. `zoneContains` tells who is in it. */
export interface ZoneView extends Point, ZoneArea, Telegraph {
  id: string;
  /** The id of the ship or enemy that it moves with, or 0. */
  follow: number;
  advice: (typeof ZONE_ADVICE)[number];
  needs: number;
  split: boolean;
}

/** Something that a mechanic wants shown, such as an announcement or a shield link. */
export interface CueView extends Point {
  id: string;
  kind: Kind;
  mechanic: MechanicKind;
  /** The id of the body that it is on, or 0. */
  on: number;
  /** The far end of a link. */
  to: (Point & { id: number }) | undefined;
  text: string;
  /** From 0 to 1 over its life. */
  progress: number;
}
