import { angleTo, type Point } from "../../motion/index.ts";
import { place, placementFor, ringAround } from "../arena/placement.ts";
import { skip } from "../attacks/timing.ts";
import { type Actor, type Enemy, NONE, shipBehind } from "../bodies.ts";
import { firstOfHealthPool } from "../combat/health.ts";
import { isAdd, noteSide } from "../combat/sides.ts";
import { createSlot } from "../combat/slots.ts";
import type { AffixUse } from "../definitions/combat.ts";
import { lookUp } from "../definitions/content.ts";
import type { Spawn } from "../definitions/encounter.ts";
import { MAX_ENEMIES, MAX_RUN_TICKS, MAX_SHIPS } from "../limits.ts";
import { beforeWall } from "../maps/active-map.ts";
import { onFloor } from "../maps/floors.ts";
import { placeEnemy } from "../moving/place.ts";
import { pick } from "../random.ts";
import { carry, emit } from "../script/listeners.ts";
import { addMeters } from "../script/meters.ts";
import { bodyFigure, bodyScope, newCarrier } from "../script/scope.ts";
import { isOverworked } from "../script/state.ts";
import { headCount, partyCentre } from "../ships/party.ts";
import { levelInPlay, type World } from "../world.ts";
import { addAffixes } from "./affix-chain.ts";
import { noCourses } from "./courses.ts";
import { rollEliteAffixes } from "./elite-roll.ts";
import { selectTarget } from "./movement.ts";
import { levelFactor, maxHealth } from "./scaling.ts";
import { parseTypeId } from "./type-id.ts";

/** Ships and enemies share one range of ids, so a zone or a cue can name either. */
export const FIRST_ENEMY_ID = MAX_SHIPS + 1;

/** An enemy that appears on top of a ship does not hurt it by touch for this long. */
const CONTACT_GRACE_TICKS = 20;
const FOLLOWER_GAP = 50;

export interface SpawnOptions {
  anchor?: boolean | undefined;
  affixes?: readonly AffixUse[];
  owner?: Actor | undefined;
}

export function spawnEnemy(world: World, typeId: string, at: Point, options: SpawnOptions = {}): Enemy | undefined {
  if (!hasRoomForEnemy(world)) return undefined;
  const enemy = createEnemy(world, typeId, at, options);
  startEnemy(world, enemy, options.affixes);
  if (world.encounter?.current && isAdd(enemy)) world.encounter.current.hasBroughtAdds = true;
  return enemy;
}

/** Returns the leaders. */
export function spawnAll(world: World, spawn: Spawn, owner?: Actor): Enemy[] {
  const radius = Math.max(...spawn.enemy.map((typeId) => radiusOf(world, typeId)));
  const spots = place(world, placementFor(spawn.at, owner), headCount(world, spawn.count), radius, owner);
  const leaders: Enemy[] = [];
  for (const at of spots) {
    const leader = spawnPack(world, spawn, at, owner);
    if (!leader) break;
    leaders.push(leader);
  }
  // The first that found no room has been counted.
  if (levelInPlay(world)) world.skipped.enemies += Math.max(0, spots.length - leaders.length - 1);
  return leaders;
}

/** One leader and its followers. Only the leader gets the group's affixes, rolled or given. */
export function spawnPack(world: World, spawn: Spawn, at: Point, owner?: Actor): Enemy | undefined {
  const typeId = pick(world.random.spawns, spawn.enemy);
  const affixes = [...spawn.affixes, ...(spawn.elite ? rollFor(world, typeId) : [])];
  const leader = spawnEnemy(world, typeId, at, { affixes, owner });
  if (!leader || !spawn.followers) return leader;
  const count = headCount(world, spawn.followers.count);
  // One more spot than is used, since a ring of one would be the leader's own place.
  for (const spot of ringAround(leader, count + 1, leader.radius + FOLLOWER_GAP).slice(0, count)) {
    spawnEnemy(world, spawn.followers.enemy, beforeWall(world, leader, spot), { owner });
  }
  return leader;
}

/** The limit keeps room for a boss's bodies. Ships can still cast between levels, but bring nothing then. */
export function hasRoomForEnemy(world: World): boolean {
  if (!levelInPlay(world)) return false;
  const room = MAX_ENEMIES - (world.encounter?.boss.bodies.length ?? 0);
  if (world.enemies.length < room || (!isOverworked(world) && countAdds(world) < room)) return true;
  skip(world, "enemies");
  return false;
}

export function radiusOf(world: World, typeId: string): number {
  const { kindId, rarity } = parseTypeId(typeId);
  return Math.round(
    lookUp(world.content.enemies, kindId, "enemy").radius * world.content.rules.rarities[rarity].radius,
  );
}

/** It is in the world from now on, but has no affixes, meters or triggers until `startEnemy`. */
export function createEnemy(world: World, typeId: string, at: Point, { anchor, owner }: SpawnOptions = {}): Enemy {
  if (!Number.isFinite(at.x + at.y)) throw new RangeError(`Cannot spawn ${typeId} at (${at.x}, ${at.y}).`);
  const { kindId, rarity } = parseTypeId(typeId);
  const kind = lookUp(world.content.enemies, kindId, "enemy");
  const factors = world.content.rules.rarities[rarity];
  const radius = radiusOf(world, typeId);
  const spot = world.map
    ? onFloor(world, at, radius, kind.weight === "ghost")
    : (world.arena?.positions.clampPoint(at.x, at.y, radius) ?? at);
  const partner = firstOfHealthPool(world, kind);
  const ship = shipBehind(owner);
  const side = kind.side ?? (ship && owner ? owner.side : "hostile");
  const facing = angleTo(at, partyCentre(world));
  const power = factors.damage * levelFactor(world, "damage", { ship, side });
  const { x, y } = spot;
  const enemy: Enemy = {
    id: world.nextId++,
    kind,
    side,
    alive: true,
    x,
    y,
    fromX: x,
    fromY: y,
    vx: 0,
    vy: 0,
    radius,
    facing,
    hp: 1,
    maxHp: 1,
    statuses: NONE,
    casts: NONE,
    abilities: kind.abilities.length > 0 ? kind.abilities.map((id) => createSlot(world, id)) : NONE,
    affixes: NONE,
    meters: NONE,
    disables: 0,
    attachment: undefined,
    driveEndTick: 0,
    turn: undefined,
    despawnTick: 0,
    courses: noCourses(),
    contactReadyTick: world.tick + CONTACT_GRACE_TICKS,
    untargetable: kind.untargetable,
    immune: false,
    immunity: undefined,
    bossBody: undefined,
    // Those above are read on every tick. Together, they take half as many cache lines.
    isShip: false,
    ship,
    typeId,
    group: kind.group,
    rarity,
    isAnchor: anchor === true || !kind.countsAsAdd,
    owner,
    successor: undefined,
    spawnTick: world.tick,
    heading: facing,
    speedScale: factors.speed,
    contact: { cause: `enemy:${kind.id}`, side, body: undefined, power },
    driveX: 0,
    driveY: 0,
    behaviour: kind.behaviour,
    forcedBehaviour: undefined,
    steering: undefined,
    route: undefined,
    steeredSpeed: 0,
    hasMoved: false,
    isCrowdedOut: false,
    selectedTarget: undefined,
    orderedTarget: undefined,
    listeners: NONE,
    variables: undefined,
  };
  enemy.contact.body = enemy;
  enemy.maxHp = partner?.maxHp ?? maxHealth(world, enemy);
  enemy.hp = partner?.hp ?? enemy.maxHp;
  enemy.despawnTick = Math.min(world.tick + bodyFigure(world, enemy, kind.lifetimeTicks), MAX_RUN_TICKS + 1);
  world.enemies.push(enemy);
  noteSide(world, enemy);
  placeEnemy(world, enemy);
  return enemy;
}

export function startEnemy(world: World, enemy: Enemy, given: readonly AffixUse[] = []): void {
  const { kind, contact } = enemy;
  if (kind.meters.length > 0) addMeters(bodyScope(world, enemy), enemy, kind.meters);
  if (kind.triggers.length > 0) contact.carrier = carry(world, newCarrier("body", contact), kind.triggers);
  selectTarget(world, enemy);
  emit(world, { name: "spawned", source: enemy.owner, target: enemy });
  addAffixes(world, enemy, [...given, ...kind.affixes]);
}

function countAdds(world: World): number {
  let count = 0;
  world.script.steps += world.enemies.length / 200;
  for (const enemy of world.enemies) if (enemy.alive && !enemy.bossBody) count++;
  return count;
}

function rollFor(world: World, typeId: string): AffixUse[] {
  const { rarity, archetype } = parseTypeId(typeId);
  const rolled = rollEliteAffixes(rarity, world.random.affixes, world.content.rules.eliteAffixes, archetype);
  return rolled.flatMap(({ id }) => lookUp(world.content.affixes, id, "affix").defaults ?? []);
}
