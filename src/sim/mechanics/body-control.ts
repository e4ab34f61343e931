import type { Point } from "../../motion/index.ts";
import type { AffixUse, BehaviourUse } from "../definitions/combat.ts";
import type { PoolName } from "../expressions/pools.ts";
import type { Body, Side } from "./fight.ts";

/** A status that a body has. */
export interface HeldStatus {
  readonly id: string;
  readonly stacks: number;
  readonly ticksLeft: number;
  /** Who applied it. */
  readonly owner: Body | undefined;
}

/** For `fight.push`: away `from` a point or along an `angle`. A negative speed pulls. */
export interface PushOrder {
  speed: number;
  from?: Point | undefined;
  angle?: number | undefined;
  /** Drags for this long, in place of one knock. */
  durationTicks?: number | undefined;
}

/** For `fight.change`. */
export interface BodyChange {
  side?: Side | undefined;
  /** From `p.behaviour()`. A ship takes one only from a status. */
  behaviour?: BehaviourUse | undefined;
  /** Whom it fights until that body is gone. `null` gives it its own choice back. */
  target?: Body | null | undefined;
  facing?: number | undefined;
}

/** The part of a `Fight` that reads and changes bodies. A change to one that is gone does nothing. */
export interface BodyControl {
  /** The bodies of a selector's pool. By default, all that live. */
  bodies(pool?: PoolName): Body[];
  /** One of the boss's bodies by its id, dead or alive. */
  bossBody(id: string): Body | undefined;
  isShip(body: Body): boolean;
  /** Who spawned it. */
  owner(body: Body): Body | undefined;
  /** Whether no wall, no terrain and no solid body stands between them. */
  sees(from: Point, to: Point): boolean;

  /** Past every guard, factor and floor. At 0 the body dies. */
  setHealth(body: Body, health: number): void;
  /** A downed ship or a dead enemy, with this share of its health. */
  revive(body: Body, share: number): void;
  /** Takes an enemy away with no death. */
  despawn(body: Body): void;

  statuses(body: Body): HeldStatus[];
  /** By default for the status's own time. Unlike a hit, it passes guards. */
  applyStatus(body: Body, id: string, stacks?: number, ticks?: number): void;
  /** A status, or each of a group. By default every stack. */
  removeStatus(body: Body, idOrGroup: string, stacks?: number): void;
  addAffix(body: Body, affix: AffixUse): void;
  dropAffix(body: Body, id: string): void;

  teleport(body: Body, to: Point): void;
  push(body: Body, order: PushOrder): void;
  /** It trails by at most `gap`, or else keeps an offset that turns with its leader: `x` ahead and `y` to the right. */
  attach(body: Body, leader: Body, how?: { offset?: Point | undefined; gap?: number | undefined }): void;
  detach(body: Body): void;
  change(body: Body, change: BodyChange): void;
}
