import type { Bounds, Button, Circle, Mover, Point, ZoneArea } from "../motion/index.ts";
import type {
  ADVICE_KINDS,
  ArenaPhase,
  OBSTACLE_KINDS,
  RARITY_NAMES,
  RoomPhase,
  SIDES,
  ZONE_ADVICE,
} from "../schema/index.ts";
import type { AbilityKind, PreviewKind } from "./abilities.ts";
import type {
  BossKind,
  BulletKind,
  Kind,
  Kinds,
  MechanicKind,
  ModeKind,
  ShipKind,
  StatusKind,
  WeaponKind,
} from "./catalogue.ts";
import type { MapKind } from "./map-kinds.ts";

// What came after release 1 is optional, so that code which builds a view of its own still compiles. Unset means none.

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
  /** Bodies on the party's side that are not ships. */
  allies?: EnemyView[];
  /** Bodies on neither side. */
  neutrals?: EnemyView[];
  meters?: MeterView[];
  /** For every seat. */
  advice?: AdviceView[];
  pings?: PingView[];
  /** It stays through the pause after its level. */
  map?: MapView | undefined;
}

/** The map that the party is in. `wallsIn` gives its walls, to test against. */
export interface MapView {
  kind: MapKind;
  /** One for each of its kind's. */
  doors: DoorView[];
}

/** A door, which is a wall while it is not open. */
export interface DoorView {
  name: string;
  open: boolean;
  /** Set while it is about to open or close. */
  ticksToChange: number | undefined;
}

/** Where the party is in its run. `number` counts from 1. */
export interface LevelView {
  number: number;
  kind: string;
  cleared: boolean;
  /** Of a timed level, or of the pause after a cleared one. */
  ticksLeft: number | undefined;
  /** Since it began. */
  ticksPlayed?: number;
  /** How many levels the run has. A replay from release 1 does not say. */
  count?: number | undefined;
  /** The run that it is a level of. */
  mode?: ModeKind | undefined;
  /** The pack's own words for it, if it has any. */
  name?: string | undefined;
  goal?: string | undefined;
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
  /** Set on a pillar that is the footprint of this solid body. Draw the body instead. */
  body?: number | undefined;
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
  /** Set while it is turned: on another side than the party's. */
  side?: Exclude<(typeof SIDES)[number], "party"> | undefined;
  /** The server moves it, and its player does not. */
  steered?: boolean | undefined;
  /** The id of the body that carries it. */
  attachedTo?: number | undefined;
  /** Attacks pass through it. */
  untargetable?: boolean | undefined;
  /** What its statuses take from it, as bits of `DISABLES`. */
  disables?: number | undefined;
  /** Each of its `abilities` in full and then, if its weapon is an ability, that. */
  slots?: SlotView[];
  /** It is in a lunge, or is being moved by a script. */
  driven?: boolean | undefined;
  /** The upgrades that its player can choose among, until the level's time is up. */
  offer?: StatusKind[];
  /** It is down and a team-mate is near enough, so `reviveProgress` is rising. Otherwise that drains. */
  beingRevived?: boolean;
}

/** One button of a ship's kit. */
export interface SlotView {
  button: Button;
  /** What it is casting or would cast next, which in a combo is not always the same. */
  kind: MechanicKind;
  ability: AbilityKind;
  preview: (PreviewKind & { reach: number }) | undefined;
  /** Until its cooldown lets it be cast. */
  ticksLeft: number;
  cooldownTicks: number;
  charges: number;
  maxCharges: number;
  /** Until it has one more, or 0 if it has them all. */
  ticksToCharge: number;
  /** Set while the next of a combo can be cast. */
  comboTicksLeft: number | undefined;
  /** The ship's shown meters cover its costs. */
  affordable: boolean;
  /** A status, its condition or a meter that is not shown keeps it from being cast. */
  blocked: boolean;
  /** A press now would cast it, given someone to aim at. */
  ready: boolean;
  /** Its button must come up before it does anything but repeat. */
  pressUsed: boolean;
  cast: CastView | undefined;
}

/** A ship's cast that is under way. */
export interface CastView {
  /** From 0 to 1 over the telegraph or the charge, and 1 once it has landed. */
  progress: number;
  /** It lands when its button comes up. */
  charging: boolean;
  /** Unset if only its player can end it. */
  ticksLeft: number | undefined;
  angle: number;
  /** The point or the ally's place that it is aimed at. */
  goal: Point | undefined;
}

/** A player's mark on a spot or a body. */
export interface PingView extends Point {
  id: string;
  seat: number;
  /** `look`, `attack`, `danger` or `help`. */
  kind: string;
  /** The id of the body that it moves with, or 0. */
  on: number;
  /** From 0 to 1 over its life. */
  progress: number;
}

/** An add, an elite or one of a boss's bodies. Allies and neutrals have the same form. */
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
  /** Attacks pass through it. */
  untargetable?: boolean | undefined;
  /** A ship whose centre is this near its edge can use it. */
  useRange?: number | undefined;
  /** The id of the body that it follows. */
  attachedTo?: number | undefined;
  /** The id of the first body of its health pool, which alone is told of as hit. */
  sharesHealthWith?: number | undefined;
  /** It blocks ships, bullets and sight, and is among the obstacles too. */
  solid?: boolean | undefined;
  /** The seat of the ship that brought it. */
  owner?: number | undefined;
  /** For a boss's body: which of the boss's `bars` it counts towards. */
  bar?: number | undefined;
  /** Also set while a hold or a floor stops its health, when it is not `immune`. */
  immunity?: ImmunityView | undefined;
}

/** Why damage does nothing to a body. */
export interface ImmunityView {
  source: "affix" | "status" | "trait" | "phase";
  /** The affix or the status, the body's own kind for a trait, or its boss for a phase. */
  kind: MechanicKind;
  /** That of its `kind`, or of the phase. */
  name: string;
  /** Set if a clock ends it. Something else may end it sooner. */
  ticksLeft: number | undefined;
}

/** One bullet, in flight or about to be. */
export interface BulletView extends Circle, Mover {
  /** With `index`, the same for a bullet's whole flight. An own shot that the server has not confirmed has "". */
  volley: string;
  index: number;
  kind: BulletKind;
  /** The ship that fired it, `ALLY_SEAT` for an ally, or 0 for one that can hurt ships. */
  seat: number;
  /** Above 0, it is waiting at its origin and cannot hit yet. */
  ticksToLaunch: number;
  /** From now, not from its launch. */
  ticksLeft: number;
}

/** The warning that every beam and zone gives. */
export interface Telegraph {
  mechanic: MechanicKind;
  /** The ship whose attack it is, `ALLY_SEAT` for an ally, or 0 for one that can hurt ships. */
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
  /** Up to the first wall of a map. */
  length: number;
  /** Set in a map: its length where no wall is in the way. */
  fullLength?: number | undefined;
  width: number;
}

/** An area that is about to land, or lingers, as it is at the scene's tick. `zoneCovers` tells who is in it. */
export interface ZoneView extends Point, ZoneArea, Telegraph {
  /** An own zone that the server has not confirmed has "". */
  id: string;
  /** Set on an own zone that is predicted, and the same before and after it is confirmed. */
  key?: string | undefined;
  /** The id of the ship or enemy that it moves with, or 0. */
  follow: number;
  advice: (typeof ZONE_ADVICE)[number];
  needs: number;
  split: boolean;
  /** The far end of a tether, which is a line from `follow`. It does not hit the bodies at its ends. */
  to?: (Point & { id: number }) | undefined;
  /** How it grows, travels and turns once it is live, each a second. `zoneAhead` applies them. */
  rates?: { growth: number; vx: number; vy: number; turn: number } | undefined;
  /** It hits a body that it touches, and not only one whose centre it holds. */
  byEdge?: boolean | undefined;
  /** It misses a body that is behind an obstacle or a wall, seen from (x, y). */
  needsSight?: boolean | undefined;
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

/** A number that a script shows, such as poise or a charge. */
export interface MeterView {
  id: string;
  kind: Kind;
  /** The id of the body that it is on, or 0 for the fight's. */
  on: number;
  min: number;
  max: number;
  /** At the scene's tick. */
  value: number;
  perSecond: number;
}

/** What some ships should do now, about a body or a spot. */
export interface AdviceView extends Point {
  id: string;
  kind: (typeof ADVICE_KINDS)[number];
  /** Whom it is for. */
  seats: number[];
  /** The id of the body that it is about and moves with, or 0. */
  on: number;
  /** From the centre: how near to `go`, or how far off to stay to `avoid`. */
  radius: number;
  /** The pack's own text. May be empty. */
  text: string;
  ticksLeft: number;
}
