import type { ArraySchema } from "@colyseus/schema";
import {
  type Course,
  clamp,
  extrapolate,
  MAX_COURSE_AGE_TICKS,
  MAX_EXTRAPOLATION_ERROR,
  magnitude,
  NEVER,
  turnBetween,
} from "../motion/index.ts";
import { EnemyState, RARITY_NAMES, ShipState, SIDES, StatusState } from "../schema/index.ts";
import type { Actor, Enemy, Ship } from "../sim/bodies.ts";
import { firstOfHealthPool } from "../sim/combat/health.ts";
import { lookUp } from "../sim/definitions/content.ts";
import { offerTo } from "../sim/ships/upgrades.ts";
import type { World } from "../sim/world.ts";
import type { CatalogueIndex } from "./catalogue.ts";
import { copySlots } from "./kit.ts";
import type { Tracked } from "./mirror.ts";
import { barIdsOf, wholeHealth } from "./stage.ts";

/** An enemy's facing is sent along with a new course after a small turn, and on its own only after a large one. */
const SMALL_TURN = 0.2;
const LARGE_TURN = 0.5;

export function trackShip(ship: Ship, world: World, index: CatalogueIndex): Tracked<ShipState> {
  const copy = new ShipState();
  let copiedKind: Ship["kind"] | undefined;
  let sentStatuses = 0;
  let sentOffer: readonly string[] | undefined;
  const update = (): void => {
    if (copiedKind !== ship.kind) copyKind(copy, ship, world, index);
    copiedKind = ship.kind;
    copy.x = Math.fround(ship.x);
    copy.y = Math.fround(ship.y);
    copy.vx = int16(ship.vx);
    copy.vy = int16(ship.vy);
    copy.pullX = int16(ship.pullX);
    copy.pullY = int16(ship.pullY);
    copy.aim = ship.facing;
    copy.speed = ship.kind.speed * ship.speedScale;
    copy.hull = wholeHealth(ship.hp);
    copy.maxHull = wholeHealth(ship.maxHp);
    copy.shield = wholeHealth(ship.shield);
    copy.downed = !ship.alive;
    copy.revivePercent = Math.floor((100 * ship.reviveProgressTicks) / world.content.rules.reviveTicks);
    copy.invulnerableUntilTick = ship.invulnerableUntilTick;
    copy.dashEndTick = ship.dashEndTick;
    copy.dashReadyTick = ship.dashReadyTick;
    copy.fireReadyTick = ship.fireReadyTick;
    const [first, second] = ship.abilities;
    copy.ability1ReadyTick = first?.button === "ability1" ? first.readyTick : 0;
    copy.ability2ReadyTick = second?.button === "ability2" ? second.readyTick : 0;
    copySlots(copy.slots, ship.abilities, index);
    if (ship.driveEndTick !== (copy.driveEndTick ?? 0) || ship.driveEndTick > world.tick) {
      copy.assign({ driveX: ship.driveX, driveY: ship.driveY, driveEndTick: ship.driveEndTick });
    }
    const offer = offerTo(world, ship);
    if (offer !== sentOffer) copyOffer(copy.offer, offer ?? [], world, index);
    sentOffer = offer;
    if (ship.statuses.length + sentStatuses > 0) copyStatuses(copy.statuses, ship, index);
    sentStatuses = ship.statuses.length;
    const steered = ship.alive && ship.forcedBehaviour !== undefined;
    if (steered || copy.steered) copy.steered = steered;
    if (ship.side !== "party" || copy.side) copy.side = SIDES.indexOf(ship.side);
    copyHolds(copy, ship);
  };
  return { copy, update };
}

/** Most of an enemy is the same as at the last patch. Comparing with plain values finds that far sooner than a schema does. */
export function trackEnemy(enemy: Enemy, world: World, index: CatalogueIndex): Tracked<EnemyState> {
  const { bossBody, radius } = enemy;
  const bar = bossBody && world.encounter ? barIdsOf(world.encounter.boss).indexOf(bossBody.plan.bar) : -1;
  const rarity = RARITY_NAMES.indexOf(enemy.rarity);
  const copy = new EnemyState().assign({
    kind: index.of(enemy.kind),
    rarity,
    radius,
    bar,
    facing: enemy.facing,
    immune: false,
    cast: -1,
    castTick: 0,
  });
  const sent = {
    course: sendCourse(copy, enemy, world.tick),
    facing: enemy.facing,
    hp: 0,
    maxHp: 0,
    immune: false,
    hasImmunity: false,
    casts: 0,
    statuses: 0,
  };
  let sentAffixes: Enemy["affixes"] | undefined;
  let hadHolds = false;
  if (enemy.kind.useRange !== undefined) copy.useRange = enemy.kind.useRange;
  if (enemy.ship) copy.owner = enemy.ship.id;
  // Where the front of such a body is decides the fight.
  const isFacingVital = enemy.kind.turnRate !== undefined;

  const update = (): void => {
    const shown = extrapolate(sent.course, world.tick);
    const isOffCourse = magnitude(enemy.x - shown.x, enemy.y - shown.y) > MAX_EXTRAPOLATION_ERROR;
    const isOld = world.tick - sent.course.courseTick >= MAX_COURSE_AGE_TICKS;
    if (isOffCourse || isOld) sent.course = sendCourse(copy, enemy, world.tick);
    const allowedTurn = enemy.casts.length > 0 || isFacingVital ? 0 : isOffCourse ? SMALL_TURN : LARGE_TURN;
    if (enemy.facing !== sent.facing && Math.abs(turnBetween(sent.facing, enemy.facing)) > allowedTurn) {
      copy.facing = enemy.facing;
      sent.facing = enemy.facing;
    }
    if (enemy.hp !== sent.hp) copy.hp = wholeHealth(enemy.hp);
    if (enemy.maxHp !== sent.maxHp) copy.maxHp = wholeHealth(enemy.maxHp);
    const { immune } = enemy;
    if (immune !== sent.immune) copy.immune = immune;
    if (enemy.immunity || sent.hasImmunity) copyImmunity(copy, enemy, index);
    if (enemy.casts.length + sent.casts > 0) copyCast(copy, enemy, index);
    if (enemy.statuses.length + sent.statuses > 0) copyStatuses(copy.statuses, enemy, index);
    if (enemy.affixes !== sentAffixes) copyAffixes(copy.affixes, enemy, index);
    hadHolds ||= enemy.untargetable || enemy.attachment !== undefined;
    if (hadHolds) copyHolds(copy, enemy);
    if (enemy.kind.healthPool !== undefined) copyHealthPool(copy, enemy, world);
    sent.hp = enemy.hp;
    sent.maxHp = enemy.maxHp;
    sent.immune = immune;
    sent.hasImmunity = enemy.immunity !== undefined;
    sent.casts = enemy.casts.length;
    sent.statuses = enemy.statuses.length;
    sentAffixes = enemy.affixes;
  };
  const retire = (): boolean => {
    if (enemy.hp === 0) copy.hp = 0;
    return enemy.hp === 0;
  };
  return { copy, update, retire };
}

/** These stay unset, and so cost nothing, until they are first needed. */
function copyHolds(copy: ShipState | EnemyState, { untargetable, attachment }: Actor): void {
  if (untargetable || copy.untargetable) copy.untargetable = untargetable;
  if (attachment || copy.attachedTo) copy.attachedTo = attachment ? (attachment.to.successor ?? attachment.to).id : 0;
}

function copyImmunity(copy: EnemyState, { immunity }: Enemy, index: CatalogueIndex): void {
  copy.immuneBy = immunity ? index.ofCause(immunity.cause) : -1;
  const endTick = immunity && immunity.endTick < NEVER ? immunity.endTick : 0;
  if (endTick || copy.immuneUntilTick) copy.immuneUntilTick = endTick;
}

function copyHealthPool(copy: EnemyState, enemy: Enemy, world: World): void {
  const first = firstOfHealthPool(world, enemy.kind) ?? enemy;
  copy.sharesHealthWith = first === enemy ? 0 : first.id;
}

function copyKind(copy: ShipState, { kind, weapon }: Ship, world: World, index: CatalogueIndex): void {
  const [ability1 = -1, ability2 = -1] = kind.abilities.map((id) => index.ofCause(`ability:${id}`));
  copy.assign({
    kind: index.of(lookUp(world.content.ships, kind.id, "ship")),
    weapon: weapon ? index.of(weapon) : 0,
    ability1,
    ability2,
  });
  copy.maxShield = wholeHealth(kind.shield);
}

function copyOffer(copies: ArraySchema<number>, offer: readonly string[], world: World, index: CatalogueIndex): void {
  if (copies.length > 0) copies.clear();
  for (const id of offer) copies.push(index.of(lookUp(world.content.statuses, id, "status")));
}

function sendCourse(copy: EnemyState, enemy: Enemy, courseTick: number): Course {
  const x = int16(enemy.x);
  const y = int16(enemy.y);
  copy.x = x;
  copy.y = y;
  copy.vx = enemy.vx;
  copy.vy = enemy.vy;
  copy.courseTickLow = courseTick & 0xff;
  // Read back, since the schema rounds them.
  return { x, y, vx: copy.vx, vy: copy.vy, courseTick };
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

function copyStatuses(copies: ArraySchema<StatusState>, { statuses }: Actor, index: CatalogueIndex): void {
  while (copies.length > statuses.length) copies.pop();
  statuses.forEach(({ kind, stacks, endTick }, position) => {
    const fields = { kind: index.of(kind), stacks, endTick };
    const copy = copies[position];
    if (copy) copy.assign(fields);
    else copies.push(new StatusState(fields));
  });
}

/** Schema checks no ranges: a value too large would wrap around. */
function int16(value: number): number {
  return clamp(Math.round(value), -32_768, 32_767) | 0;
}
