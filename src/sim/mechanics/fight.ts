import type { Point, VolleyShape, ZoneShape } from "../../motion/index.ts";
import type { BossArena } from "../arena/boss-arena.ts";
import type { BulletKind, Hit, Scaled, Selector } from "../definitions/combat.ts";
import type { Placement, Spawn } from "../definitions/encounter.ts";
import type { Trigger } from "../definitions/script.ts";
import type { BodyControl } from "./body-control.ts";
import type { MapControl } from "./map-control.ts";
import type { ScriptControl } from "./script-control.ts";

export const SIDES = ["party", "hostile", "neutral"] as const;
/** Whom a body fights for. Nothing attacks a neutral one, and its own attacks hit both sides. */
export type Side = (typeof SIDES)[number];

/** A ship or an enemy, as mechanics see it. It stays current, so a mechanic may keep it between ticks. */
export interface Body {
  readonly id: number;
  readonly side: Side;
  /** A ship's kind, or an enemy's type id such as `charger_epic`. */
  readonly typeId: string;
  /** A ship's role, or an enemy's `group`. */
  readonly group: string | undefined;
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  readonly radius: number;
  readonly facing: number;
  /** An enemy's health, or a ship's hull. */
  readonly hp: number;
  readonly maxHp: number;
  /** False for an enemy that is dead or gone, and for a ship that is down or has left. */
  readonly alive: boolean;
}

/** What a zone asks of a ship. Bots follow it, and clients draw by it. */
export type ZoneAdvice = "avoid" | "stand" | "ignore";

/** For `fight.fire`. Bullet `i` leaves (x, y) + i × (stepX, stepY) at `angle` + i × `stepAngle`. */
export interface VolleyOrder extends Point, Partial<Omit<VolleyShape, keyof Point>> {
  bullet: BulletKind;
  angle: number;
  /** Any number: more than 32 become several volleys. */
  count?: number;
  /** Which bullets to leave out. */
  isGap?: (index: number) => boolean;
  /** What homing bullets go for. By default the nearest opponent. */
  target?: Body | undefined;
  delayTicks?: number;
}

/** For `fight.beam`. It warns for `delayTicks`, then burns for `durationTicks`. */
export interface BeamOrder extends Point {
  angle: number;
  /** Radians a second. */
  turn?: number;
  /** It starts from this ship, and turns with its aim. */
  heldBy?: Body | undefined;
  length: number;
  width: number;
  hit: Hit;
  /** The least time between two hits on one body. */
  pulseTicks: number;
  delayTicks?: number;
  durationTicks: number;
}

/** For `fight.zone`. It warns for `delayTicks`, then lands on the bodies inside. */
export interface ZoneOrder {
  at: Point;
  /** Moves with this body. If it is an enemy, the zone goes when the enemy does. */
  follow?: Body | undefined;
  /** It goes when its cast is stopped and, if it follows its caster's ship, turns with that ship's aim. */
  isHeld?: boolean;
  shape?: ZoneShape;
  angle?: number;
  /** The outer radius, or a line's length. */
  reach: number;
  /** A ring's inner radius, a cone's full angle, or a line's full width. */
  span?: number;
  /** Without one the zone is only a marking. */
  hit?: Hit;
  /** Divides the damage among the bodies inside. */
  split?: boolean;
  /** With fewer bodies inside than this, `penalty` hits all of them, wherever they are. */
  needs?: number;
  penalty?: Hit | undefined;
  affects?: "opponents" | "allies" | "everyone";
  /** Makes it a tether: a line of width `span` to this body. It hits others that cross it, and goes when an end does. */
  to?: Body | undefined;
  /** Once it has landed: how fast its reach grows, it travels along `angle`, and it turns. Each is for a second. */
  growth?: number;
  speed?: number;
  turn?: number;
  /** Hits a body that it touches, and not only one whose centre it holds. By default the party's do, except for ships. */
  byEdge?: boolean | undefined;
  /** Misses a body that terrain or a solid body hides from its origin. */
  needsSight?: boolean;
  /** From `p.triggers("zone")`, and the `target` that they see. */
  triggers?: readonly Trigger[];
  target?: Body | undefined;
  /** By default `stand` for a zone that splits or has needs, and `avoid` for any other hostile one. */
  advice?: ZoneAdvice | undefined;
  delayTicks?: number;
  /** How long it stays after it lands, hitting again every `pulseTicks`. `Infinity` keeps it. */
  lingerTicks?: number;
  pulseTicks?: number;
}

/** For `fight.cue`. */
export interface CueOrder {
  /** Moves with this body, and goes when it does. Without one the cue is at `at`. */
  on?: Body;
  at?: Point;
  /** A second body, for a link. The cue also goes when this one does. */
  to?: Body;
  text?: string;
  /** `Infinity` keeps it. */
  durationTicks: number;
}

/**
 * All that a mechanic can see and do. It acts for the body that carries the mechanic: attacks are on that body's side,
 * scale with its damage, and are reported under the mechanic's name. A hostile attack is always delayed by at least
 * the content's `minWarning`.
 */
export interface Fight extends BodyControl, ScriptControl {
  readonly tick: number;
  /** In the open field, a circle around the party. In a map, its points are all on the party's floor. */
  readonly arena: BossArena;
  /** Unset unless the party is in a map. */
  readonly map: MapControl | undefined;
  /** Seeded. Never use `Math.random` or a clock, or the fight cannot be replayed. */
  random(): number;
  count(figure: Scaled): number;
  place(placement: Placement, count: number): Point[];

  /** Living bodies only and, of the party's side, only ships. */
  opponents(): Body[];
  allies(): Body[];
  select(selector: Selector, count?: number): Body[];

  fire(order: VolleyOrder): void;
  beam(order: BeamOrder): void;
  zone(order: ZoneOrder): void;
  /** Shows something and does nothing. `id` must be among the mechanic's `cues`. */
  cue(id: string, order: CueOrder): void;

  /** Lands at once, with no warning. Knockback is away from the mechanic's own body. */
  hit(target: Body, hit: Hit, options?: { tags?: readonly string[] }): void;
  /** Drags a body at this velocity during the next tick. A ship can fly against it, and a heavy body stays. */
  pull(body: Body, vx: number, vy: number): void;
  /** Overrides a body's own steering for a time. */
  drive(body: Body, vx: number, vy: number, ticks: number): void;

  /** Returns nothing at the enemy limit, or between levels. An `anchor` is leashed like a boss and is not an add. */
  spawn(typeId: string, at: Point, options?: { anchor?: boolean }): Body | undefined;
  /** Spawns one of its enemies, with its affixes and followers. */
  spawnPack(spawn: Spawn, at: Point): void;
  /** Spawns all of its enemies where it says, and returns them without their followers. */
  spawnAll(spawn: Spawn): Body[];
  /** Swaps an enemy for another type in place, with the same health and no death. The calling affix moves over. */
  replace(enemy: Body, typeId: string): void;
}
