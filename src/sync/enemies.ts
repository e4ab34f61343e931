import type { ArraySchema } from "@colyseus/schema";
import {
  type Course,
  clamp,
  distance,
  extrapolate,
  MAX_COURSE_AGE_TICKS,
  MAX_EXTRAPOLATION_ERROR,
  magnitude,
  NEVER,
  SECONDS_PER_TICK,
  turnBetween,
} from "../motion/index.ts";
import { EnemyState, RARITY_NAMES } from "../schema/index.ts";
import { type Enemy, NONE } from "../sim/bodies.ts";
import { firstOfHealthPool } from "../sim/combat/health.ts";
import type { World } from "../sim/world.ts";
import { copyHolds, copyStatuses, int16 } from "./bodies.ts";
import type { CatalogueIndex } from "./catalogue.ts";
import type { Tracked } from "./mirror.ts";
import { barIdsOf, wholeHealth } from "./stage.ts";

/** An enemy's facing is sent along with a new course after a small turn, and on its own only after a large one. */
const SMALL_TURN = 0.2;
const LARGE_TURN = 0.5;
/** Beyond the state, on average at a round trip of 150 ms. */
const DRAWN_AHEAD_TICKS = 7;

/**
 * Most of an enemy is the same as at the last patch, so this keeps what was sent, and leaves the copy alone until that is
 * out of date. It is one flat object, since a room's memory is cold by its next patch.
 */
export class TrackedEnemy implements Tracked<EnemyState>, Course {
  /** The course that clients have. */
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  courseTick = 0;
  readonly copy: EnemyState;
  readonly #enemy: Enemy;
  readonly #world: World;
  readonly #index: CatalogueIndex;
  #facing: number;
  #hp = -1;
  #maxHp = -1;
  #affixes: Enemy["affixes"] = NONE;
  #wasImmune = false;
  #wasCasting = false;
  #hadStatuses = false;
  #hadHolds = false;
  #hasLingered = false;

  constructor(enemy: Enemy, world: World, index: CatalogueIndex) {
    const { kind, bossBody } = enemy;
    const copy = new EnemyState();
    copy.kind = index.of(kind);
    copy.rarity = RARITY_NAMES.indexOf(enemy.rarity);
    copy.radius = enemy.radius;
    copy.bar = bossBody && world.encounter ? barIdsOf(world.encounter.boss).indexOf(bossBody.plan.bar) : -1;
    copy.facing = enemy.facing;
    copy.immune = false;
    copy.cast = -1;
    copy.castTick = 0;
    if (kind.useRange !== undefined) copy.useRange = kind.useRange;
    if (enemy.ship) copy.owner = enemy.ship.id;
    this.copy = copy;
    this.#enemy = enemy;
    this.#world = world;
    this.#index = index;
    this.#facing = enemy.facing;
    this.#sendCourse();
  }

  update(): void {
    const { copy } = this;
    const enemy = this.#enemy;
    const index = this.#index;
    this.#updateMotion();
    const [hp, maxHp] = [wholeHealth(enemy.hp), wholeHealth(enemy.maxHp)];
    if (hp !== this.#hp) copy.hp = this.#hp = hp;
    if (maxHp !== this.#maxHp) copy.maxHp = this.#maxHp = maxHp;
    if (enemy.immunity || this.#wasImmune) copyImmunity(copy, enemy, index);
    if (enemy.casts.length > 0 || this.#wasCasting) copyCast(copy, enemy, index);
    if (enemy.statuses.length > 0 || this.#hadStatuses) copyStatuses(copy.statuses, enemy, index);
    if (enemy.affixes !== this.#affixes) copyAffixes(copy.affixes, enemy, index);
    this.#hadHolds ||= enemy.untargetable || enemy.attachment !== undefined;
    if (this.#hadHolds) copyHolds(copy, enemy);
    if (enemy.kind.healthPool !== undefined) copyHealthPool(copy, enemy, this.#world);
    this.#wasImmune = enemy.immunity !== undefined;
    this.#wasCasting = enemy.casts.length > 0;
    this.#hadStatuses = enemy.statuses.length > 0;
    this.#affixes = enemy.affixes;
  }

  /** One that was killed stays for a patch, so that clients can tell it from one that has left. */
  linger(): boolean {
    if (this.#enemy.hp !== 0 || this.#hasLingered) return false;
    this.copy.hp = 0;
    this.#hasLingered = true;
    return true;
  }

  #updateMotion(): void {
    const { x, y, facing, casts, kind } = this.#enemy;
    const { tick } = this.#world;
    const shown = extrapolate(this, tick);
    const isOffCourse = magnitude(x - shown.x, y - shown.y) > MAX_EXTRAPOLATION_ERROR;
    if (tick - this.courseTick >= MAX_COURSE_AGE_TICKS || (isOffCourse && !this.#mendCourse())) this.#sendCourse();
    if (facing === this.#facing) return;
    // Where the front of a body with a turn rate is decides the fight.
    const isVital = casts.length > 0 || kind.turnRate !== undefined;
    const allowedTurn = isVital ? 0 : isOffCourse ? SMALL_TURN : LARGE_TURN;
    if (Math.abs(turnBetween(this.#facing, facing)) > allowedTurn) this.copy.facing = this.#facing = facing;
  }

  /**
   * In a crowd, it has often been only nudged. A new velocity from the old start is then as good as a new course, now and
   * as far ahead as clients draw, for under half the bytes. Returns whether there is one.
   */
  #mendCourse(): boolean {
    const { x, y, vx, vy } = this.#enemy;
    const { tick } = this.#world;
    // One that has stopped must be seen to.
    if (speed8(vx) === 0 && speed8(vy) === 0) return false;
    const real = { x, y, vx, vy, courseTick: tick };
    const halfway = extrapolate(real, tick + DRAWN_AHEAD_TICKS / 2);
    const seconds = (tick + DRAWN_AHEAD_TICKS / 2 - this.courseTick) * SECONDS_PER_TICK;
    this.vx = speed8((halfway.x - this.x) / seconds);
    this.vy = speed8((halfway.y - this.y) / seconds);
    if (!agree(this, real, tick) || !agree(this, real, tick + DRAWN_AHEAD_TICKS)) return false;
    this.copy.vx = this.vx;
    this.copy.vy = this.vy;
    return true;
  }

  #sendCourse(): void {
    const { copy } = this;
    const { x, y, vx, vy } = this.#enemy;
    copy.x = this.x = int16(x);
    copy.y = this.y = int16(y);
    copy.vx = this.vx = speed8(vx);
    copy.vy = this.vy = speed8(vy);
    this.courseTick = this.#world.tick;
    copy.courseTickLow = this.courseTick & 0xff;
  }
}

function agree(sent: Course, real: Course, tick: number): boolean {
  return distance(extrapolate(sent, tick), extrapolate(real, tick)) <= MAX_EXTRAPOLATION_ERROR;
}

/** The nearest that the schema's steps allow. */
function speed8(speed: number): number {
  return 10 * (clamp(Math.round(speed / 10), -127, 127) | 0);
}

function copyImmunity(copy: EnemyState, { immune, immunity }: Enemy, index: CatalogueIndex): void {
  copy.immune = immune;
  copy.immuneBy = immunity ? index.ofCause(immunity.cause) : -1;
  const endTick = immunity && immunity.endTick < NEVER ? immunity.endTick : 0;
  if (endTick || copy.immuneUntilTick) copy.immuneUntilTick = endTick;
}

function copyHealthPool(copy: EnemyState, enemy: Enemy, world: World): void {
  const first = firstOfHealthPool(world, enemy.kind) ?? enemy;
  copy.sharesHealthWith = first === enemy ? 0 : first.id;
}

function copyCast(copy: EnemyState, enemy: Enemy, index: CatalogueIndex): void {
  const cast = enemy.casts.at(-1);
  copy.cast = cast ? index.ofCause(cast.source.cause) : -1;
  if (cast) copy.castTick = cast.startTick;
}

function copyAffixes(copies: ArraySchema<number>, { affixes }: Enemy, index: CatalogueIndex): void {
  if (copies.length > 0) copies.clear();
  for (const { source } of affixes) copies.push(index.ofCause(source.cause));
}
