import type { Route } from "../map/index.ts";
import type { Button, Controls, Driven, Mover, Point, ShipMotion, Slot, SlotCast } from "../motion/index.ts";
import type { EnemyKind, Rarity, Weapon } from "./definitions/bodies.ts";
import type { Ability, BehaviourUse, Preview, StatusKind } from "./definitions/combat.ts";
import type { BossBodyPlan } from "./definitions/encounter.ts";
import type { Courses } from "./enemies/courses.ts";
import type { Affix, CastContext, HookContext, SteerContext } from "./mechanics/define.ts";
import type { Body, Side } from "./mechanics/fight.ts";
import type { Attachment } from "./moving/attach.ts";
import type { Listener } from "./script/listeners.ts";
import type { Meter } from "./script/meters.ts";
import type { Carrier } from "./script/scope.ts";
import type { Value } from "./script/values.ts";
import type { FittedShip, Loadout } from "./ships/loadout.ts";

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** Most of a body's lists are empty, and each tick looks at them all. As one object, they are always in the cache. */
export const NONE: readonly never[] = [];

/** Who or what is behind an attack. */
export interface Source {
  /** Such as `affix:volatile` or `ability:warden.fan`. Damage and deaths are reported under it. */
  readonly cause: string;
  side: Side;
  body: Actor | undefined;
  /** A factor on the damage. */
  power: number;
  /** For a cast: its ability's id and tags, and whether a script ordered it, of a body or from a point. */
  readonly ability?: string;
  readonly tags?: readonly string[];
  script?: "body" | "point";
  /** How full a charged cast was. */
  charge?: number;
  healsOnlyAllies?: boolean;
  /** What its triggers ride on, once it has any. */
  carrier?: Carrier;
}

export interface Status {
  readonly kind: StatusKind;
  source: Source;
  stacks: number;
  endTick: number;
  shieldLeft: number;
  carrier: Carrier | undefined;
}

export interface AbilitySlot extends Slot<Ability, Cast> {
  readonly button: Button;
  /** A ship's, while that of its ability has expressions in it: what they give now. */
  preview: Preview | undefined;
}

export interface Cast extends SlotCast<Ability> {
  readonly source: Source;
  readonly context: Writable<CastContext>;
  /** A script's has none. */
  slot: AbilitySlot | undefined;
}

export interface AffixInstance {
  readonly affix: Affix;
  readonly source: Source;
  readonly context: Writable<HookContext>;
  /** A script gave it, so it stays through a change of form. */
  readonly isGiven: boolean;
}

interface ActorBase extends Writable<Body>, Mover, Driven {
  /** Where it was a tick ago, so that bullets are swept against its path. */
  fromX: number;
  fromY: number;
  spawnTick: number;
  /** What its touch and its own triggers come from. */
  contact: Source;
  readonly owner: Actor | undefined;
  /** The enemy that it has become, by a change of form or a revival. */
  successor: Enemy | undefined;
  /** `setStatuses` changes this and keeps the next three in step. */
  statuses: readonly Status[];
  disables: number;
  untargetable: boolean;
  forcedBehaviour: BehaviourUse | undefined;
  steering: { readonly use: BehaviourUse; readonly context: Writable<SteerContext> } | undefined;
  /** Its way round a map's walls, once it has needed one. */
  route: Route | undefined;
  /** Whom its `target` selector chose, and whom an effect has set it on, which comes first. */
  selectedTarget: Actor | undefined;
  orderedTarget: Actor | undefined;
  attachment: Attachment | undefined;
  casts: readonly Cast[];
  abilities: readonly AbilitySlot[];
  /** The triggers that hear this body's events. */
  listeners: readonly Listener[];
  meters: readonly Meter[];
  variables: Map<string, Value> | undefined;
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
  readonly awards: Map<string, number>;
  /** Those of their ticket, then those that they have chosen. */
  readonly upgrades: string[];
}

/** A ship's id is its seat. It outlives its player, so leaving and coming back changes nothing about it. */
export interface Ship extends ActorBase, ShipMotion {
  readonly isShip: true;
  kind: FittedShip;
  loadout: Loadout | undefined;
  /** Its gun. A weapon that is an ability is the last of its `abilities`. */
  weapon: Weapon | undefined;
  record: PlayerRecord;
  present: boolean;
  leftTick: number;
  /** The damage and healing that its player had to their name at `spawnTick`. */
  creditAtArrival: number;
  /** What was pressed for this tick, unless that is late, and the last that was not. */
  input: Readonly<Controls> | undefined;
  lastInput: Readonly<Controls>;
  /** What its statuses leave of `input`. */
  controls: Readonly<Controls>;
  /** Ticks in a row for which no input has come. */
  silentTicks: number;
  /** Ticks for which it has held still for late inputs: in a row, or over one dash or drive. */
  waitedTicks: number;
  /** By how much late inputs have put off the end of its dash. Attacks do not pass through it for that time. */
  dashDelayTicks: number;
  /** The passives and upgrades that it has been given. */
  granted: readonly string[];
  /** Its `scriptedSpeedFactor` in this tick. */
  speedScale: number;
  shield: number;
  shieldRechargeTick: number;
  invulnerableUntilTick: number;
  fireReadyTick: number;
  reviveProgressTicks: number;
}

export interface Immunity {
  /** An affix's or a status's, the body's own for a trait, or its boss's for a phase. */
  readonly cause: string;
  /** `NEVER` if no clock ends it. */
  readonly endTick: number;
}

/** Any body that is not a ship, on whichever side. */
export interface Enemy extends ActorBase {
  readonly isShip: false;
  readonly kind: EnemyKind;
  readonly rarity: Rarity;
  /** See `shipBehind`. */
  readonly ship: Ship | undefined;
  /** Its rarity's factor on its speed. */
  readonly speedScale: number;
  despawnTick: number;
  readonly isAnchor: boolean;
  bossBody: BossBody | undefined;
  /** Highest priority first. Replaced, never changed in place, so that a hook can add or drop one mid-chain. */
  affixes: readonly AffixInstance[];
  /** As of the end of the last tick. */
  immune: boolean;
  /** Why damage does nothing to it. Only clients read it. */
  immunity: Immunity | undefined;
  behaviour: BehaviourUse;
  heading: number;
  /** Set if it gets to a corner of its route before its behaviour is next asked. */
  turn: { tick: number; goal: Point; speed: number } | undefined;
  /** Under its own power, and not only by being jostled. */
  hasMoved: boolean;
  isCrowdedOut: boolean;
  /** The speed that steering last asked for. A change to it, as by a slow, always takes effect. */
  steeredSpeed: number;
  /** Its latest, for `mayBeSeen`. */
  courses: Courses;
  contactReadyTick: number;
}

/** One of a boss's bodies. `enemy` changes when the body is replaced or revived. */
export interface BossBody {
  readonly plan: BossBodyPlan;
  enemy: Enemy;
}

export type Actor = Ship | Enemy;

/** The body as it is now, through every change of form and revival. */
export function latest<T extends Actor | undefined>(body: T): T | Enemy {
  let now: T | Enemy = body;
  while (now?.successor) now = now.successor;
  // So that a body with a long history costs one step the next time.
  if (body?.successor) body.successor = now as Enemy;
  return now;
}

/** The ship that this body is, or that has brought it by any chain of spawns. */
export function shipBehind(body: Actor | undefined): Ship | undefined {
  return body?.isShip ? body : body?.ship;
}

/** A ship is credited with what it does, and with what its own bodies do. */
export function creditFor({ body }: Source): PlayerRecord | undefined {
  return body?.side === "party" ? shipBehind(body)?.record : undefined;
}
