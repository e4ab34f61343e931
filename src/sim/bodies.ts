import type { Controls, Mover, ShipMotion } from "../motion/index.ts";
import type { EnemyKind, Rarity, Weapon } from "./definitions/bodies.ts";
import type { Ability, StatusKind } from "./definitions/combat.ts";
import type { BossBodyPlan } from "./definitions/encounter.ts";
import type { Affix, CastContext, HookContext, SteerContext } from "./mechanics/define.ts";
import type { Body, Side } from "./mechanics/fight.ts";
import type { FittedShip } from "./ships/loadout.ts";

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** Who or what is behind an attack. */
export interface Source {
  /** Such as `affix:volatile` or `ability:warden.fan`. Damage and deaths are reported under it. */
  readonly cause: string;
  readonly side: Side;
  body: Actor | undefined;
  /** A factor on the damage. */
  readonly power: number;
}

export interface Status {
  readonly kind: StatusKind;
  source: Source;
  stacks: number;
  endTick: number;
  shieldLeft: number;
}

export interface AbilitySlot {
  readonly ability: Ability;
  readyTick: number;
}

export interface Cast {
  readonly ability: Ability;
  readonly source: Source;
  readonly context: CastContext;
  readonly startTick: number;
  readonly releaseTick: number;
  endTick: number;
}

export interface AffixInstance {
  readonly affix: Affix;
  readonly source: Source;
  readonly context: Writable<HookContext>;
}

interface ActorBase extends Writable<Body>, Mover {
  /** Where it was a tick ago, so that bullets are swept against its path. */
  fromX: number;
  fromY: number;
  statuses: Status[];
  casts: Cast[];
  abilities: AbilitySlot[];
}

/** What one player did in a run, whichever seats they held. */
export interface PlayerRecord {
  readonly player: string;
  ship: string;
  /** The most hull that they can come back with in this level. */
  hullShareAtLeaving: number;
  ticksPresent: number;
  damageDealt: number;
  healingDone: number;
  revives: number;
  /** By cause. */
  readonly damageTaken: Map<string, number>;
  readonly downs: { tick: number; cause: string; x: number; y: number }[];
}

/** A ship's id is its seat. It outlives its player, so leaving and coming back changes nothing about it. */
export interface Ship extends ActorBase, ShipMotion {
  side: "party";
  kind: FittedShip;
  weapon: Weapon;
  record: PlayerRecord;
  present: boolean;
  leftTick: number;
  controls: Readonly<Controls>;
  /** Ticks in a row for which no input has come. */
  silentTicks: number;
  shield: number;
  shieldRechargeTick: number;
  invulnerableUntilTick: number;
  fireReadyTick: number;
  reviveProgressTicks: number;
}

export interface Enemy extends ActorBase {
  side: "hostile";
  readonly kind: EnemyKind;
  readonly rarity: Rarity;
  readonly speed: number;
  readonly contact: Source;
  readonly isAnchor: boolean;
  bossBody: BossBody | undefined;
  /** Highest priority first. Replaced, never changed in place, so that a hook can add or drop one mid-chain. */
  affixes: readonly AffixInstance[];
  steering: Writable<SteerContext> | undefined;
  /** The speed that steering last asked for. A change to it, as by a slow, always takes effect. */
  steeredSpeed: number;
  /** A velocity that overrides steering until `driveEndTick`. */
  driveX: number;
  driveY: number;
  driveEndTick: number;
  contactReadyTick: number;
}

/** One of a boss's bodies. `enemy` changes when the body is replaced or revived. */
export interface BossBody {
  readonly plan: BossBodyPlan;
  enemy: Enemy;
}

export type Actor = Ship | Enemy;
